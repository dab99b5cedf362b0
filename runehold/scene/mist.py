"""Wisps of mist that drift over the floor."""

import math

import numpy as np

from engine import rgb
from runehold.scene.impostors import Flat, Look
from runehold.scene.masonry import mottle
from runehold.scene.sparks import veil
from runehold.scene.sprites import Sprite

COLOUR = "#aab4d0"
OPACITY = 0.36  # at the thickest
HAUNTS = (-4.2, -1.0), (-1.6, 3.6), (3.8, -1.6), (-3.4, -3.9), (2.2, 2.4)  # of each wisp
DRIFT = 1.1  # units either side of its haunt, along x and along z
TEXELS = 48, 18  # across and down
TEXEL = 0.11  # units


def wisps(time: float) -> list[Sprite]:
    """Return them, each wandering to and fro across the screen at a pace of its own."""
    sprites = []
    for index, (x, z) in enumerate(HAUNTS):
        drift = DRIFT * math.sin(time * (0.19 + 0.03 * index) + 2 * index)
        sprites.append(Sprite(Look(_wisp, (index,)), (x + drift, 0.2, z - drift)))
    return sprites


def _wisp(shape: int) -> Flat:
    """Return a long, soft oval, torn into streaks."""
    width, height = TEXELS
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    points = np.array([x, 1.6 * y, np.full_like(x, 3 * shape)]).reshape(3, -1)
    streaks = np.clip(0.6 + 0.6 * mottle(points, 1.7).reshape(x.shape), 0, 1)
    oval = np.maximum(1 - x * x - y * y, 0) ** 2
    picture = veil(rgb(COLOUR)[..., None], OPACITY * oval * streaks)
    return Flat(picture, TEXEL, (width / 2, height / 2))
