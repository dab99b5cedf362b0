"""The banner at the end of the quest."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from engine import Control, Ui, _, button, ease_out, steady
from runehold.hud import style
from runehold.hud.layout import Layout
from runehold.hud.style import BODY, FIGURE, HEADING

ARRIVAL_SECONDS = 0.35

# In logical pixels.
PADDING = 10
TITLE_MIDDLE = 16  # from the banner's top
TIMES_MIDDLE = 34  # of the first of the two lines
LINE_PITCH = 15
BUTTON_HEIGHT = 37


class Result(NamedTuple):
    """How long a quest took and the best time since, in milliseconds."""

    taken: int
    best: int
    is_record: bool  # it beat an earlier best


def duration(milliseconds: int) -> str:
    """Return a time as the player's language writes it, such as "12.34 s"."""
    seconds, hundredths = divmod(milliseconds // 10, 100)
    return _("{seconds}.{hundredths} s").format(seconds=seconds, hundredths=f"{hundredths:02}")


def banner(ui: Ui, layout: Layout, result: Result, age: float, restart: Callable[[], None]) -> None:
    """Fade the banner in. It came up `age` seconds ago."""
    with ui.faded(ease_out(age / ARRIVAL_SECONDS)):
        _banner(ui, layout.banner, result, restart)


@steady
def _banner(ui: Ui, rect: FRect, result: Result, restart: Callable[[], None]) -> None:
    ui.control(Control("banner", rect))
    ui.panel(rect, style.BANNER)
    inner = rect.inflate(-2 * PADDING, -2 * PADDING)
    title, title_at = HEADING.but(size=17), rect.top + TITLE_MIDDLE
    ui.text(_("QUEST COMPLETE"), title, fit=inner.width, center=(rect.centerx, title_at))

    best_label = _("New best!") if result.is_record else _("Best")
    best_colour = style.ICE if result.is_record else style.PARCHMENT
    lines = (_("Time"), result.taken, style.CREAM), (best_label, result.best, best_colour)
    for row, (label, milliseconds, colour) in enumerate(lines):
        y = rect.top + (TIMES_MIDDLE + row * LINE_PITCH)
        ui.text(label, BODY.but(colour=colour), midleft=(inner.left + 4, y))
        ui.text(duration(milliseconds), FIGURE.but(colour=colour), midright=(inner.right - 4, y))

    again = FRect(0, 0, inner.width, BUTTON_HEIGHT)
    again.midbottom = rect.centerx, rect.bottom - 8
    button(ui, again, style.PLAY_AGAIN, restart, _("Play again"))
