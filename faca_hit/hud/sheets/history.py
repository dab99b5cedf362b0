"""The latest results, each with its seed revealed and checked."""

from collections.abc import Callable
from datetime import datetime

from pygame import FRect

from engine import Colour, Control, Ui, _, steady
from faca_hit.hud import style
from faca_hit.hud.actions import Sheet
from faca_hit.hud.sheets.copyable import Copyable, check_command
from faca_hit.hud.sheets.frame import Frame
from faca_hit.hud.wording import times
from faca_hit.rules.wallet import Outcome, Round

WIDTH = 440  # pixels, at most
SUMMARY_HEIGHT = 72  # pixels
EMPTY_HEIGHT = 110  # pixels
GAP = 8  # pixels between cards
INSET = 10  # pixels inside a card


class History:
    """A tap on a result folds or unfolds its proof. The newest starts unfolded."""

    def __init__(self, local_time: Callable[[float], datetime]) -> None:
        self._local_time = local_time
        self._toggled: set[int] = set()  # round numbers

    def reset(self) -> None:
        """Fold every proof but the newest."""
        self._toggled.clear()

    def draw(self, ui: Ui, frame: Frame, results: tuple[Round, ...]) -> None:
        """Draw these results, of which the first is the newest."""
        dates = [self._date(result) for result in results]
        _draw(ui, frame, results, dates, self._toggled, self._toggle)

    def _date(self, result: Round) -> str:
        # Translators: a strftime format, for when a round was played.
        return self._local_time(result.time).strftime(_("%b %d, %H:%M"))

    def _toggle(self, number: int) -> None:
        self._toggled ^= {number}


@steady
def _draw(
    ui: Ui,
    frame: Frame,
    results: tuple[Round, ...],
    dates: list[str],
    toggled: set[int],
    toggle: Callable[[int], None],
) -> None:
    width = frame.inner_width(WIDTH)
    unfolded = toggled ^ {result.number for result in results[:1]}
    proofs = [
        _proof(each, width - INSET - 4) if each.number in unfolded else {} for each in results
    ]
    heights = [SUMMARY_HEIGHT + sum(part.height for part in proof.values()) for proof in proofs]
    height = sum(heights) + GAP * (len(results) - 1) if results else EMPTY_HEIGHT
    with frame.panel(ui, Sheet.HISTORY, width, height, _("Round history")) as content:
        if not results:
            ui.draw(style.icon("scroll", 48), (content.centerx, content.top + 34))
            ink = style.BODY.but(colour=style.SAGE)
            ui.text(_("No rounds yet."), ink, center=(content.centerx, content.top + 82))
        top = content.top
        for result, date, proof, card_height in zip(results, dates, proofs, heights, strict=True):
            card = FRect(content.left, top, width, card_height)
            summary = FRect(card.topleft, (width, SUMMARY_HEIGHT))
            fold = frame.actions.ticking(toggle, result.number)
            # A card out of sight is not drawn, but the keyboard can still go to it.
            ui.control(Control(("result", result.number), summary, on_tap=fold))
            if card.colliderect(frame.room):
                ui.panel(card, style.CARD)
                _draw_summary(ui, summary.inflate(-2 * INSET, 0), result, date, bool(proof))
            top = summary.bottom
            for name, part in proof.items():
                corner = card.left + INSET, top
                part.draw(ui, frame.actions, corner, (name, result.number))
                top += part.height
            top += GAP


def _proof(result: Round, width: float) -> dict[str, Copyable]:
    caption = _("SEED • STARTING KNIVES: {knives}").format(knives=result.knives)
    return {
        "seed": Copyable(caption, result.seed, width),
        "commit": Copyable(_("COMMIT = SHA-256 OF THE SEED"), result.commit, width),
        "command": Copyable(_("CHECK IT IN A TERMINAL"), check_command(result.seed), width),
    }


def _verdict(result: Round) -> tuple[str, Colour]:
    if result.outcome is Outcome.COLLISION:
        return _("Lost: collision"), style.RED
    if result.outcome is Outcome.BUST:
        return _("Lost: bust"), style.RED
    if result.refunded:
        return _("Bet returned"), style.SAGE
    return _("Won {amount} coins").format(amount=result.payout), style.GREEN


def _draw_summary(ui: Ui, rect: FRect, result: Round, date: str, unfolded: bool) -> None:
    first, second, third = rect.top + 17, rect.top + 38, rect.top + 57
    verdict, colour = _verdict(result)
    ui.text(verdict, style.HEAVY.but(size=15, colour=colour), midleft=(rect.left, first))
    ui.text(date, style.SMALL, midright=(rect.right, first))

    terms = _("Bet {bet} • Stage {stage} • {multiplier}").format(
        bet=result.bet, stage=result.stage, multiplier=times(result.multiplier)
    )
    ui.text(terms, style.BODY.but(size=12), fit=rect.width - 52, midleft=(rect.left, second))
    ui.text(result.mode, style.CAPTION, midright=(rect.right, second))

    hidden = _("Hidden max stage: {stage}").format(stage=result.hidden_stage)
    ui.text(hidden, style.SMALL, midleft=(rect.left, third))
    if result.is_fair():
        check, mark, colour = _("Verified"), "verified", style.GREEN
    else:
        check, mark, colour = _("Does not match"), "close", style.RED
    right = rect.right if unfolded else rect.right - 18
    written = ui.text(check, style.SMALL.but(colour=colour), midright=(right, third))
    ui.draw(style.icon(mark, 14, colour), (written.left - 10, third))
    if not unfolded:
        ui.draw(style.icon("more", 14, style.SAGE), (rect.right - 6, third))
