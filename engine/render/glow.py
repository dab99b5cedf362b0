"""Glows: soft discs of light, added on top of the picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame

from ..base.arrays import Array
from ..base.colour import Colour, rgb
from .camera import NEAR, Camera
from .mesh import Vector

# Sizes and strengths are rounded, so that a pulsing glow reuses a few cached pictures.
SIZES_AN_OCTAVE = 6
STRENGTHS = 32
MAX_RADIUS = 1024
CREST = 0.85  # how far out a hollow glow is brightest

Placed = tuple[pygame.Surface, pygame.Rect]


@dataclass(frozen=True)
class Glow:
    """Nothing hides a glow. It costs by its area, so bake the large ones into the scenery."""

    position: Vector
    radius: float
    colour: Colour
    strength: float = 1.0
    squash: float = 1.0  # height over width, for a pool of light on a floor
    hollow: bool = False  # a ring in place of a disc
    on_top: bool = False  # nothing hides it, which is also cheaper


def place(glows: Sequence[Glow], camera: Camera, *, negative: bool = False) -> list[Placed]:
    """The picture of each glow that shows, and where it goes. A negative is for multiplying by."""
    if not glows:
        return []
    view = camera.to_view(np.array([glow.position for glow in glows]).T)
    depths = view[2].tolist()
    np.maximum(view[2], NEAR, out=view[2])
    xs, ys, _ = camera.to_screen(view)
    placed = []
    for glow, x, y, depth in zip(glows, xs.tolist(), ys.tolist(), depths, strict=True):
        scale = 0 if depth < NEAR else camera.scale / (1 if camera.orthographic else depth)
        radius, strength = min(glow.radius * scale, MAX_RADIUS), round(glow.strength * STRENGTHS)
        if radius >= 1 and strength > 0:
            radius = 2 ** (round(math.log2(radius) * SIZES_AN_OCTAVE) / SIZES_AN_OCTAVE)
            shape = round(radius), math.ceil(radius * glow.squash), glow.hollow
            picture = _picture(shape, glow.colour, strength, negative)
            placed.append((picture, picture.get_rect(center=(round(x), round(y)))))
    return placed


@lru_cache(maxsize=96)
def _picture(
    shape: tuple[int, int, bool], colour: Colour, strength: int, negative: bool
) -> pygame.Surface:
    across, down, _ = shape
    picture = pygame.Surface((2 * across, 2 * down), 0, 32)
    levels = np.minimum(rgb(colour) * np.arange(256) * strength / STRENGTHS, 255).astype(np.uint32)
    levels = 255 - levels if negative else levels
    shifts = np.array(picture.get_shifts()[:3], np.uint32)[:, None]
    palette = (levels << shifts).sum(axis=0, dtype=np.uint32)
    pixels = pygame.surfarray.pixels2d(picture).T
    pixels[down:, across:] = quarter = palette[_falloff(*shape)]
    pixels[down:, :across] = quarter[:, ::-1]
    pixels[:down] = pixels[down:][::-1]
    return picture


@lru_cache(maxsize=32)
def _falloff(across: int, down: int, hollow: bool) -> Array:
    """The lower right quarter: 255 where it is brightest, easing to 0 at the rim."""
    x, y = (((np.arange(half, dtype=np.float32) + 0.5) / half) ** 2 for half in (across, down))
    squared = x + y[:, None]
    if hollow:
        inner, outer = squared / CREST**2, np.maximum(1 - squared, 0) / (1 - CREST**2)
        light = np.minimum(inner * inner, outer) ** 2
    else:
        light = np.maximum(1 - squared, 0) ** 2 / (1 + 5 * squared)
    levels: Array = (255 * light).astype(np.uint8)
    return levels
