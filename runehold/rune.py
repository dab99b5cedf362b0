"""The blue rune: its carving, which is scenery, and the light that plays over it."""

import math
from random import Random

import numpy as np

from engine.base.arrays import Array
from engine.base.colour import rgb
from engine.render import Glow, Mesh, join, shapes
from runehold.lights import FLOOR_SQUASH
from runehold.masonry import chances, strokes
from runehold.rules import RUNE, RUNE_RADIUS
from runehold.sparks import SPARK, luminous

CENTRE = RUNE[0], 0.05, RUNE[1]
HALO = Glow(CENTRE, 2.7, "#2a86ff", 0.36, FLOOR_SQUASH)
LINES, BRIGHT_LINES = "#6fd0ff", "#e4f8ff"
EIGHTH = math.tau / 8
MOTES, BEAM_HEIGHT = 10, 3.0
# Letters as pen strokes in a box from -1 to 1, one for each side of the octagon.
LETTERS = (
    ((0, -1, 0, 1), (0, 0, -0.8, -0.9), (0, 0, 0.8, -0.9)),
    ((-0.5, -1, -0.5, 1), (-0.5, -0.6, 0.6, 0), (0.6, 0, -0.5, 0.6)),
    ((0, -1, 0, 1), (0, -1, -0.8, -0.1), (0, -1, 0.8, -0.1)),
    ((-0.7, -1, 0.7, 1), (0.7, -1, -0.7, 1)),
)


def _corners(radius: float, turn: int = 0) -> Array:
    angles = (np.arange(8) + turn + 0.5) * EIGHTH
    return np.stack([radius * np.sin(angles), radius * np.cos(angles)], axis=1)


def _octagon(radius: float, width: float, skip: int = 1) -> Mesh:
    """Joining every second or third corner makes a star."""
    return strokes(_corners(radius), _corners(radius, skip), width)


_STAR = luminous(_octagon(0.56, 0.035, skip=2), BRIGHT_LINES)
_MOTE = luminous(SPARK, "#a8e4ff")
_MOTE_LUCK = chances(Random(8), 3, MOTES)
_WALL = shapes.lathe([(RUNE_RADIUS, 0), (RUNE_RADIUS, 1)], 8).turned(y=EIGHTH / 2)
_BEAM = _WALL.painted(emissive=rgb("#2c7cd8") * (1 - _WALL.positions[1]), opacity=0)


def carving() -> Mesh:
    kerb = shapes.lathe([(1.36, -0.03), (1.3, 0.02), (1.1, 0.02), (1.07, -0.01)], 8, smooth=False)
    bed = shapes.lathe([(1.08, -0.01), (0, -0.01)], 8)
    depth = 1 - np.hypot(bed.positions[0], bed.positions[2]) / 2
    slab = [kerb.painted("#4c4a44"), bed.painted("#04060c", emissive=rgb("#0a2a70") * depth)]
    script = []
    for side in range(8):
        pen = np.array(LETTERS[side % len(LETTERS)]) * 0.085
        script.append(strokes(pen[:, :2], pen[:, 2:], 0.028).moved(z=0.745).turned(y=side * EIGHTH))
    lines = luminous(join([_octagon(RUNE_RADIUS, 0.075), _octagon(0.63, 0.03), *script]), LINES)
    shadow = shapes.soft_shadow(1.9, 0.9).moved(y=-CENTRE[1])
    return join([shadow, join(slab).turned(y=EIGHTH / 2), lines]).moved(*CENTRE)


def magic(time: float, power: float) -> list[Mesh]:
    """`power` goes from 0, asleep, to 1, once the quest is complete."""
    start, pace, bearing = _MOTE_LUCK
    age = (start + time * (0.3 + 0.1 * pace)) % 1
    angle = math.pi * bearing + 1.5 * age
    places = np.array([0.8 * np.sin(angle), age * (1.4 + power), 0.8 * np.cos(angle)]).T + CENTRE
    meshes = [
        _MOTE.copies(places, None, (1 + power / 2) * np.sin(math.pi * age)),
        _STAR.turned(y=0.3 * time).moved(*CENTRE),
    ]
    if power:
        meshes.append(_BEAM.scaled(1, BEAM_HEIGHT * power, 1).moved(*CENTRE))
    return meshes


def glow(time: float, power: float) -> Glow:
    strength = 0.22 + 0.09 * math.sin(2.2 * time) + 0.35 * power
    return Glow(CENTRE, 1.6, "#48a8ff", strength, FLOOR_SQUASH)
