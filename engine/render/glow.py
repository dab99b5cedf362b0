"""Glows: soft discs of light that are added to the picture, or of shade that darken it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
import pygame

from ..base.arrays import Array
from ..base.cache import MEGABYTE, ByteCache
from ..base.colour import Colour, Levels, levels, rgb
from .camera import NEAR, Camera, Position

# Sizes and strengths are rounded, so that a pulsing glow reuses a few pictures.
SIZES_AN_OCTAVE = 6
STRENGTH_STEPS = 32  # from 0 to 1
MAX_RADIUS = 1024  # pixels
PICTURES_CAPACITY = 24 * MEGABYTE
FALLOFFS_CAPACITY = 2 * MEGABYTE
CREST = 0.85  # of the radius, where a hollow glow is brightest
# How far behind a surface the centre may be, as a share of the radius, before that surface hides
# it. A glow shows on the lamp that it is in, but a shadow stays off the thing that stands on it.
GLOW_CORE = 0.2
SHADOW_CORE = 0.03


@dataclass(frozen=True)
class Glow:
    """A soft disc of light that faces the camera. Solid meshes in front of it hide it.

    Its cost follows its area, so bake large ones into the scenery. Its strength and size may
    change freely. Among `Scene.shadows` it darkens instead, by its colour and strength.
    """

    position: Position  # of its centre
    radius: float = 1.0  # units
    colour: Colour = "#ffffff"  # at its brightest
    strength: float = 1.0  # multiplies the colour
    squash: float = 1.0  # height over width, for a pool of light on a floor
    hollow: bool = False  # a ring in place of a disc
    on_top: bool = False  # nothing hides it, which is also cheaper


class PlacedGlow(NamedTuple):
    """A glow on the screen."""

    picture: pygame.Surface
    rect: pygame.Rect
    on_top: bool
    # Its exact x and y, then the depths of its front, of its core's front and of its back.
    ball: tuple[float, ...]


_Shape = tuple[int, int, bool]  # half the width and half the height in pixels, and whether hollow


_pictures: ByteCache[object, pygame.Surface] = ByteCache(
    PICTURES_CAPACITY, lambda picture: picture.get_pitch() * picture.height
)
_falloffs: ByteCache[_Shape, Array] = ByteCache(FALLOFFS_CAPACITY, lambda array: array.nbytes)


def place(
    glows: Sequence[Glow], camera: Camera, area: pygame.Rect | None = None, *, shade: bool = False
) -> list[PlacedGlow]:
    """Place the glows that show in an area, or anywhere. Pictures of `shade` are to multiply by."""
    if not glows:
        return []
    view = camera.to_view(np.array([glow.position for glow in glows], float).T)
    depths = view[2].tolist()
    np.maximum(view[2], NEAR, out=view[2])
    xs, ys, _ = camera.to_screen(view)

    placed = []
    for glow, x, y, depth in zip(glows, xs.tolist(), ys.tolist(), depths, strict=True):
        strength = round(glow.strength * STRENGTH_STEPS)
        if depth < NEAR or strength <= 0 or glow.squash <= 0:
            continue
        radius = glow.radius * camera.scale / (1 if camera.orthographic else depth)
        if radius < 1:
            continue
        width, height = _half_sides(round(math.log2(radius) * SIZES_AN_OCTAVE), glow.squash)
        rect = pygame.FRect(round(x) - width, round(y) - height, 2 * width, 2 * height)
        if area is None or rect.colliderect(area):
            key = (width, height, glow.hollow), levels(glow.colour), strength, shade
            picture = _pictures.get(key, partial(_paint, *key))
            core = glow.radius * (SHADOW_CORE if shade else GLOW_CORE)
            ball = x, y, depth - glow.radius, depth - core, depth + glow.radius
            placed.append(PlacedGlow(picture, pygame.Rect(rect), glow.on_top, ball))
    return placed


@lru_cache(maxsize=256)
def _half_sides(size: int, squash: float) -> tuple[int, int]:
    """Return half the width and height, in pixels, of a glow of the nth size."""
    radius = min(2 ** (size / SIZES_AN_OCTAVE), MAX_RADIUS)
    return round(radius), math.ceil(min(radius * squash, MAX_RADIUS))


def _paint(shape: _Shape, colour: Levels, strength: int, shade: bool) -> pygame.Surface:
    """Colour one quarter of the falloff through a palette, and mirror it into the other three."""
    width, height, _ = shape
    picture = pygame.Surface((2 * width, 2 * height), 0, 32)
    light = rgb(colour) * np.arange(256) * strength / STRENGTH_STEPS
    channels = np.minimum(light, 255).astype(np.uint32)
    channels = 255 - channels if shade else channels
    shifts = np.array(picture.get_shifts()[:3], np.uint32)[:, None]
    palette = (channels << shifts).sum(axis=0, dtype=np.uint32)

    quarter = palette.take(_falloffs.get(shape, partial(_falloff, shape)), mode="wrap")
    pixels = pygame.surfarray.pixels2d(picture).T
    pixels[height:, width:] = quarter
    pixels[height:, :width] = quarter[:, ::-1]
    pixels[:height] = pixels[height:][::-1]
    return picture


def _falloff(shape: _Shape) -> Array:
    """Return the lower right quarter: 255 where it is brightest, easing to 0 at the rim."""
    width, height, hollow = shape
    x, y = (((np.arange(half, dtype=np.float32) + 0.5) / half) ** 2 for half in (width, height))
    squared = x + y[:, None]  # the distance from the centre, where the rim is at 1
    if hollow:
        inner, outer = squared / CREST**2, np.maximum(1 - squared, 0) / (1 - CREST**2)
        light = np.minimum(inner * inner, outer) ** 2
    else:
        light = np.maximum(1 - squared, 0) ** 2 / (1 + 5 * squared)
    quarter: Array = (255 * light).astype(np.uint8)
    return quarter
