"""The HUD's own small pictures: the portrait, and the marks for the map and the pointers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from runehold.scene.wizard import FRONT, RESTING, Pose, cell

Outline = tuple[tuple[float, float], ...]  # points within a square from -1 to 1, with y down
Layer = tuple[Outline, str]  # and its colour

FACE = 5, 6, 16, 16  # the part of the wizard's cell that the portrait shows, in texels
OVERSAMPLING = 3  # an emblem is drawn this many times too large and reduced, to smooth its edges


class Portrait(NamedTuple):
    """The wizard's face, enlarged without blur."""

    size: float

    def render(self, density: float) -> pygame.Surface:
        side = max(round(self.size * density), 1)
        face = cell(Pose(FRONT, RESTING[0])).subsurface(FACE)
        return pygame.transform.smoothscale(pygame.transform.scale_by(face, 8), (side, side))


class Emblem(NamedTuple):
    """Flat polygons, one over another, turned clockwise by `angle` degrees."""

    layers: Sequence[Layer]
    size: float
    angle: float = 0

    def render(self, density: float) -> pygame.Surface:
        side = max(round(self.size * density), 1)
        large = pygame.Surface((side * OVERSAMPLING,) * 2, pygame.SRCALPHA)
        # Clear pixels take the outermost colour, or reducing them would darken the edge.
        large.fill((*pygame.Color(self.layers[0][1])[:3], 0))
        half = (large.width - 1) / 2
        for outline, colour in self.layers:
            turned = (pygame.Vector2(point).rotate(self.angle) for point in outline)
            pygame.draw.polygon(
                large, colour, [(half * (x + 1), half * (y + 1)) for x, y in turned]
            )
        return pygame.transform.smoothscale(large, (side, side))


def _regular(sides: int, radius: float, turn: float = 0) -> Outline:
    """Return a regular polygon with a corner at the top, or `turn` of a side further round."""
    angles = (math.tau * (index + turn) / sides for index in range(sides))
    return tuple((radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles)


def _scaled(outline: Outline, factor: float) -> Outline:
    return tuple((x * factor, y * factor) for x, y in outline)


_HALF_BODY = (0, -0.72), (0.42, -0.45), (0.46, 0.15), (0.74, 0.82), (0.3, 1)
_BODY = *_HALF_BODY, *((-x, y) for x, y in reversed(_HALF_BODY))
_HORN = (0.12, -0.5), (0.74, -1), (0.46, -0.2)
_ARROWHEAD = (1, 0), (-0.55, 0.8), (-0.2, 0), (-0.55, -0.8)

# Each has a shape of its own, so that none is told from another by colour alone.
GUARDIAN = (
    (_HORN, "#f0dcb8"),
    (tuple((-x, y) for x, y in _HORN), "#f0dcb8"),
    (_BODY, "#ffb098"),
    (_scaled(_BODY, 0.85), "#b02a28"),
    (tuple((x, y - 0.1) for x, y in _regular(8, 0.32)), "#200606"),
    (tuple((x, y - 0.1) for x, y in _regular(8, 0.21)), "#ffe23a"),
)
RUNE = (
    (_regular(8, 1, 0.5), "#a8e4ff"),
    (_regular(8, 0.76, 0.5), "#1c5cc8"),
    (_regular(4, 0.4), "#e4f8ff"),
)
FIRE = ((_regular(3, 1), "#ff9a30"),)
BLUE_FIRE = ((_regular(3, 1), "#58b8ff"),)
WIZARD = (_regular(16, 1), "#5753a0"), (_regular(16, 0.72), "#ffffff")
BADGE = (_regular(24, 1), "#d0a350"), (_regular(24, 0.9), "#17100bf0")
ARROW = (_ARROWHEAD, "#24160a"), (_scaled(_ARROWHEAD, 0.74), "#ffd468")  # pointing right
FLOOR = (_regular(4, 1), "#b48a42"), (_regular(4, 0.965), "#5c4630c0")
