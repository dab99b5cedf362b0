"""Where the crypt is seen from, and what lights it."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine.base.arrays import Array
from engine.base.colour import Colour
from engine.base.events import Size
from engine.base.motion import clamp
from engine.render import Camera, Directional, Fog, Glow, Hemisphere, Lighting, PointLight
from engine.render.mesh import Vector
from runehold.rules import BRAZIERS, RUNE, Place

CHARCOAL, CREAM, FIRELIGHT, DEEP_BLUE = "#101114", "#ffe6c0", "#ffa858", "#1858ff"
# What a lamp of each colour adds to a figure right beside it. Gentle, so that faces stay readable.
TINTS: dict[Colour, Vector] = {
    FIRELIGHT: (0.6, 0.28, 0),
    DEEP_BLUE: (-0.1, 0.35, 0.9),
    CREAM: (0.25, 0.22, 0.15),
}
DISTANCE = 30
EYE = DISTANCE / 2, DISTANCE / math.sqrt(2), DISTANCE / 2  # 45° round and 45° up
FLOOR_SQUASH = math.sqrt(0.5)  # a circle on the floor is this much lower than it is wide
FADE_STEPS = 5
UNITS_ACROSS = 11
SHORT_SCREEN, UNITS_ALONG_SHORT_SCREEN = 500, 24  # enough to clear the panels at the start

FOG = Fog(CHARCOAL, DISTANCE - 1, DISTANCE + 20)
LAMPS = (
    *(PointLight((x, 2.0, z), FIRELIGHT, 2.7, 6.8) for x, z in BRAZIERS),
    PointLight((RUNE[0], 1.3, RUNE[1]), DEEP_BLUE, 6.5, 4.6),
    PointLight((0.6, 4.5, 0.6), CREAM, 1.5, 9.5),
)
ROOM_LIGHTING = Lighting(
    (Hemisphere("#8e9cc8", "#585070", 0.4), Directional((-0.1, 0.6, 0.75), CREAM, 0.24), *LAMPS),
    FOG,
)
# What moves is tinted by `tint_at` instead, which spares every corner six lamps a frame.
FIGURE_LIGHTING = Lighting(
    (Hemisphere("#d8d4e8", "#5a4448", 0.62), Directional((-0.1, 0.6, 0.8), CREAM, 0.7)),
    replace(FOG, end=2 * DISTANCE + 10),  # thinner, so that far fires stay bright
)


@lru_cache(maxsize=4)
def camera_for(size: Size) -> Camera:
    width, height = size
    scale = min(size) / UNITS_ACROSS
    if height < min(width, SHORT_SCREEN):
        scale = min(scale, width / UNITS_ALONG_SHORT_SCREEN)
    return Camera(EYE, (0, 0, 0), scale, (width / 2, height / 2), orthographic=True)


def fading(progress: float) -> float:
    """From 1 down to 0 in a few steps, since each strength of a glow is another cached picture."""
    return math.ceil(clamp(1 - progress) * FADE_STEPS) / FADE_STEPS


def shadow_at(place: Place, radius: float, depth: float) -> Glow:
    return Glow((place[0], 0, place[1]), radius, "#ffffff", depth, FLOOR_SQUASH)


_LAMP_PLACES = np.array([lamp.position[::2] for lamp in LAMPS])
_LAMP_REACHES = np.array([lamp.reach for lamp in LAMPS])
_LAMP_TINTS = np.array([TINTS[lamp.colour] for lamp in LAMPS])


def tint_at(place: Place) -> Array:
    """The tint that the lamps give a figure standing there, as (1, 3)."""
    nearness = np.maximum(1 - np.hypot(*(_LAMP_PLACES - place).T) / _LAMP_REACHES, 0)
    tint: Array = 0.76 + (nearness**2)[None] @ _LAMP_TINTS
    return tint
