"""The messages that float up and fade."""

from dataclasses import replace

from engine import Context, PanelStyle, Picture, Toasts, ToastStyle, Ui, _
from faca_hit.hud import style, wording
from faca_hit.hud.layout import POPUP_RISE, Spot
from faca_hit.rules import events

NOTICE_RISE = 24  # pixels
CONFIRMATION_DELAY = 1.1  # seconds from a deposit to its confirmation
READING_SECONDS = 4  # for a notice that the player does not expect


def _look(fill: str, edge: str, ink: str, size: int, seconds: float, rise: float) -> ToastStyle:
    panel = PanelStyle(fill, 18, border=edge, border_width=1.5)
    return ToastStyle(panel, style.HEAVY.but(size=size, colour=ink), seconds, rise)


KNIFE = _look("#0b2628", style.CYAN, style.WHITE, 15, 0.8, POPUP_RISE)
COIN = _look("#332900", style.GOLD, style.GOLD, 15, 1.0, POPUP_RISE)
LOSS = _look("#b3121f", style.RED, style.WHITE, 17, 1.9, POPUP_RISE)
REFUND = _look(style.MOSS, style.SAGE, style.WHITE, 15, 1.9, POPUP_RISE)
RECEIPT = _look("#0d5c33", style.GREEN, style.WHITE, 15, 1.7, NOTICE_RISE)
WARNING = _look("#40260a", style.AMBER, style.WHITE, 15, 2, NOTICE_RISE)


class Popups:
    """The verdict on the latest move, and notices about everything else."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._verdict = Toasts(most=1)
        self._notices = Toasts(most=2)

    def show(self, event: events.Event) -> None:
        """Show an event's message, if it has one that floats."""
        text = wording.message(event) or ""
        match event:
            case events.Started():
                self._notices = Toasts(most=2)
            case events.Won() | events.Cleared():
                self._verdict = Toasts(most=1)
            case events.Stuck(hit=hit) if hit.coin:
                self._judge(text, COIN, style.icon("coin", 20))
            case events.Stuck():
                self._judge(text, KNIFE)
            case events.Collided() | events.Busted():
                self._judge(text, LOSS)
            case events.Refunded():
                self._judge(text, REFUND)
            case events.Deposited():
                self._notify(text, replace(RECEIPT, seconds=CONFIRMATION_DELAY))
                self._notify(_("Deposit confirmed!"), RECEIPT, CONFIRMATION_DELAY)
            case events.Recovered():
                self._notify(text, replace(RECEIPT, seconds=READING_SECONDS))
            case events.Refused.TOO_DEAR:
                self._notify(text, WARNING)
            case events.Refused():
                self._notify(text, replace(WARNING, seconds=READING_SECONDS))

    def confirm(self, text: str) -> None:
        """Show that something other than a move has been done, in place of any other notice."""
        self._notices = Toasts(most=2)
        self._notify(text, RECEIPT)

    def draw_verdict(self, ui: Ui, spot: Spot) -> None:
        """Draw the verdict, rising from `spot`."""
        self._verdict.draw(ui, *spot)

    def draw_notices(self, ui: Ui, spot: Spot) -> None:
        """Draw the notices, rising from `spot`."""
        self._notices.draw(ui, *spot)

    def _judge(self, text: str, look: ToastStyle, icon: Picture | None = None) -> None:
        self._verdict.show(text, self._calmed(look), self._context.time, icon)

    def _notify(self, text: str, look: ToastStyle, delay: float = 0) -> None:
        self._notices.show(text, self._calmed(look), self._context.time + delay)

    def _calmed(self, look: ToastStyle) -> ToastStyle:
        return replace(look, rise=0) if self._context.view.calm else look
