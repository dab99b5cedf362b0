"""Specks of light, and the bursts that they are thrown in."""

import math

from engine.particles import BurstStyle
from engine.render import Mesh, shapes

EMBER_COLOURS = "#fff0b0", "#ffc23a", "#ff8a1e", "#ff5414"


def luminous(mesh: Mesh, colour: str = "#ffffff") -> Mesh:
    """It gives its own light, and takes none."""
    return mesh.painted("#000000", emissive=colour)


def diamond(radius: float) -> Mesh:
    """Flat, and facing the camera."""
    return luminous(shapes.disc(radius, 4).turned(x=math.pi / 4, y=math.pi / 4))


SPARK = diamond(0.045)
_SPECK = luminous(shapes.lathe([(0, -0.07), (0.055, 0.04), (0, 0.04)], 3))
_SHARD = shapes.lathe([(0, -0.13), (0.13, 0.08), (0, 0.08)], 3, smooth=False)

HIT = BurstStyle(_SPECK, EMBER_COLOURS, 12, (4, 2.5, 4), 0.5, (0, 2.5, 0), floor=0.03)
EMBERS = BurstStyle(_SPECK, EMBER_COLOURS, 22, (2.6, 1.6, 2.6), 1.5, (0, 1.6, 0), gravity=-2.2)
SHARDS = BurstStyle(
    _SHARD, ("#8e2b2b", "#6c2022", "#a8453a"), 10, (3, 2, 3), 1.1, (0, 3.5, 0), 16, floor=0.06
)
POTION = BurstStyle(
    _SPECK, ("#ff6a7a", "#ffd0d6", "#ffffff"), 20, (1, 0.8, 1), 1.1, (0, 1, 0), gravity=-3
)
AWAKENING = BurstStyle(
    _SPECK, ("#5fc0ff", "#c8f0ff", "#ffffff"), 26, (2, 2, 2), 1.6, (0, 3, 0), gravity=-1.5
)
