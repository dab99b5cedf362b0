"""A word about each landing and each new phase, shown clear of the falling block."""

import math
from typing import NamedTuple

from pygame import FRect

from engine import PanelStyle, Ui, _, ease_out, ngettext, steady
from tarnvugge.hud import style
from tarnvugge.hud.layout import Point
from tarnvugge.rules import MAX_MULTIPLIER, MAX_STRIKES, Landing, NewPhase, Result, Run

SECONDS = 1.1
LEAST_SECONDS = 0.6  # the next popup waits until this one has been up this long
ARRIVAL_SECONDS = 0.14
FADE_SECONDS = 0.12
RISE = 8  # pixels, as it arrives
PADDING = 12  # pixels on each side
WIDTH_STEP = 16  # pixels; widths are rounded up, so that few panels need to be drawn
WIDEST = 172  # pixels
HEIGHT = 32  # pixels
NOTE_HEIGHT = 14  # pixels more, with a note


class Popup(NamedTuple):
    """A headline, with a smaller note under it or an empty one."""

    headline: str
    note: str
    panel: PanelStyle
    ink: str
    is_overhead: bool = False  # it goes over the tower, to leave what happens lower down in view


def popup_for(event: Landing | NewPhase, run: Run) -> Popup:
    """What to say about an event that has just happened in this run."""
    if isinstance(event, NewPhase):
        headline = _("Phase {phase}").format(phase=event.phase + 1)
        return Popup(headline, _("faster now"), style.PHASE_POPUP, style.MINT_INK)
    if event.result is Result.PERFECT:
        notes = [_("{count} in a row").format(count=run.combo)] if run.combo > 1 else []
        notes += [_("more sway")] if event.widens_sway else []
        headline = _("Perfect! +{points}").format(points=event.points)
        if run.combo >= MAX_MULTIPLIER:
            return Popup(headline, " · ".join(notes), style.STREAK_POPUP, style.BROWN_INK)
        return Popup(headline, " · ".join(notes), style.PERFECT_POPUP, style.GOLD_INK)
    if event.result is Result.MISS:
        note = _chances_left(run.misses)
        return Popup(_("Missed!"), note, style.STRIKE_POPUP, style.WHITE, is_overhead=True)
    if event.width_strike:
        headline = _("Too narrow! +{points}").format(points=event.points)
        return Popup(headline, _chances_left(run.width_strikes), style.STRIKE_POPUP, style.WHITE)
    return Popup(f"+{event.points}", "", style.PLAIN_POPUP, style.INK)


def _chances_left(strikes: int) -> str:
    left = MAX_STRIKES - strikes
    return ngettext("{count} chance left", "{count} chances left", left).format(count=left)


class Popups:
    """Shows one popup at a time."""

    def __init__(self) -> None:
        self._queue: list[tuple[float, Popup]] = []  # with the time at which each appears

    def show(self, popup: Popup, time: float) -> None:
        """Show it now, or as soon as the one before has been read."""
        self._queue = self._queue[-1:]
        for appeared, _popup in self._queue:
            time = max(time, appeared + LEAST_SECONDS)
        self._queue.append((time, popup))

    def draw(self, ui: Ui, usual: Point, overhead: Point | None) -> None:
        """Draw the current popup in one of two places. `overhead` is None if a block is there."""
        for appeared, popup in reversed(self._queue):
            if 0 <= (age := ui.time - appeared) < SECONDS:
                rise = 0 if ui.view.calm else RISE * (1 - ease_out(age / ARRIVAL_SECONDS))
                if centre := overhead if popup.is_overhead else usual:
                    with ui.faded((SECONDS - age) / FADE_SECONDS):
                        _draw(ui, popup, round(centre[0]), round(centre[1] + rise))
                return


@steady
def _draw(ui: Ui, popup: Popup, x: int, y: int) -> None:
    room = WIDEST - 2 * PADDING
    large = style.BOLD.but(size=18, colour=popup.ink).fitted(popup.headline, room)
    small = style.BOLD.but(size=12, colour=popup.ink).fitted(popup.note, room)
    text_width = max(large.width(popup.headline), small.width(popup.note))
    width = WIDTH_STEP * math.ceil((text_width + 2 * PADDING) / WIDTH_STEP)
    height = HEIGHT + NOTE_HEIGHT * bool(popup.note)
    rect = FRect(0, 0, width, height).move_to(center=(x, y))
    ui.panel(rect, popup.panel)
    ui.text(popup.headline, large, center=(rect.centerx, rect.top + HEIGHT / 2))
    if popup.note:
        ui.text(popup.note, small, center=(rect.centerx, rect.bottom - 12))
