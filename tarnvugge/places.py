"""Where each part of the HUD goes, on a screen of any shape."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from engine.base.motion import clamp
from engine.base.view import View
from engine.ui import TextStyle
from tarnvugge.style import HINT, HINT_TEXT

MARGIN, GAP, COUNTER, CONTROLS_HEIGHT, WIDEST_CONTROLS = 12, 10, (96, 54), 54, 760
ONE_ROW = 520  # from this width, the title and the pill fit side by side
UNZOOMED, LARGEST_ZOOM = 720, 1.5  # on a screen whose shorter side is longer, everything grows


@dataclass(frozen=True, eq=False)
class Places:
    zoom: float
    one_row: bool
    hint_style: TextStyle
    score: FRect
    high: FRect
    title: FRect
    pill: FRect
    meter: FRect
    hint: FRect
    slipp: FRect
    pad: FRect
    combo: FRect
    strikes: FRect


def box(width: float, height: float, zoom: float) -> FRect:
    return FRect(0, 0, round(width * zoom), round(height * zoom))


@lru_cache(maxsize=2)
def places_in(view: View) -> Places:
    zoom = clamp(min(view.size) / UNZOOMED, 1, LARGEST_ZOOM)
    margins = 2 * round(MARGIN * zoom)
    room = view.safe.inflate(-margins, -margins)

    score = box(*COUNTER, zoom).move_to(topleft=room.topleft)
    high = score.move_to(topright=room.topright)
    pill = box(164, 30, zoom).move_to(midtop=room.midtop)
    if one_row := room.width >= ONE_ROW * zoom:
        left, right = score.right + GAP * zoom, pill.left - 6
    else:
        left, right = score.right + 6, high.left - 6
        pill.top = score.bottom + 8
    title = FRect(left, score.top, right - left, score.height)
    meter = box(144, 6, zoom).move_to(midtop=(pill.centerx, pill.bottom + 7))

    style = HINT.zoomed(zoom).fitted(HINT_TEXT, room.width)
    width = style.width(HINT_TEXT)
    width = room.width if width <= room.width else 0.53 * width  # two lines break at the dash
    hint = FRect(0, 0, width, style.height(HINT_TEXT, width))
    hint.midbottom = room.centerx, room.bottom + 4
    slipp = box(104, CONTROLS_HEIGHT, zoom).move_to(bottomright=(room.right, hint.top - 6))
    pad = FRect(room.left, slipp.top, slipp.left - GAP - room.left, slipp.height)
    if room.width > WIDEST_CONTROLS * zoom:
        width = min(WIDEST_CONTROLS * zoom, 2 * (pad.right - room.centerx))
        pad = pad.move_to(width=width, centerx=room.centerx)
    combo = box(*COUNTER, zoom).move_to(bottomleft=(room.left, pad.top - GAP * zoom))
    strikes = slipp.move_to(height=combo.height, top=combo.top)
    return Places(
        zoom,
        one_row,
        style,
        score=score,
        high=high,
        title=title,
        pill=pill,
        meter=meter,
        hint=hint,
        slipp=slipp,
        pad=pad,
        combo=combo,
        strikes=strikes,
    )
