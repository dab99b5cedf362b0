"""The four braziers: their wooden stands, which are scenery, and their fire."""

import math
from random import Random

import numpy as np

from engine.arrays import Array
from engine.colour import rgb
from engine.render import Glow, Mesh, join, shapes
from engine.render.mesh import POSITION
from runehold.lights import FIRELIGHT, FLOOR_SQUASH
from runehold.masonry import chances
from runehold.rules import BRAZIERS
from runehold.sparks import SPARK

WOOD, IRON, STONE = "#a8672f", "#3c3a42", "#6c6668"
SIDES, RIM = 8, 0.95
POST = (0.2, 0.14), (0.14, 0.56)
BOWL = (0.27, 0.52), (0.47, RIM)
PLACES = np.array([(x, 0, z) for x, z in BRAZIERS], float)
HALOS = tuple(Glow((x, 1.2, z), 2.6, FIRELIGHT, 0.3) for x, z in BRAZIERS)
POOLS = tuple(Glow((x, 0, z), 3.4, "#ffc890", 0.7, FLOOR_SQUASH) for x, z in BRAZIERS)

# Each fire is a tall cone ringed by lesser ones, with a pale heart in front: x, z, size, heat.
TONGUES = np.array(
    [(0, 0, 1, 0), (0.19, -0.15, 0.6, 0), (-0.15, 0.19, 0.66, 0), (0.12, 0.12, 0.62, 1)]
)
SPARKS_EACH, SPARK_RISE = 6, 1.7


def cone(base: str, tip: str, sides: int = 6) -> Mesh:
    """A flame one unit tall, with facets that differ a little in brightness."""
    mesh = shapes.lathe([(0.29, 0), (0, 1)], sides, smooth=False)
    facets = np.resize([1, 0.88], sides).repeat(4)
    return mesh.painted(
        "#000000", emissive=(rgb(base) + (rgb(tip) - rgb(base)) * mesh.positions[1]) * facets
    )


FLAME, HEART = cone("#ffae22", "#ff4a0c"), cone("#fffbd0", "#ffc62e")
_ROOTS = (PLACES[:, None] + np.insert(TONGUES[:, :2], 1, RIM, axis=1)).reshape(-1, 3)
_SIZES, _HOT = np.tile(TONGUES[:, 2], len(PLACES)), np.tile(TONGUES[:, 3] > 0, len(PLACES))
_SPARK_LUCK = chances(Random(2), 3, len(PLACES) * SPARKS_EACH)


def stands() -> Mesh:
    def turned(profile: tuple[tuple[float, float], ...], colour: str, sides: int = SIDES) -> Mesh:
        return shapes.lathe(profile, sides, smooth=False).painted(colour)

    staves = turned(BOWL, WOOD, 2 * SIDES)
    grain = np.tile([1, 0.72, 0.9, 0.62], SIDES // 2).repeat(4)
    # The fire is above the bowl, so its outside is given the light that the floor throws back.
    timber = [
        staves.painted(emissive=rgb("#5a2c10") * grain),
        turned(POST, WOOD).painted(emissive="#2c1508"),
        turned(((0.33, 0.1), (0.3, 0.19), (0.18, 0.24)), WOOD),
    ]
    hoops = [
        turned(((0.33, 0.6), (0.365, 0.67)), IRON, 2 * SIDES),
        turned(((0.47, RIM - 0.08), (0.5, RIM + 0.01), (0.41, RIM + 0.01)), IRON, 2 * SIDES),
    ]
    luck = chances(Random(4), 14, 3)
    heat = np.hstack([rgb("#ff7a1a"), rgb("#7a1c08"), rgb("#3a120a")]).T[np.arange(14) % 3]
    coals = shapes.box(0.13, 0.09, 0.13).painted("#000000", emissive="#ffffff")
    around = np.arange(14) * math.tau / 14
    ring = np.stack([0.32 * np.sin(around), np.full(14, RIM), 0.32 * np.cos(around)], axis=1)
    stand = join(
        [
            shapes.soft_shadow(1.15, 0.72),
            turned(((0.5, 0), (0.46, 0.1), (0, 0.1)), STONE),
            *timber,
            *hoops,
            shapes.disc(0.42, SIDES).moved(y=RIM - 0.01).painted("#000000", emissive="#d8480c"),
            coals.copies(ring, luck * 2, None, heat),
        ]
    )
    return stand.copies(PLACES)


def occluders() -> Mesh:
    bowl = shapes.lathe([BOWL[0], (0.49, RIM - 0.01)], SIDES)
    lid = shapes.disc(0.49, SIDES).moved(y=RIM - 0.01)
    return join([bowl, lid, shapes.lathe(POST, 4)]).copies(PLACES).as_occluder()


def flicker(time: float) -> list[float]:
    """How brightly each one burns, from 0 to 1. No two keep step."""
    return [
        0.5
        + 0.26 * math.sin(time * (6.1 + 0.9 * i) + 2 * i)
        + 0.16 * math.sin(time * (13.7 - 1.1 * i) + i)
        + 0.08 * math.sin(time * 23 + 4 * i)
        for i in range(len(BRAZIERS))
    ]


def fires(time: float) -> list[Mesh]:
    phase = np.arange(len(_ROOTS)) * 2.4
    strength = np.repeat(flicker(time), len(TONGUES))
    heights = 0.92 + 0.3 * strength + 0.14 * np.sin(time * 11 + phase)
    lean = 0.13 * np.sin(time * 5.3 + phase) + 0.06 * np.sin(time * 12.7 + 2 * phase)
    return [
        *(_tongues(mesh, which, heights, lean) for mesh, which in ((FLAME, ~_HOT), (HEART, _HOT))),
        _sparks(time),
    ]


def glows(time: float) -> list[Glow]:
    return [
        Glow((x, RIM + 0.45, z), 1.1, FIRELIGHT, 0.36 + 0.16 * strength)
        for (x, z), strength in zip(BRAZIERS, flicker(time), strict=True)
    ]


def _tongues(flame: Mesh, which: Array, heights: Array, lean: Array) -> Mesh:
    """Rooted in the coals, while their tips stretch and sway."""
    mesh = flame.copies(_ROOTS[which], None, _SIZES[which])
    height, sway = (each[which].repeat(len(flame.positions[0])) for each in (heights - 1, lean))
    corners = mesh.corners.copy()
    corners[POSITION] += np.array([sway, height, -sway]) * (mesh.positions[1] - RIM)
    return Mesh(corners, mesh.sizes)


def _sparks(time: float) -> Mesh:
    start, pace, curl = _SPARK_LUCK
    age = (start + time * (0.55 + 0.2 * pace)) % 1
    drift = (0.12 + 0.3 * age) * np.sin(5 * curl + time * 1.3 + 4 * age)
    rise = np.array([drift, RIM + 0.4 + SPARK_RISE * age, -drift]).T
    tints = 1 - age[:, None] * (0, 0.5, 0.3) - (0, 0.15, 0.65)
    return SPARK.copies(PLACES.repeat(SPARKS_EACH, axis=0) + rise, None, 1.2 - age**2, tints)
