"""The closing card. Its button comes up at once, and the rest when the tower has been seen."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from engine import N_, Control, TextStyle, Ui, _, button, columns, ease_out, keycap, steady
from tarnvugge.hud import style
from tarnvugge.hud.layout import layout_for
from tarnvugge.rules import Ending

CARD_DELAY = 0.9  # seconds in which the camera pulls back unhindered
ARRIVAL_SECONDS = 0.3
PADDING = 16  # pixels
BUTTON_HEIGHT = 48  # pixels
KEY_SIZE = 24  # pixels

# How far down the card the middle of each row is, as a share of the room above the button.
TITLE_ROW = 0.23
REASON_ROW = 0.45
CAPTION_ROW = 0.66
FIGURE_ROW = 0.84

REASONS = {
    Ending.TOPPLED: N_("The tower tipped past 35°."),
    Ending.TOO_NARROW: N_("The tower got too narrow three times."),
    Ending.MISSED: N_("You missed three times."),
}


class Summary(NamedTuple):
    """What the card says about a run."""

    ending: Ending
    score: int
    is_record: bool
    best_combo: int
    height: int  # in blocks

    @property
    def figures(self) -> list[tuple[str, str]]:
        """Each caption, with its figure."""
        return [
            (_("New record!") if self.is_record else _("Score"), str(self.score)),
            (_("Best combo"), f"x{self.best_combo}"),
            (_("Height"), str(self.height)),
        ]

    @property
    def spoken(self) -> str:
        """The same, for a screen reader."""
        figures = ". ".join(f"{caption} {figure}" for caption, figure in self.figures)
        return f"{_('The tower fell')}. {_(REASONS[self.ending])} {figures}."


def closing_card(ui: Ui, summary: Summary, age: float, restart: Callable[[], None]) -> None:
    """The card, `age` seconds after the end."""
    ui.control(Control("card", layout_for(ui.view).card))
    # With less motion there is no pull-back to wait for.
    with ui.faded(ease_out((age - (0 if ui.view.calm else CARD_DELAY)) / ARRIVAL_SECONDS)):
        _results(ui, summary)
    with ui.faded(ease_out(age / ARRIVAL_SECONDS)):
        _restart_button(ui, restart)


def _button_rect(ui: Ui) -> FRect:
    inside = layout_for(ui.view).card.inflate(-2 * PADDING, -1.6 * PADDING)
    return inside.move_to(height=BUTTON_HEIGHT, bottom=inside.bottom)


@steady
def _results(ui: Ui, summary: Summary) -> None:
    card, again = layout_for(ui.view).card, _button_rect(ui)

    def line(text: str, ink: TextStyle, across: FRect, row: float) -> None:
        centre = across.centerx, card.top + row * (again.top - card.top)
        ui.text(text, ink, fit=across.width, center=centre)

    ui.panel(card, style.CARD)
    line(_("The tower fell"), style.BOLD.but(size=30), again, TITLE_ROW)
    line(_(REASONS[summary.ending]), style.BODY.but(colour=style.INK), again, REASON_ROW)
    inks = style.GOLD_INK if summary.is_record else style.INK, style.INK, style.INK
    cells = columns(again, (1, 1, 1), 4)
    for (caption, figure), ink, cell in zip(summary.figures, inks, cells, strict=True):
        line(caption, style.BODY.but(size=13, colour=style.INK), cell, CAPTION_ROW)
        line(figure, style.BOLD.but(size=24, colour=ink), cell, FIGURE_ROW)


@steady
def _restart_button(ui: Ui, restart: Callable[[], None]) -> None:
    face = button(ui, _button_rect(ui), style.ACTION, restart, _("Play again"), key="again")
    if not ui.view.touch:
        keycap(ui, "R", (face.right - 1.2 * KEY_SIZE, face.centery), KEY_SIZE, style.KEY)
