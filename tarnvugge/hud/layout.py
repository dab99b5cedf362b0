"""Where each part of the HUD goes, on a screen of any shape. Lengths are in logical pixels.

Upright, the HUD is a band at the top and one at the bottom. On its side, the controls move out to
the corners and leave the tower a lane down the middle.
"""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from engine import TOUCH_TARGET, View, zoomed_rect
from tarnvugge.scene import Framing, Viewport

Point = tuple[float, float]

MARGIN = 10
GAP = 8
COUNTER_SIZE = 96, 54
PILL_SIZE = 160, 30
HEIGHT_PILL_WIDTH = 62
METER_SIZE = 140, 6
PAD_HEIGHT = 54
LOW_PAD_HEIGHT = 46
WIDEST_PAD = 560
DROP_WIDTH = 100
SMALL_BUTTON = 36
HINT_LINE = 15
CARD_SIZE = 310, 222
LOW_CARD_SIZE = 290, 186

ONE_LINE_HINT = 330  # the least width at which the hint needs no second line
LOW_SCREEN = 480  # under this height the pad and the card are lower
SIDEWAYS_WIDTH = 500  # the least width, and
SIDEWAYS_RATIO = 1.25  # the least width over height, that get the sideways layout
LANE = 0.32  # half of the width that the tower needs, as a share of the screen's height
NOTICE_SIZE = 172, 62  # enough for a popup or the engine's countdown
NOTICE_DEPTH = 2.4  # world units under the top of the tower
OVERHEAD = 1.9  # world units over the top of the tower
UNZOOMED = 640  # on a screen whose shorter side is longer than this, everything grows
LARGEST_ZOOM = 1.7


@dataclass(frozen=True)
class Layout:
    """The HUD's rects, and what they leave to the scene."""

    sideways: bool
    score: FRect
    high: FRect
    title: FRect
    height: FRect
    pill: FRect
    meter: FRect
    system: FRect  # the first of the engine's buttons
    combo: FRect
    strikes: FRect
    swap: FRect
    pad: FRect
    drop: FRect
    hint: FRect
    card: FRect
    lane: FRect  # down the middle, where the tower is
    notices: FRect  # where popups and the engine's notices may go
    viewport: Viewport

    @property
    def card_covers_counters(self) -> bool:
        """Whether COMBO and STRIKES must make way for the closing card, as on a small screen."""
        return self.card.colliderect(self.combo)

    @property
    def card_covers_controls(self) -> bool:
        """The same for SLIPP and the hint."""
        return self.card.colliderect(self.pad)

    @property
    def ending_covers_pad(self) -> bool:
        """Whether the pad must make way for the card, or for the tower beside the card."""
        return self.sideways or self.card_covers_controls

    def notice_centre(self, framing: Framing) -> Point:
        """Beside the tower, or else on it just under its top. No block falls in either place."""
        if self.sideways:
            return self.notices.center
        under_top = framing.centre.y + NOTICE_DEPTH * framing.unit
        return self.notices.centerx, min(under_top, self.notices.bottom - NOTICE_SIZE[1] / 2)

    def overhead_centre(self, framing: Framing, clear_height: float) -> Point | None:
        """The same beside the tower, or else over it if that many units above its top are clear."""
        if self.sideways:
            return self.notices.center
        if (clear_height - OVERHEAD) * framing.unit < NOTICE_SIZE[1]:
            return None
        return self.notices.centerx, framing.centre.y - OVERHEAD * framing.unit


def box(width: float, height: float) -> FRect:
    """A rect of this size, yet to be placed."""
    return FRect(0, 0, width, height)


def zoom_for(view: View) -> float:
    """How much the whole HUD is enlarged on this screen."""
    return view.zoom_to_fit(UNZOOMED, UNZOOMED, LARGEST_ZOOM)


@lru_cache(maxsize=2)
def layout_for(view: View) -> Layout:
    """The layout for a view, as it is inside `ui.zoomed`."""
    return _layout(view.safe, view.size[1])


@lru_cache(maxsize=2)
def viewport_for(view: View) -> Viewport:
    """What the HUD leaves to the scene, on the real screen."""
    zoom = zoom_for(view)
    small = _layout(zoomed_rect(view.safe, 1 / zoom), view.size[1] / zoom).viewport
    areas = small.at_start, small.when_tall, small.at_end
    at_start, when_tall, at_end = (zoomed_rect(area, zoom) for area in areas)
    return Viewport(at_start, when_tall, at_end, view.size[1])


