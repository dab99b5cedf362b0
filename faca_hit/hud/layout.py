"""Where everything goes on a screen of any shape, in logical pixels before the HUD's zoom.

upright                compact                 wide                sideways
stage      next        stage  mult  next       stage  mult  next   stage  .---.  next
    mult                     .---.                   .---.         mult   |log|
    .---.                    |log|                   |log|                '---'
    |log|                    '---'                   '---'               cash out
    '---'                  cash out                 cash out
  cash out
"""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from engine import TOUCH_TARGET, Point, View, clamp, lerp

DESIGN_SIZE = (560, 720)  # on a screen that is larger both ways, the HUD is zoomed
ZOOM_STEP = 0.25
WIDE = 560  # from this width, the top bar and the round's figures each take one row
SHORT = 480  # a play area lower than this is compact or, if it is wide, sideways
WIDEST = 1180
ASIDE = 225  # from the middle to that of the log, or of a sheet, when they are side by side
MARGIN = 8
GAP = 6
NEXT_SIZE = (176, 50)  # with the next multipliers in a row
STACKED_NEXT_SIZE = (84, 84)  # with them in a column
WIDEST_POPUP = 340
NARROWEST_POPUP = 200
POPUP_RISE = 56

# What the camera must take in, as tangents from its axis.
KNIVES_ASIDE = 0.457
TOP_ABOVE = 0.372
FOOT_BELOW = 0.47  # the foot of the log
BASE_BELOW = 0.567


class Spot(NamedTuple):
    """Where a popup appears, and how wide it may be."""

    centre: Point
    width: float


class Layout(NamedTuple):
    """The place of each part of the screen."""

    zoom: float  # how much larger than on a phone it is all drawn
    wide: bool
    short: bool
    bar: FRect  # out to the screen's edges, as is `play`
    bar_rows: tuple[FRect, ...]
    play: FRect
    room: FRect  # the safe part of `play`, less a margin
    stage: FRect
    multiplier: FRect
    upcoming: FRect  # the next multipliers and the risk
    cash_out: FRect
    mode: FRect
    pause: FRect
    log: FRect  # all of the log and its knives, without the base
    focal_length: float  # of the camera that fills `log`

    @property
    def camera_centre(self) -> Point:
        """Where the middle of the log appears."""
        return self.log.centerx, self.log.top + self.focal_length * TOP_ABOVE

    @property
    def lift(self) -> float:
        """How far the log rises between rounds, to show above a sheet."""
        return 0 if self.wide else max(self.log.top - self.room.top - 12, 0)

    @property
    def aside(self) -> float:
        """How far the log and the sheets part, on a screen with room for both side by side."""
        return ASIDE if self.room.width >= 4 * ASIDE and not self.short else 0

    def verdict(self, *, high: bool = False) -> Spot:
        """Return where a throw's popup starts: beside the log if there is room for it.

        Otherwise it is at the log's foot or, to leave a low knife in sight, `high` on it.
        """
        side = min(self.room.right - self.log.right, WIDEST_POPUP)
        if side >= NARROWEST_POPUP or (self.wide and self.short):
            y = max(self.log.centery, self.upcoming.bottom + 34) + POPUP_RISE / 2
            return Spot((self.log.right + side / 2, y), side)
        foot = min(self.log.bottom + 28, self.cash_out.top - 30)
        y = self.log.top + POPUP_RISE + 20 if high else foot
        return Spot((self.log.centerx, y), self.room.width)

    @property
    def notice(self) -> Spot:
        """Where other messages go during a round, clear of the marks at the log's top."""
        return Spot((self.log.centerx, self.log.centery - 10), max(self.log.width, NARROWEST_POPUP))


