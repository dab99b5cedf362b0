"""The four braziers: their wooden stands, which are scenery, and their fire."""

import math
from random import Random

import numpy as np

from engine.base.colour import rgb
from engine.render import Glow, Mesh, join, shapes
from engine.render.mesh import POSITION
from runehold.lights import FLOOR_SQUASH
from runehold.masonry import chances
from runehold.rules import BRAZIERS, Place
from runehold.sparks import SPARK, luminous

WOOD, IRON, STONE = "#a8602a", "#34323a", "#6a5a54"
SIDES, RIM, COALS = 8, 1.15, 14
POST = (0.19, 0.26), (0.16, 0.6)
BOWL = (0.32, 0.56), (0.47, RIM)
PLACES = np.array([(x, 0, z) for x, z in BRAZIERS], float)
HALOS = tuple(Glow((x, 1.9, z), 2.6, "#ff7a28", 0.17) for x, z in BRAZIERS)
POOLS = tuple(Glow((x, 0, z), 3.4, "#ffc890", 0.55, FLOOR_SQUASH) for x, z in BRAZIERS)

# Each fire is a tall cone between two lesser ones, with a pale heart in front: x, z, size, colours.
ORANGE, PALE = ("#ff9a14", "#f03808"), ("#fffbd0", "#ffc62e")
TONGUES = (
    (0, 0, 1, ORANGE),
    (0.19, -0.15, 0.6, ORANGE),
    (-0.15, 0.19, 0.66, ORANGE),
    (0.12, 0.12, 0.62, PALE),
)
SPARKS_EACH, SPARK_RISE = 6, 1.7


def _tongue(x: float, z: float, size: float, colours: tuple[str, str]) -> Mesh:
    """A cone whose facets differ a little in brightness."""
    cone = shapes.lathe([(0.29, 0), (0, 1)], 6, smooth=False)
    (base, tip), facets = map(rgb, colours), np.tile([1, 0.88], 3).repeat(4)
    cone = cone.painted("#000000", emissive=(base + (tip - base) * cone.positions[1]) * facets)
    return cone.scaled(size, size, size).moved(x, RIM, z)


_FIRES = join(_tongue(*tongue) for tongue in TONGUES).copies(PLACES)
_PHASES = np.arange(len(PLACES) * len(TONGUES)) * 2.4
_SPARK_ROOTS = PLACES.repeat(SPARKS_EACH, axis=0)
_SPARK_LUCK = chances(Random(2), 3, len(_SPARK_ROOTS))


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


def occluder(place: Place) -> Mesh:
    bowl, lid = _turned(BOWL[0], (0.5, RIM - 0.01)), shapes.disc(0.5, SIDES).moved(y=RIM - 0.01)
    return join([bowl, lid, _turned(*POST, sides=4)]).moved(place[0], 0, place[1]).as_occluder()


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
    """The flames stay rooted in the coals, while their tips stretch and sway."""
    strength = np.array(flicker(time)).repeat(len(TONGUES))
    stretch = 0.15 + 0.35 * strength + 0.14 * np.sin(time * 11 + _PHASES)
    sway = 0.13 * np.sin(time * 5.3 + _PHASES) + 0.06 * np.sin(time * 12.7 + 2 * _PHASES)
    corners = _FIRES.corners.copy()
    pull = np.array([sway, stretch, -sway]).repeat(corners.shape[1] // len(_PHASES), axis=1)
    corners[POSITION] += pull * (_FIRES.positions[1] - RIM)
    return [Mesh(corners, _FIRES.sizes), _sparks(time)]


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


def _sparks(time: float) -> Mesh:
    start, pace, curl = _SPARK_LUCK
    age = (start + time * (0.55 + 0.2 * pace)) % 1
    drift = (0.12 + 0.3 * age) * np.sin(5 * curl + time * 1.3 + 4 * age)
    rise = np.array([drift, RIM + 0.6 + SPARK_RISE * age, -drift]).T
    tints = 1 - age[:, None] * (0, 0.5, 0.3) - (0, 0.15, 0.65)
    return SPARK.copies(_SPARK_ROOTS + rise, None, 1.2 - age**2, tints)
