"""The pale pink pedestal, and the mint base that rocks on it under the tower."""

import math

import numpy as np
from pygame import Vector2

from engine import Mesh, join, rgb, shapes

Radii = tuple[float, float]  # of an oval, along x and z

PINK = "#f5c6d4"
SHADED_PINK = "#e3aac2"
GREEN = "#9fdfc4"
SHADED_GREEN = "#68baa0"
WALL_TONE = 1.15  # as for a block's sides
RIM_TONE = 0.75
SHADOW_SIDES = 12
PEDESTAL_RADIUS = 4.5  # units
BASE_RADIUS = 2.2  # units
FLOOR = -0.65  # units from the base's top down to the pedestal's
CLEARANCE = 2.5  # units more, times the square of the sine of the lean
BASE_DEPTH = 0.125  # units, before its wall is let down to the floor
FAR_SIDE = np.array([-0.37, 0, -0.93])  # the level direction away from the eye
LIFT = 0.004  # units between a shadow and the surface that it lies on


def _plinth(radius: float, depth: float, bevel: float, sides: int, colour: str) -> Mesh:
    """A cylinder with a rounded rim, whose top is at y = 0."""
    profile = [(radius + bevel, -depth), (radius + bevel, -0.8 * bevel), (radius, 0)]
    wall = shapes.lathe(profile, sides)
    wall = wall.without(FAR_SIDE @ wall.positions > 0.45 * radius)
    is_wall = np.abs(wall.normals[1]) < 1e-6
    wall = wall.painted(rgb(colour) ** np.where(is_wall, WALL_TONE, RIM_TONE))
    return join([shapes.disc(radius, sides).painted(colour), wall])


def _shadow_round(inner: Radii, outer: Radii, surface: str, shade: str) -> Mesh:
    """An ambient shadow round something's foot: a solid ring that fades into the surface."""
    ring = shapes.lathe([(2, 0), (1, 0)], SHADOW_SIDES)
    ring = ring.without(FAR_SIDE @ ring.positions > 0.7)
    x, _, z = ring.positions
    outness = np.hypot(x, z) - 1
    across, deep = np.array(inner)[:, None] + np.subtract(outer, inner)[:, None] * outness
    positions = np.stack([x * across, 0 * x, z * deep]) / (1 + outness)
    colours = rgb(shade) + (rgb(surface) - rgb(shade)) * outness
    return ring.reshaped(positions).painted(colours).moved(y=LIFT)


_PEDESTAL = _plinth(PEDESTAL_RADIUS, 0.75, 0.2, 36, PINK)
_BASE_SHADOW = _shadow_round((1.85, 2.1), (3.2, 3.2), PINK, SHADED_PINK)
_TOWER_SHADOW = _shadow_round((1.75, 0.2), (2.17, 1.5), GREEN, SHADED_GREEN)
# The base lies just clear of the tower's foot, since surfaces that intersect are slow to draw.
_BASE = join([_plinth(BASE_RADIUS, BASE_DEPTH, 0.12, 26, GREEN), _TOWER_SHADOW]).moved(y=-2 * LIFT)
_BASE_RIM = np.flatnonzero(_BASE.positions[1] == _BASE.positions[1].min())


def floor_under(lean: float) -> float:
    """The y of the pedestal's top, low enough that a base leaning this far does not dip into it."""
    return FLOOR - CLEARANCE * math.sin(math.radians(lean)) ** 2


def pedestal(foot: Vector2, lean: float, floor: float, slide: float = 0.0) -> list[Mesh]:
    """Both cylinders, under a tower whose foot rests at `foot`, `-floor` units above the larger.

    The base leans by `lean` degrees, and has been pushed `slide` units to the right.
    """
    base = _BASE.turned(z=-math.radians(lean))
    positions = base.positions + np.array([[foot.x + slide], [foot.y], [0]], np.float32)
    positions[1, _BASE_RIM] = foot.y + floor + LIFT  # the top tilts, but the wall stands upright
    return [
        _PEDESTAL.moved(foot.x, foot.y + floor),
        _BASE_SHADOW.moved(foot.x + slide, foot.y + floor),
        base.reshaped(positions),
    ]
