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
from runehold.sparks import SPARK, luminous

WOOD, IRON, STONE = "#a8602a", "#34323a", "#6a5a54"
SIDES, RIM, COALS = 8, 1.15, 14
POST = (0.19, 0.26), (0.16, 0.6)
BOWL = (0.32, 0.56), (0.47, RIM)
PLACES = np.array([(x, 0, z) for x, z in BRAZIERS], float)
HALOS = tuple(Glow((x, 1.9, z), 2.6, "#ff7a28", 0.17) for x, z in BRAZIERS)
POOLS = tuple(Glow((x, 0, z), 3.4, "#ffc890", 0.55, FLOOR_SQUASH) for x, z in BRAZIERS)

# Each fire is a tall cone ringed by lesser ones, with a pale heart in front: x, z, size, heat.
TONGUES = np.array(
    [(0, 0, 1, 0), (0.19, -0.15, 0.6, 0), (-0.15, 0.19, 0.66, 0), (0.12, 0.12, 0.62, 1)]
)
SPARKS_EACH, SPARK_RISE = 6, 1.7


def _cone(base: str, tip: str) -> Mesh:
    """A flame one unit tall, with facets that differ a little in brightness."""
    mesh = shapes.lathe([(0.29, 0), (0, 1)], 6, smooth=False)
    facets = np.tile([1, 0.88], 3).repeat(4)
    return mesh.painted(
        "#000000", emissive=(rgb(base) + (rgb(tip) - rgb(base)) * mesh.positions[1]) * facets
    )


FLAME, HEART = _cone("#ff9a14", "#f03808"), _cone("#fffbd0", "#ffc62e")
_ROOTS = (PLACES[:, None] + np.insert(TONGUES[:, :2], 1, RIM, axis=1)).reshape(-1, 3)
_SIZES, _HOT = np.tile(TONGUES[:, 2], len(PLACES)), np.tile(TONGUES[:, 3] > 0, len(PLACES))
_SPARK_LUCK = chances(Random(2), 3, len(PLACES) * SPARKS_EACH)


def stands() -> Mesh:
    around = np.arange(COALS) * math.tau / COALS
    ring = np.stack([0.33 * np.sin(around), np.full(COALS, RIM), 0.33 * np.cos(around)], axis=1)
    heat = np.hstack([rgb("#ff7a1a"), rgb("#6a1606"), rgb("#24100a")]).T[np.arange(COALS) % 3]
    coal = luminous(shapes.box(0.13, 0.09, 0.13))
    stand = [
        shapes.soft_shadow(1.2, 0.8),
        _in_shade(_turned((0.48, 0.02), (0.46, 0.1), (0.4, 0.14), (0, 0.14)), STONE),
        _in_shade(_turned((0.31, 0.14), (0.29, 0.2), POST[0]), WOOD),
        _in_shade(_turned(*POST), WOOD),
        _in_shade(_turned(*BOWL, sides=2 * SIDES), WOOD),
        _in_shade(_turned((0.37, 0.72), (0.4, 0.8), (0.37, 0.8), sides=2 * SIDES), IRON),
        _turned((0.49, RIM - 0.06), (0.5, RIM + 0.01), (0.42, RIM + 0.01)).painted(IRON),
        luminous(shapes.disc(0.43, SIDES).moved(y=RIM - 0.01), "#a02c08"),
        coal.copies(ring, 2 * chances(Random(4), COALS, 3), None, heat),
    ]
    return join(stand).copies(PLACES)


def occluders() -> Mesh:
    bowl = _turned(BOWL[0], (0.5, RIM - 0.01), (0, RIM - 0.01))
    return join([bowl, _turned(*POST, sides=4)]).copies(PLACES).as_occluder()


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
    heights = 1.15 + 0.35 * strength + 0.14 * np.sin(time * 11 + phase)
    lean = 0.13 * np.sin(time * 5.3 + phase) + 0.06 * np.sin(time * 12.7 + 2 * phase)
    return [
        *(_tongues(mesh, which, heights, lean) for mesh, which in ((FLAME, ~_HOT), (HEART, _HOT))),
        _sparks(time),
    ]


def glows(time: float) -> list[Glow]:
    return [
        Glow((x, RIM + 0.65, z), 1.1, "#ff7018", 0.3 + 0.16 * strength)
        for (x, z), strength in zip(BRAZIERS, flicker(time), strict=True)
    ]


def _turned(*profile: tuple[float, float], sides: int = SIDES) -> Mesh:
    return shapes.lathe(profile, sides, smooth=False)


def _in_shade(mesh: Mesh, colour: str) -> Mesh:
    """The bowl keeps its own fire off what is under it, which has only the floor's glow."""
    staves = np.resize([1, 0.7, 0.9, 0.58], len(mesh.sizes)).repeat(mesh.sizes)
    return mesh.painted(rgb(colour) * 0.12, emissive=rgb(colour) * 0.5 * staves)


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
    rise = np.array([drift, RIM + 0.6 + SPARK_RISE * age, -drift]).T
    tints = 1 - age[:, None] * (0, 0.5, 0.3) - (0, 0.15, 0.65)
    return SPARK.copies(PLACES.repeat(SPARKS_EACH, axis=0) + rise, None, 1.2 - age**2, tints)
