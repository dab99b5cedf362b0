"""The four braziers: wooden stands and cone-shaped flames, which turn blue at the end."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from engine import Glow, Mesh, join, rgb, shapes
from runehold.rules import BRAZIERS
from runehold.scene.impostors import Look, Variant
from runehold.scene.masonry import chances
from runehold.scene.sparks import dot, light, luminous
from runehold.scene.sprites import Sprite

WOOD = "#a8602a"
IRON = "#34323a"
STONE = "#6a5a54"
SIDES = 8
RIM = 1.15  # units above the floor
COALS = 12

OUTER_FLAME = "#ff9a14", "#f03808"  # at the base and at the tip
INNER_FLAME = "#fffbd0", "#ffc62e"
SPARK_COLOUR = "#ffc050"
# Each pair is for an orange fire and then a blue one, so `blue` indexes it.
COAL_COLOURS = ("#ff7a1a", "#6a1606", "#24100a"), ("#58b8ff", "#0c2470", "#0a1024")
EMBER_BED = "#a02c08", "#1440b0"
GLOW_COLOUR = "#ff7018", "#2878ff"

# A fire is a tall cone between two lesser ones, with a pale heart in front: x, z, size, colours.
TONGUES = (
    (0, 0, 1, OUTER_FLAME),
    (0.19, -0.15, 0.6, OUTER_FLAME),
    (-0.15, 0.19, 0.66, OUTER_FLAME),
    (0.12, 0.12, 0.62, INNER_FLAME),
)
FRAMES = 30  # in the fire's loop
FRAME_RATES = 21, 24, 19.5, 22.5  # frames a second for each brazier, so that none keep step
SPARKS = 4  # over each fire
SPARK_RISE = 1.6  # units

HALOS = tuple(light((x, 1.3, z), 2.0, "#ff7a28", 0.2) for x, z in BRAZIERS)


def flicker(time: float) -> list[float]:
    """Return how brightly each one burns, from 0 to 1. No two keep step."""
    return [
        0.5
        + 0.26 * math.sin(time * (6.1 + 0.9 * index) + 2 * index)
        + 0.16 * math.sin(time * (13.7 - 1.1 * index) + index)
        + 0.08 * math.sin(time * 23 + 4 * index)
        for index in range(len(BRAZIERS))
    ]


def shadows() -> Mesh:
    """Return their shadows, which are part of the scenery."""
    return shapes.soft_shadow(1.2, 0.8).copies(np.array([(x, 0, z) for x, z in BRAZIERS], float))


def sprites(time: float, blues: Sequence[bool]) -> list[Sprite]:
    """Return each stand, and then the fire in it."""
    shown = []
    for index, ((x, z), blue) in enumerate(zip(BRAZIERS, blues, strict=True)):
        frame = int(time * FRAME_RATES[index] + index * FRAMES / len(BRAZIERS)) % FRAMES
        shown.append(Sprite(Look(_stand, (blue,)), (x, 0, z)))
        shown.append(Sprite(Look(_blue_fire if blue else _fire, (frame,)), (x, RIM, z)))
    return shown


def glows(strengths: Sequence[float], blues: Sequence[bool]) -> list[Glow]:
    """Return the light round each flame, for these strengths from `flicker`."""
    return [
        light((x, RIM + 0.65, z), 1.1, GLOW_COLOUR[blue], 0.3 + 0.16 * strength)
        for (x, z), strength, blue in zip(BRAZIERS, strengths, blues, strict=True)
    ]


def blue_looks() -> list[Look]:
    """Return the looks of a blue brazier that need the rasterizer."""
    return [Look(_stand, (True,))]


def _stand(blue: bool) -> Mesh:
    around = np.arange(COALS) * math.tau / COALS
    ring = np.stack([0.33 * np.sin(around), np.full(COALS, RIM), 0.33 * np.cos(around)], axis=1)
    heat = np.resize(np.hstack([rgb(colour) for colour in COAL_COLOURS[blue]]).T, (COALS, 3))
    coals = dot(0.09, sides=5).copies(ring, None, 1 + 0.2 * chances(Random(4), COALS), heat)
    bed = luminous(shapes.disc(0.43, SIDES).moved(y=RIM - 0.01), EMBER_BED[blue])
    return join([_woodwork(), bed, coals])


@cache
def _woodwork() -> Mesh:
    def turned(colour: str, sides: int, *profile: tuple[float, float]) -> Mesh:
        """The bowl keeps its own fire off these parts, so they glow only with the floor's light."""
        mesh = shapes.lathe(profile, sides, smooth=False)
        staves = np.resize([1, 0.7, 0.9, 0.58], len(mesh.sizes)).repeat(mesh.sizes)
        return mesh.painted(rgb(colour) * 0.2, emissive=rgb(colour) * 0.55 * staves)

    plinth = turned(STONE, SIDES, (0.48, 0.02), (0.46, 0.1), (0.4, 0.14), (0, 0.14))
    post = turned(WOOD, SIDES, (0.31, 0.14), (0.29, 0.2), (0.19, 0.26), (0.16, 0.6))
    bowl = turned(WOOD, 2 * SIDES, (0.32, 0.56), (0.47, RIM))
    hoop = turned(IRON, 2 * SIDES, (0.37, 0.72), (0.4, 0.8), (0.37, 0.8))
    lip = turned("#7a5440", SIDES, (0.49, RIM - 0.06), (0.5, RIM + 0.01), (0.42, RIM + 0.01))
    return join([plinth, post, bowl, hoop, lip])


@cache
def _cones() -> list[Mesh]:
    """Return each tongue at rest. Its facets differ a little in brightness."""
    cone = shapes.lathe([(0.29, 0), (0, 1)], 6, smooth=False)
    facets = np.resize([1, 0.88], len(cone.sizes)).repeat(cone.sizes)
    cones = []
    for x, z, size, colours in TONGUES:
        base, tip = map(rgb, colours)
        shaded = luminous(cone, (base + (tip - base) * cone.positions[1]) * facets)
        cones.append(shaded.scaled(size).moved(x, 0, z))
    return cones


def _blue_fire(frame: int) -> Variant:
    return Variant(Look(_fire, (frame,)), cooled=True)


def _fire(frame: int) -> Mesh:
    """The flames stay rooted while their tips stretch and sway. Every wave fits the loop."""
    turn = math.tau * frame / FRAMES
    flames = []
    for index, cone in enumerate(_cones()):
        phase = 2.4 * index
        stretch = 0.33 + 0.11 * math.sin(2 * turn) + 0.14 * math.sin(3 * turn + phase)
        sway = 0.13 * math.sin(turn + phase) + 0.06 * math.sin(4 * turn + 2 * phase)
        pull = np.array([[sway], [stretch], [-sway]]) * cone.positions[1]
        flames.append(cone.reshaped(cone.positions + pull))

    age = (frame / FRAMES + np.arange(SPARKS) / SPARKS) % 1
    drift = (0.1 + 0.2 * age) * np.sin(2.4 * np.arange(SPARKS) + 4 * age)
    places = np.array([drift, 0.6 + SPARK_RISE * age, -drift]).T
    return join([*flames, dot(0.05, SPARK_COLOUR).copies(places, None, 1.2 - age**2)])
