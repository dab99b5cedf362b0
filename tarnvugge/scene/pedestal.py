"""The pale pink pedestal, and the mint base that rocks on it under the tower."""

import math

import numpy as np
from pygame import Vector2

from engine import Mesh, join, rgb, shapes
from tarnvugge.scene.palette import SHADE

PINK = "#f5c6d4"
GREEN = "#9fdfc4"
PEDESTAL_RADIUS = 4.5  # units
BASE_RADIUS = 2.2  # units
FLOOR = -0.65  # units from the base's top down to the pedestal's
BASE_DEPTH = 2.5  # units; deep enough to reach the floor however far the base rocks
FAR_SIDE = np.array([-0.37, 0, -0.93])  # the level direction away from the eye
LIFT = 0.004  # units between a shadow and the surface that it lies on


def _plinth(radius: float, depth: float, bevel: float, sides: int, colour: str) -> Mesh:
    """A cylinder with a rounded rim, whose top is at y = 0."""
    profile = [(radius + bevel, -depth), (radius + bevel, -0.8 * bevel), (radius, 0)]
    wall = shapes.lathe(profile, sides)
    wall = wall.without(FAR_SIDE @ wall.positions > 0.45 * radius)
    return join([shapes.disc(radius, sides), wall]).painted(colour)


def _laid_on(shadow: Mesh, surface: str) -> Mesh:
    """A see-through shadow as solid polygons, with the colour of the surface mixed in."""
    colours = rgb(surface) + (shadow.colours - rgb(surface)) * shadow.opacities
    return shadow.painted(colours, opacity=1).moved(y=LIFT)


_PEDESTAL = _plinth(PEDESTAL_RADIUS, 1.0, 0.2, 40, PINK).moved(y=FLOOR)
_BASE_SHADOW = _laid_on(shapes.soft_shadow(3.5, 0.42, SHADE, 10), PINK).moved(y=FLOOR)
_TOWER_SHADOW = _laid_on(shapes.soft_shadow(1, 0.5, "#3f7d73", 8).scaled(2.18, 1, 1.45), GREEN)
_BASE = join([_plinth(BASE_RADIUS, BASE_DEPTH, 0.12, 28, GREEN), _TOWER_SHADOW])
_BASE_RIM = np.flatnonzero(_BASE.positions[1] == -BASE_DEPTH)


def pedestal(foot: Vector2, lean: float, slide: float = 0.0) -> list[Mesh]:
    """Both cylinders, under a tower whose foot rests at `foot`.

    The base leans by `lean` degrees, and has been pushed `slide` units to the right.
    """
    turn = -math.radians(lean)
    # The wall ends just inside the floor, so that it never pokes out beneath the pedestal.
    positions = _BASE.positions.copy()
    floor = (FLOOR - 0.02 - positions[0, _BASE_RIM] * math.sin(turn)) / math.cos(turn)
    positions[1, _BASE_RIM] = np.minimum(floor, -0.1)
    base = _BASE.reshaped(positions).turned(z=turn)
    slid = [part.moved(foot.x + slide, foot.y) for part in (base, _BASE_SHADOW)]
    return [_PEDESTAL.moved(foot.x, foot.y), *slid]
