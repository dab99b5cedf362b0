"""Where each part of the HUD goes, on a screen of any shape."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from engine.base.events import Point
from engine.base.motion import clamp
from engine.base.view import View

MARGIN, GAP, SYSTEM_ROOM = 8, 8, 36
PANEL_WIDTH, PANEL_HEIGHT, NARROWEST_PANEL = 196, 156, 148
BANNER = 220, 84
WIDE = 2 * (NARROWEST_PANEL + GAP) + BANNER[0]
ROOMY = 500  # the shorter side, from which a screen is no longer a phone's
LARGEST_ZOOM = 1.5


@dataclass(frozen=True)
class Layout:
    zoom: float  # of everything in the HUD
    character: FRect
    quest: FRect
    toast: Point
    clearing: FRect  # round the wizard, where no panel, toast or button is
    banner: FRect
    joystick: FRect
    actions: list[FRect]
    plan: FRect
    system: Point
    system_step: Point
    hint: Point | None


@lru_cache(maxsize=2)
def layout_for(view: View) -> Layout:
    zoom = clamp(min(view.safe.size) / 560, 1, LARGEST_ZOOM)
    room = view.safe.inflate(-2 * MARGIN * zoom, -2 * MARGIN * zoom)
    roomy = min(view.size) >= ROOMY
    hint = room.midbottom if roomy and not view.touch else None
    # A wide screen has the toast between the panels, and the joystick beside the buttons.
    wide = room.width >= WIDE * zoom
    width = 0.26 * view.safe.width if wide else (room.width - GAP) / 2
    width = clamp(width, NARROWEST_PANEL * zoom, PANEL_WIDTH * zoom)
    character = FRect(room.topleft, (int(width), int(PANEL_HEIGHT * zoom)))
    quest = character.move_to(topright=room.topright)

    side = round((64 if min(view.size) >= 380 and view.size[1] >= ROOMY else 56) * zoom)
    row = FRect(0, 0, 4 * side + 3 * GAP, side)
    row.midbottom = room.centerx, room.bottom - (24 * zoom if roomy else 4)
    actions = [FRect(row.x + i * (side + GAP), row.y, side, side) for i in range(4)]

    floor = room.bottom - 4 if wide else row.top - 12
    stick = round(clamp(0.3 * min(view.size), 96, 120 * zoom))
    joystick = FRect(0, 0, stick, stick).move_to(bottomleft=(room.left + 6, floor))
    plan = joystick.move_to(right=room.right)

    toast = room.centerx, (room.top if wide else character.bottom + GAP) + 18 * zoom
    left, right = (character.right, quest.left) if wide else (room.left + SYSTEM_ROOM, room.right)
    top, bottom = toast[1] + 20 * zoom, row.top if wide else joystick.top
    clearing = FRect(left, top, right - left, bottom - top)
    banner = FRect(0, 0, BANNER[0] * zoom, BANNER[1] * zoom)
    banner.midtop = room.centerx, toast[1] + 24 * zoom
    if not wide and banner.bottom > view.area.centery - 40 * zoom:
        banner.top = view.area.centery + 22 * zoom  # under the wizard, if not over him
    # In portrait the right edge is where the guardians are at the start.
    system = room.right - 18 if wide else room.left + 18, quest.bottom + GAP + 18
    step = (-1, 0) if wide else (0, 1)
    return Layout(
        zoom, character, quest, toast, clearing, banner, joystick, actions, plan, system, step, hint
    )
