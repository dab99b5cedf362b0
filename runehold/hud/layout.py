"""Where each part of the HUD goes, on a screen of any shape. Sizes are in logical pixels."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from engine import View, clamp

Point = tuple[float, float]

MARGIN = 8
GAP = 6
PANEL_HEIGHT = 156
WIDEST_PANEL = 196
NARROWEST_CHARACTER_PANEL = 136
NARROWEST_QUEST_PANEL = 162
TOAST_SIZE = 152, 34  # room for the longest toast
BANNER_SIZE = 216, 106
HINT_HEIGHT = 24
ACTION = 64  # a button's side
SMALL_ACTION = 56
LARGEST_JOYSTICK = 120
SMALLEST_JOYSTICK = 96  # unless the panels leave less room than this
SMALLEST_MAP = 72
SYSTEM_BUTTON = 36
SYSTEM_PITCH = 44  # from one system button to the next

JOYSTICK_MARGIN = 0.13  # of its width; it answers a thumb almost this far outside its ring
NARROW = 380  # under this width, the buttons are small
WIDE = 540  # from this width, the toast and the banner fit between the panels
ROOMY = 500  # from this shorter side, a screen is no longer a phone's
ZOOM_FROM = 560  # the shorter side past which everything grows
LARGEST_ZOOM = 1.5


class Layout(NamedTuple):
    """The place of every part. None overlaps another that can show at the same time."""

    screen: FRect
    character: FRect
    quest: FRect
    toast: FRect
    joystick: FRect
    actions: list[FRect]
    system: Point  # the centre of the first system button
    system_step: Point  # the direction of the next
    hint: Point | None  # the middle of its lower edge
    banner: FRect
    map: FRect
    map_with_banner: FRect
    clearing: FRect  # the free middle of the screen, where the wizard stays
    clearing_with_banner: FRect

    def covers(self, point: Point) -> bool:
        """Return whether a panel or a button hides this point of the scene."""
        buttons = self.actions[0].union(self.actions[-1])
        first = FRect(0, 0, SYSTEM_BUTTON, SYSTEM_BUTTON).move_to(center=self.system)
        system = first.union(first.move(SYSTEM_PITCH * Vector2(self.system_step)))
        return FRect(point, (1, 1)).collidelist((self.character, self.quest, buttons, system)) >= 0


def zoom_for(view: View) -> float:
    """Return how much the whole HUD is enlarged on this screen."""
    return view.zoom_to_fit(ZOOM_FROM, ZOOM_FROM, LARGEST_ZOOM)


@lru_cache(maxsize=2)
def layout_for(view: View) -> Layout:
    """Lay out a view, as it is inside `ui.zoomed`. A narrow one stacks the parts."""
    room = view.safe.inflate(-2 * MARGIN, -2 * MARGIN)
    wide = room.width >= WIDE
    roomy = min(view.size) >= ROOMY

    character, quest = _panels(room, wide)
    toast = FRect((0, 0), TOAST_SIZE)
    toast.midtop = room.centerx, room.top if wide else character.bottom + GAP

    roomy_buttons = view.size[0] >= NARROW and view.size[1] >= ROOMY
    side = ACTION if roomy_buttons else SMALL_ACTION
    row = FRect(0, 0, 4 * side + 3 * GAP, side)
    row.midbottom = room.centerx, room.bottom - (HINT_HEIGHT if roomy else 0)
    actions = [FRect(row.left + index * (side + GAP), row.top, side, side) for index in range(4)]

    stick = clamp(0.3 * min(view.size), SMALLEST_JOYSTICK, LARGEST_JOYSTICK)
    if wide:
        stick = min(stick, (row.left - room.left - GAP) / (1 + JOYSTICK_MARGIN))
    margin = int(stick * JOYSTICK_MARGIN)
    floor = room.bottom if wide else row.top - margin
    stick = int(min(stick, floor - character.bottom - GAP))
    joystick = FRect(room.left + GAP, floor - stick, stick, stick)
    room_map = joystick.move_to(right=room.right)

    banner = FRect((0, 0), BANNER_SIZE)
    banner.midbottom = room.centerx, row.top - GAP if wide else joystick.top - margin
    map_with_banner = room_map
    if not wide and banner.top < view.area.centery + toast.height:
        # It would cover the wizard, so it takes the map's corner and the map moves up.
        banner.width = min(banner.width, room.right - joystick.right - margin)
        banner.bottomright = room_map.bottomright
        map_with_banner = _map_above(banner, toast, stick)

    if wide:
        left, right, top, bottom = character.right, quest.left, room.top, row.top
    else:
        left, right, top, bottom = room.left, room.right, character.bottom, joystick.top
    return Layout(
        view.area,
        character,
        quest,
        toast,
        joystick,
        actions,
        *_system_buttons(character, quest, toast, room_map, wide),
        room.midbottom if roomy and not view.touch else None,
        banner,
        room_map,
        map_with_banner,
        FRect(left, top, right - left, bottom - top),
        FRect(left, top, right - left, min(bottom, banner.top) - top),
    )


def _panels(room: FRect, wide: bool) -> tuple[FRect, FRect]:
    """Return the character's panel and the quest's, which needs more width when there is little."""
    both = 0.53 * room.width if wide else room.width - GAP
    quest_width = clamp(both / 2, NARROWEST_QUEST_PANEL, WIDEST_PANEL)
    character_width = clamp(both - quest_width, NARROWEST_CHARACTER_PANEL, quest_width)
    character = FRect(room.topleft, (int(character_width), PANEL_HEIGHT))
    return character, FRect(0, 0, int(quest_width), PANEL_HEIGHT).move_to(topright=room.topright)


def _map_above(banner: FRect, toast: FRect, size: float) -> FRect:
    """Return a square over the banner's right end: under the toast if it fits, else beside it."""
    size = clamp(banner.top - toast.bottom - 2 * GAP, SMALLEST_MAP, size)
    return FRect(0, 0, size, size).move_to(bottomright=(banner.right, banner.top - GAP))


def _system_buttons(
    character: FRect, quest: FRect, toast: FRect, room_map: FRect, wide: bool
) -> tuple[Point, Point]:
    """Return the first one's centre, and the direction of the second."""
    half = SYSTEM_BUTTON / 2
    under_panels = quest.bottom + GAP + half
    if not wide:  # on the left, because the guardians start on the right
        return (min(character.left + half, toast.left - half - SYSTEM_PITCH), under_panels), (1, 0)
    if under_panels + half + GAP <= room_map.top:
        return (quest.right - half, under_panels), (-1, 0)
    return (room_map.left - GAP - half, room_map.bottom - half - SYSTEM_PITCH), (0, 1)