@lru_cache(maxsize=2)
def layout_for(view: View) -> Layout:
    """Return the layout for a screen."""
    zoom = math.floor(view.zoom_to_fit(*DESIGN_SIZE) / ZOOM_STEP) * ZOOM_STEP
    screen, safe = (FRect([side / zoom for side in rect]) for rect in (view.area, view.safe))
    wide = safe.width >= WIDE
    bar, bar_rows = _bar(screen, safe, wide)
    play = FRect(0, bar.bottom, screen.width, max(screen.height - bar.bottom, 0))
    room = FRect(0, 0, min(safe.width - 2 * MARGIN, WIDEST), safe.bottom - play.top - 2 * MARGIN)
    room.midtop = safe.centerx, play.top + MARGIN
    short = play.height < SHORT
    plenty = clamp((room.height - 340) / 360)  # 0 where height is scarce, 1 where it is plentiful

    stage, multiplier, upcoming = _top_row(room, plenty, wide, short)
    cash_out, mode, pause = _bottom_row(room, plenty, wide, short)
    top = room.top if wide and short else max(multiplier.bottom, upcoming.bottom) + GAP
    # Where height is scarce, the button may stand on the base, though never on the log.
    below = FOOT_BELOW if short else BASE_BELOW
    free = FRect(safe.left + MARGIN, top, safe.width - 2 * MARGIN, cash_out.top - top)
    focal_length = max(min(free.width / 2 / KNIVES_ASIDE, free.height / (TOP_ABOVE + below)), 1)
    log = FRect(0, 0, 2 * KNIVES_ASIDE * focal_length, (TOP_ABOVE + FOOT_BELOW) * focal_length)
    log.midtop = free.centerx, free.centery - (TOP_ABOVE + below) * focal_length / 2
    if wide and short:
        multiplier.width = round(min(multiplier.width, log.left - room.left - 4 * GAP))
        multiplier.centerx = (room.left + log.left) / 2 - 2 * GAP
        multiplier.centery = (stage.bottom + pause.top) / 2
    panels = stage, multiplier, upcoming, cash_out, mode, pause
    return Layout(zoom, wide, short, bar, bar_rows, play, room, *panels, log, focal_length)


def _bar(screen: FRect, safe: FRect, wide: bool) -> tuple[FRect, tuple[FRect, ...]]:
    """Return the top bar, and its one or two rows."""
    padding = 8 if safe.height >= 700 else 3
    row = FRect(0, 0, min(safe.width - 2 * MARGIN, WIDEST), TOUCH_TARGET)
    row.midtop = safe.centerx, safe.top + padding
    rows = (row,) if wide else (row, row.move(0, TOUCH_TARGET))
    return FRect(0, 0, screen.width, rows[-1].bottom + padding), rows


def _top_row(room: FRect, plenty: float, wide: bool, short: bool) -> tuple[FRect, FRect, FRect]:
    """Return the stage, the multiplier and the next multipliers."""
    compact = short and not wide
    stage = FRect(room.topleft, (STACKED_NEXT_SIZE[0], 34) if compact else (112, 40))
    upcoming = FRect((0, 0), STACKED_NEXT_SIZE if compact else NEXT_SIZE)
    upcoming.topright = room.topright
    multiplier = FRect(0, 0, round(lerp(168, 232, plenty)), round(lerp(70, 104, plenty)))
    if wide and short:
        multiplier.size = 200, round(clamp(room.height * 0.32, 70, 96))
    elif wide or compact:
        multiplier.width = min(multiplier.width, room.width - 2 * (upcoming.width + GAP))
    multiplier.midtop = room.centerx, room.top if wide or compact else upcoming.bottom + 2 * GAP
    return stage, multiplier, upcoming


def _bottom_row(room: FRect, plenty: float, wide: bool, short: bool) -> tuple[FRect, FRect, FRect]:
    """Return the cash-out button, the mode's pill and the pause button."""
    mode = FRect(0, 0, 60 if short else 72, 24).move_to(bottomright=room.bottomright)
    pause = FRect(0, 0, 36, 36).move_to(bottomleft=room.bottomleft)
    cash_out = FRect(0, 0, 250 if short else 340, round(lerp(TOUCH_TARGET, 66, plenty)))
    if wide or short:
        cash_out.width = min(cash_out.width, room.width - 2 * (mode.width + 4))
        cash_out.midbottom = room.midbottom
    else:
        cash_out.width = min(cash_out.width, room.width - 24)
        cash_out.midbottom = room.centerx, pause.top - GAP
    mode.centery = pause.centery = cash_out.centery if wide or short else pause.centery
    return cash_out, mode, pause