def _layout(safe: FRect, screen_height: float) -> Layout:
    room = safe.inflate(-2 * MARGIN, -2 * MARGIN)
    sideways = safe.width >= max(SIDEWAYS_WIDTH, SIDEWAYS_RATIO * safe.height)
    low = safe.height < LOW_SCREEN
    lane = safe.move_to(width=2 * LANE * safe.height, centerx=safe.centerx)

    score = box(*COUNTER_SIZE).move_to(topleft=room.topleft)
    high = score.move_to(topright=room.topright)
    pill = box(*PILL_SIZE).move_to(midtop=room.midtop)
    height = box(HEIGHT_PILL_WIDTH, PILL_SIZE[1])
    if sideways:
        height.topleft = score.right + GAP, room.top
        title = FRect(pill.right + GAP, pill.top, high.left - pill.right - 2 * GAP, pill.height)
    else:
        pill.top = score.bottom + GAP
        height.topleft = room.left, pill.top
        title = FRect(score.right + 6, score.top, high.left - score.right - 12, score.height)
    meter = box(*METER_SIZE).move_to(midtop=(pill.centerx, pill.bottom + 6))
    system = box(SMALL_BUTTON, SMALL_BUTTON).move_to(topright=(room.right, high.bottom + 5))

    hint_lines = 1 if room.width >= ONE_LINE_HINT else 2
    hint = FRect(0, 0, room.width, hint_lines * HINT_LINE)
    hint.midbottom = room.centerx, room.bottom + 5
    drop = box(DROP_WIDTH, LOW_PAD_HEIGHT if low else PAD_HEIGHT)
    drop.bottomright = room.right, hint.top - 4
    combo = score.move_to(bottomleft=(room.left, drop.top - GAP))
    strikes = drop.move_to(height=combo.height, top=combo.top)
    swap = box(SMALL_BUTTON, SMALL_BUTTON)
    if sideways:
        swap.bottomleft = combo.right + GAP, combo.bottom
        pad_width = min(lane.left - room.left, WIDEST_PAD)
        pad = drop.move_to(width=round(pad_width), left=room.left)
    else:
        swap.midleft = room.left, drop.centery
        pad = drop.move_to(width=drop.left - swap.right - 2 * GAP, left=swap.right + GAP)

    card = box(*(LOW_CARD_SIZE if low else CARD_SIZE))
    card = card.move_to(width=min(card.width, room.width), center=safe.center)
    # Upright, it keeps clear of the mute and back buttons. Sideways, they are beside it.
    card.top = max(card.top, (meter.bottom if sideways else system.bottom + TOUCH_TARGET) + GAP)

    if sideways:
        notices = FRect(0, score.bottom, NOTICE_SIZE[0], combo.top - score.bottom)
        notices.right = max(lane.left - GAP, room.left + notices.width)
        at_start = when_tall = _between(safe, safe.top, hint.top + 2)
        at_end = _between(safe, meter.bottom + GAP, hint.top - GAP)
        beside_card = FRect(score.right, room.top, card.left - score.right, hint.top - room.top)
        if beside_card.width >= 0.35 * safe.height:
            at_end = beside_card.move_to(top=at_end.top, height=at_end.height)
    else:
        notices = _between(room, meter.bottom, combo.top)
        at_start = _between(safe, safe.top, pad.top + 0.3 * pad.height)
        when_tall = _between(safe, safe.top, combo.centery)
        at_end = _between(room, meter.bottom + GAP, combo.centery)

    return Layout(
        sideways=sideways,
        score=score,
        high=high,
        title=title,
        height=height,
        pill=pill,
        meter=meter,
        system=system,
        combo=combo,
        strikes=strikes,
        swap=swap,
        pad=pad,
        drop=drop,
        hint=hint,
        card=card,
        lane=lane,
        notices=notices,
        viewport=Viewport(at_start, when_tall, at_end, screen_height),
    )


def _between(across: FRect, top: float, bottom: float) -> FRect:
    return FRect(across.left, top, max(across.width, 1), max(bottom - top, 1))
