"""The fixed orthographic camera, and how it tracks the wizard."""

import math
from functools import lru_cache

from pygame import FRect

from engine import Camera, clamp
from runehold.rules import BOUNDS, Place, from_floor

Vector = tuple[float, float, float]
Point = tuple[float, float]

DISTANCE = 30  # units from the eye to the middle of the room
EYE = DISTANCE / 2, DISTANCE / math.sqrt(2), DISTANCE / 2  # 45° round and 45° up
FORESHORTENING = math.sqrt(0.5)  # how long a unit of height, or of floor toward the eye, looks
UNITS_ACROSS = 11  # the screen's shorter side
SHORT_SCREEN = 500  # pixels; a phone on its side is less tall than this
UNITS_ALONG_SHORT_SCREEN = 24  # enough for the guardians to clear the panels at the start

CHEST_HEIGHT = 0.9  # units; this point of the wizard is the one that is tracked
ELBOW_ROOM = 0.95  # units kept between that point and the HUD
OUTLOOK = 3.4  # units of view wanted above and below it, which shows the guardians at the start
LEAN_START = 1.2  # units from the middle of the room, within which he stays centred
LEAN_END = BOUNDS * math.sqrt(2)  # units from the middle to a corner
LEAN_CURVE = 1.3  # an exponent above 1, so that the lean sets in gently
MOST_LEAN_ACROSS = 4.4  # units that he stands off centre in a side corner
MOST_LEAN_DOWN = 3.0  # and in the near or the far corner


@lru_cache(maxsize=4)
def camera_for(size: tuple[int, int]) -> Camera:
    """Return the camera for a screen of this size, looking at the middle of the room."""
    width, height = size
    scale = min(size) / UNITS_ACROSS
    if height < min(width, SHORT_SCREEN):
        scale = min(scale, width / UNITS_ALONG_SHORT_SCREEN)
    # A whole scale survives small changes of size and many turns, so the room is not baked again.
    scale = max(math.floor(scale), 1)
    return Camera(EYE, (0, 0, 0), scale, (width / 2, height / 2), orthographic=True)


def flatten(point: Vector) -> Point:
    """Return how many units right of and below the room's middle a point appears.

    The camera never turns, so this is all of its projection, and much quicker than numpy for
    one point.
    """
    x, y, z = point
    return (x - z) * FORESHORTENING, (x + z) / 2 - y * FORESHORTENING


def on_screen(camera: Camera, point: Vector) -> Point:
    """Return where a point appears, in the camera's pixels."""
    right, down = flatten(point)
    return camera.centre[0] + right * camera.scale, camera.centre[1] + down * camera.scale


def tracking(camera: Camera, wizard: Place, clearing: FRect) -> Camera:
    """Slide the camera to follow the wizard, leaning toward the middle as he nears a wall.

    He stays within `clearing`, the part of the screen that the HUD leaves free.
    """
    scale = camera.scale
    room = clearing.inflate(
        -min(2 * ELBOW_ROOM * scale, clearing.width), -min(2 * ELBOW_ROOM * scale, clearing.height)
    )
    across, down = from_floor(wizard)
    x = _leaning(camera.centre[0], across, MOST_LEAN_ACROSS * scale, room.left, room.right)
    # On a cramped screen he stands off centre. The view above him matters more than that below.
    outlook = OUTLOOK * scale
    level = max(min(camera.centre[1], clearing.bottom - outlook), clearing.top + outlook)
    y = _leaning(level, down, MOST_LEAN_DOWN * scale, room.top, room.bottom)
    chest = flatten((wizard[0], CHEST_HEIGHT, wizard[1]))
    return camera.centred(x - chest[0] * scale, y - chest[1] * scale)


def _leaning(centre: float, offset: float, most: float, low: float, high: float) -> float:
    """Return the wizard's pixel along one axis, when he is `offset` units from the middle."""
    home = clamp(centre, low, high)
    farthest = clamp(home + math.copysign(most, offset), low, high)
    progress = clamp((abs(offset) - LEAN_START) / (LEAN_END - LEAN_START))
    return home + (farthest - home) * math.pow(progress, LEAN_CURVE)
