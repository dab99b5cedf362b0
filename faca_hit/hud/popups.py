"""The messages that float up and fade."""

from dataclasses import replace

from pygame import FRect

from engine.game import Context
from engine.ui import PanelStyle, Toasts, ToastStyle, Ui
from faca_hit.hud.places import Places
from faca_hit.hud.style import AMBER, CYAN, GOLD, GREEN, HEAVY, RED, WHITE, icon, times
from faca_hit.wallet import DEPOSIT, Outcome

CONFIRMATION_DELAY = 1.1
NARROWEST_SIDE, WIDEST_SIDE = 200, 400  # of the room beside the log
LOSSES = {Outcome.COLLISION: "FACA NA FACA!", Outcome.BUST: "BUST PELO SERVIDOR (seed)"}


def _style(fill: str, edge: str, ink: str, size: int, seconds: float) -> ToastStyle:
    panel = PanelStyle(fill, 18, border=edge, border_width=1.5, shadow="#00000080")
    return ToastStyle(panel, HEAVY.but(size=size, colour=ink), seconds, rise=14)


KNIFE = _style("#0b2628", CYAN, WHITE, 15, 0.9)
COIN = _style("#332900", GOLD, GOLD, 15, 1.1)
LOSS = _style("#b3121f", RED, WHITE, 19, 1.5)
WIN = _style("#0d6b3a", GOLD, "#ffe866", 21, 1.5)
RECEIPT = _style("#0d5c33", GREEN, WHITE, 15, 1.7)
WARNING = _style("#40260a", AMBER, WHITE, 15, 2)


class Popups:
    """A verdict on the latest move, clear of the knives, and notices over everything."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.clear()

    def clear(self) -> None:
        self._verdict, self._notices = Toasts(most=1), Toasts(most=2)

    def advanced(self, multiplier: int, *, coin: bool) -> None:
        time = self._context.time
        if coin:
            self._verdict.show(f"MOEDA +1 — {times(multiplier)}", COIN, time, icon("coin", 20))
        else:
            self._verdict.show(f"+1 FACA — {times(multiplier)}", KNIFE, time)

    def lost(self, outcome: Outcome) -> None:
        self._verdict.show(LOSSES[outcome], LOSS, self._context.time)

    def won(self, amount: int) -> None:
        self._verdict.show(f"GANHOU {amount} COINS!", WIN, self._context.time)

    def deposited(self) -> None:
        self._notify(
            f"+{DEPOSIT} coins (Pix simulado)", replace(RECEIPT, seconds=CONFIRMATION_DELAY)
        )
        self._notify("Depósito confirmado!", RECEIPT, CONFIRMATION_DELAY)

    def recovered(self, amount: int) -> None:
        self._notify(f"Rodada interrompida: {amount} coins sacadas.", replace(RECEIPT, seconds=4))

    def settled_elsewhere(self) -> None:
        self._notify("Esta rodada foi sacada em outra aba.", replace(WARNING, seconds=4))

    def too_dear(self) -> None:
        self._notify("Saldo insuficiente.", WARNING)

    def draw_verdict(self, ui: Ui, places: Places, foot: float) -> None:
        """Beside the log or else on the base, which starts at `foot`: never where the aim is."""
        if side := _beside_log(places, 1):
            self._verdict.draw(ui, side.center, side.width)
        else:
            self._verdict.draw(ui, (places.log.centerx, min(foot + 32, places.cash_out.top - 20)))

    def draw_notices(self, ui: Ui, places: Places, *, over_sheet: bool) -> None:
        """Above a sheet's controls, or clear of a round's figures."""
        room = places.room
        if over_sheet:
            self._notices.draw(ui, (room.centerx, room.top + (28 if places.wide else 46)))
        elif side := _beside_log(places, -1):
            self._notices.draw(ui, side.center, side.width)
        else:
            self._notices.draw(ui, (room.centerx, places.multiplier.bottom + 36))

    def _notify(self, text: str, style: ToastStyle, delay: float = 0) -> None:
        self._notices.show(text, style, self._context.time + delay)


def _beside_log(places: Places, side: int) -> FRect | None:
    """The room to its left, -1, or its right, 1, if a popup fits there."""
    log, reach = places.log, places.log.height * 0.4
    width = min(places.room.width / 2 - reach, WIDEST_SIDE)
    if width < NARROWEST_SIDE and not places.short:
        return None
    return log.move_to(width=width, centerx=log.centerx + side * (reach + width / 2))
