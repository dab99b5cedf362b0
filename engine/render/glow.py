"""Glows: soft discs of light, added on top of the picture."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame

from engine.arrays import Array, pick
from engine.colour import Colour, rgb
from engine.render.camera import Camera
from engine.render.mesh import Vector

# Sizes and strengths are rounded, so that a pulsing glow reuses a few cached pictures.
SIZES_AN_OCTAVE = 6
STRENGTHS = 32
MAX_RADIUS = 1024

Placed = tuple[pygame.Surface, pygame.Rect]


@dataclass(frozen=True)
class Glow:
    """Nothing hides a glow. It costs by its area, so bake the large ones into the scenery."""

    position: Vector
    radius: float
    colour: Colour
    strength: float = 1.0
    squash: float = 1.0  # height over width, for a pool of light on a floor

    def placed(self, camera: Camera) -> Placed | None:
        x, y, scale = camera.locate(self.position)
        radius, strength = min(self.radius * scale, MAX_RADIUS), round(self.strength * STRENGTHS)
        if radius < 1 or strength <= 0:
            return None
        radius = 2 ** (round(math.log2(radius) * SIZES_AN_OCTAVE) / SIZES_AN_OCTAVE)
        picture = _picture(round(radius), math.ceil(radius * self.squash), self.colour, strength)
        return picture, picture.get_rect(center=(round(x), round(y)))


def place(glows: Iterable[Glow], camera: Camera) -> list[Placed]:
    return [placed for glow in glows if (placed := glow.placed(camera))]


@lru_cache(maxsize=96)
def _picture(across: int, down: int, colour: Colour, strength: int) -> pygame.Surface:
    picture = pygame.Surface((2 * across, 2 * down), 0, 32)
    levels = np.minimum(rgb(colour) * np.arange(256) * strength / STRENGTHS, 255).astype(np.uint32)
    palette = (levels << np.array(picture.get_shifts()[:3], np.uint32)[:, None]).sum(
        axis=0, dtype=np.uint32
    )
    pygame.surfarray.pixels2d(picture).T[:] = pick(palette, _falloff(across, down))
    return picture


@lru_cache(maxsize=32)
def _falloff(across: int, down: int) -> Array:
    """255 at the centre, easing to 0 at the rim."""
    x, y = (np.linspace(-1, 1, 2 * half, dtype=np.float32) ** 2 for half in (across, down))
    squared = x + y[:, None]
    falloff: Array = (255 * np.maximum(1 - squared, 0) ** 2 / (1 + 5 * squared)).astype(np.uint8)
    return falloff
