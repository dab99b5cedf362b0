"""Finding the goals: the map, and pointers to those that are out of sight."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from engine import Camera, Ui, steady
from runehold.hud import art, style
from runehold.hud.art import Emblem, Layer
from runehold.hud.layout import Layout, Point
from runehold.rules import BRAZIERS, ROOM, RUNE, Place, from_floor
from runehold.scene.camera import CHEST_HEIGHT, on_screen

MAP_PADDING = 5  # pixels
BADGE_SIZE = 30  # pixels
EMBLEM_SIZE = 19  # pixels
ARROW_SIZE = 17  # pixels
ARROW_REACH = 21  # pixels from a badge's centre to its arrow's
POINTER_INSET = 29  # pixels from the clearing's edge to a badge's centre
POINTER_SPACING = 42  # pixels between badges, at least

ARROW_STEP = 10  # degrees between one picture of the arrow and the next
TARGET_HEIGHT = 0.6  # units above the floor, of the point of a goal that is looked for
TARGET_RADIUS = 0.4  # units round that point


def room_map(ui: Ui, rect: FRect, wizard: Place, guardians: Sequence[Place], *, blue: bool) -> None:
    """Draw the room from straight above, turned as on the screen. Its fires may be `blue`."""
    _map_without_wizard(ui, rect, guardians, art.BLUE_FIRE if blue else art.FIRE)
    _mark(ui, rect, art.WIZARD, wizard, 1.8)


@steady
def _map_without_wizard(
    ui: Ui, rect: FRect, guardians: Sequence[Place], fire: Sequence[Layer]
) -> None:
    ui.panel(rect, style.PANEL)
    ui.draw(Emblem(art.FLOOR, rect.width - 2 * MAP_PADDING), rect.center)
    for place in BRAZIERS:
        _mark(ui, rect, fire, place, 1.4)
    _mark(ui, rect, art.RUNE, RUNE, 2.2)
    for place in guardians:
        _mark(ui, rect, art.GUARDIAN, place, 2.0)


def _mark(ui: Ui, rect: FRect, layers: Sequence[Layer], place: Place, units: float) -> None:
    scale = (rect.width / 2 - MAP_PADDING) / math.hypot(ROOM, ROOM)
    right, down = from_floor(place)
    at = rect.centerx + right * scale, rect.centery + down * scale
    ui.draw(Emblem(layers, units * scale), at)


def pointers(
    ui: Ui, layout: Layout, camera: Camera, wizard: Place, guardians: Sequence[Place], rune: bool
) -> None:
    """Point from the edge of the clearing to each guardian, and the rune, that is out of sight."""
    goals: list[tuple[Place, Sequence[Layer]]] = [(place, art.GUARDIAN) for place in guardians]
    goals += [(RUNE, art.RUNE)] if rune else []
    edge = layout.clearing.inflate(-2 * POINTER_INSET, -2 * POINTER_INSET)
    taken = [Vector2(on_screen(camera, (wizard[0], CHEST_HEIGHT, wizard[1])))]
    for (x, z), layers in goals:
        target = on_screen(camera, (x, TARGET_HEIGHT, z))
        if _is_in_sight(target, TARGET_RADIUS * camera.scale, layout):
            continue
        badge = Vector2(FRect(target, (0, 0)).clamp(edge).topleft)
        # A goal that is out of sight is never within the edge, but the window may be tiny.
        way = (target - badge or Vector2(0, -1)).normalize()
        while any(badge.distance_to(other) < POINTER_SPACING for other in taken):
            badge -= way * POINTER_SPACING / 4  # it queues up behind a badge, or the wizard
        taken.append(badge)
        angle = ARROW_STEP * round(way.as_polar()[1] / ARROW_STEP)
        tip = badge + way * ARROW_REACH
        ui.draw(Emblem(art.ARROW, ARROW_SIZE, angle), (tip.x, tip.y))
        ui.draw(Emblem(art.BADGE, BADGE_SIZE), (badge.x, badge.y))
        ui.draw(Emblem(layers, EMBLEM_SIZE), (badge.x, badge.y))


def _is_in_sight(target: Point, radius: float, layout: Layout) -> bool:
    """Return whether it is all on the screen, and the HUD leaves some of it uncovered."""
    x, y = target
    probes = (x, y), (x - radius, y), (x + radius, y), (x, y - radius)
    on_show = layout.screen.inflate(-2 * radius, -2 * radius).collidepoint(target)
    return on_show and not all(map(layout.covers, probes))
