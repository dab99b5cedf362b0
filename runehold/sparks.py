"""Specks of light, and the bursts that they are thrown in."""

import math

from engine.particles import BurstStyle
from engine.render import Mesh, shapes

EMBER_COLOURS = "#fff0b0", "#ffc23a", "#ff8a1e", "#ff5414"
POTION_COLOURS = "#ff5068", "#ff9aa8", "#ffffff"
RUNE_COLOURS = "#5fc0ff", "#c8f0ff", "#ffffff"
SHARD_COLOURS = "#8e2b2b", "#6c2022", "#a8453a"


def luminous(mesh: Mesh, colour: str = "#ffffff") -> Mesh:
    """It gives its own light, and takes none."""
    return mesh.painted("#000000", emissive=colour)


def dot(radius: float, sides: int = 4) -> Mesh:
    """Flat, and facing the camera."""
    return luminous(shapes.disc(radius, sides).turned(x=math.pi / 4, y=math.pi / 4))


SPARK = dot(0.045)
_SPECK = luminous(shapes.lathe([(0, -0.07), (0.055, 0.04), (0, 0.04)], 3))
_GLINT = _SPECK.scaled(1.4, 1.4, 1.4)
_SHARD = shapes.lathe([(0, -0.2), (0.19, 0.1), (0, 0.1)], 3, smooth=False)

HIT = BurstStyle(_SPECK, EMBER_COLOURS, 12, (4, 2.5, 4), 0.5, (0, 2.5, 0), floor=0.03)
EMBERS = BurstStyle(_SPECK, EMBER_COLOURS, 22, (2.6, 1.6, 2.6), 1.5, (0, 1.6, 0), gravity=-2.2)
SHARDS = BurstStyle(_SHARD, SHARD_COLOURS, 10, (4, 2, 4), 1.1, (0, 3.5, 0), 16, floor=0.06)
POTION = BurstStyle(_GLINT, POTION_COLOURS, 24, (2, 0.8, 2), 1.1, (0, 1, 0), gravity=-3)
AWAKENING = BurstStyle(_GLINT, RUNE_COLOURS, 26, (2, 2, 2), 1.6, (0, 3, 0), gravity=-1.5)
