"""The streaks, knots and cracks that show the log turning."""

import math
from functools import cache, lru_cache
from itertools import pairwise
from random import Random

import numpy as np

from engine.arrays import Array
from engine.render import Mesh, join
from faca_hit.log import apart
from faca_hit.scene.backdrop import (
    BEVEL,
    BOTTOM,
    HORIZON,
    RADIUS,
    RING_HALF_WIDTH,
    RINGS,
    TOP,
    WOOD_SHINE,
    wood_at,
)

LANES = 30  # round the log, each with one streak between each ring and the next
TONES = (0.5, 0.58, 0.66, 0.74, 1.2)  # of the wood around
KNOTS = {0: 0.72, 84: -0.66, 144: 0.6, 216: -0.74, 288: 0.8}  # a height, by angle
KNOT_LAYERS = ((1, 0.58), (0.8, 1.12), (0.56, 0.48), (0.28, 0.26))  # size and tone
PARTING = 7  # degrees from a knot's middle to the grain that goes round it
CRACKS = ((20, 0.9), (95, 0.45), (160, 1.1), (235, 0.55), (300, 0.75))  # angle and length
EDGE_ON = 57  # degrees from the front, past which a streak is thinner than a pixel
LANE = 360 // LANES

_EDGES = (BOTTOM - RING_HALF_WIDTH, *RINGS, TOP - BEVEL + RING_HALF_WIDTH)
BANDS = [
    (below + RING_HALF_WIDTH + 0.02, above - RING_HALF_WIDTH - 0.04)
    for below, above in pairwise(_EDGES)
]


@lru_cache(maxsize=1)
def grain(turn: float) -> Mesh:
    """What can be seen of it with the log turned this many degrees."""
    lanes = (_lane(angle) for angle in range(0, 360, LANE) if apart(angle, -turn) < EDGE_ON)
    knots = (_knot(angle) for angle in KNOTS if apart(angle, -turn) < HORIZON - 6)
    partings = (
        _parting(angle, side)
        for angle in KNOTS
        for side in (-1, 1)
        if apart(angle + side * PARTING, -turn) < EDGE_ON
    )
    return join([_cracks(), *lanes, *knots, *partings]).turned(y=math.radians(turn))


@cache
def _lane(angle: int) -> Mesh:
    random, width, streaks = Random(angle), math.radians(LANE) * RADIUS, []
    for low, high in BANDS:
        if not any(apart(angle, at) < LANE and low < y < high for at, y in KNOTS.items()):
            length, across = (
                random.uniform(0.6, 1) * (high - low),
                random.uniform(-0.3, 0.3) * width,
            )
            heights = np.linspace(0, length, 4) + random.uniform(low, high - length)
            path = across + np.array([random.uniform(-0.011, 0.011) for _ in heights])
            streaks.append(
                _streak(path, heights, random.uniform(0.012, 0.024), random.choice(TONES))
            )
    return join(streaks).turned(y=math.radians(angle))


def _streak(across: Array, heights: Array, half_width: float, tone: float) -> Mesh:
    """A ribbon that follows a path up the log and comes to a point at each end."""
    spread = half_width * np.sin(np.linspace(0, math.pi, len(heights)))
    left, right = np.stack([across - spread, heights]), np.stack([across + spread, heights])
    quads = np.stack([left[:, :-1], right[:, :-1], right[:, 1:], left[:, 1:]], axis=2)
    return _on_log(quads[0], quads[1], tone)


@cache
def _knot(angle: int) -> Mesh:
    """An eye in the wood."""
    height = KNOTS[angle]
    around = np.linspace(0, 2 * math.pi, 14, endpoint=False)[None]
    x, y = 0.135 * np.cos(around) + 0.012 * np.sin(2 * around), 0.22 * np.sin(around)
    eye = [
        _on_log(x * size, height + y * size, tone, lift=0.006 * layer)
        for layer, (size, tone) in enumerate(KNOT_LAYERS)
    ]
    return join(eye).turned(y=math.radians(angle))


@cache
def _parting(angle: int, side: int) -> Mesh:
    """The streak that goes round the left, -1, or the right, 1, of the knot at this angle."""
    height = KNOTS[angle]
    heights = np.linspace(*next(band for band in BANDS if band[0] < height < band[1]), 10)
    bulge = 0.05 + 0.155 * np.exp(-(((heights - height) / 0.33) ** 2))
    return _streak(side * bulge, heights, 0.017, 0.55).turned(y=math.radians(angle))


def _on_log(across: Array, heights: Array, tone: float, lift: float = 0) -> Mesh:
    """Wrap (polygons, corners) of flat pattern round the log, lit just as the log is."""
    normals = np.stack([np.sin(across / RADIUS), 0 * across, np.cos(across / RADIUS)], axis=2)
    points = normals * (RADIUS + lift) + heights[..., None] * (0, 1, 0)
    mesh = Mesh.of(points, normals)
    return mesh.painted(wood_at(heights.ravel()) * tone, shine=WOOD_SHINE * tone)


@cache
def _cracks() -> Mesh:
    """Splits that run inward across the sawn end."""
    edge = RADIUS - BEVEL
    return join(
        Mesh.of(np.array([[(-0.035, TOP, edge), (0.035, TOP, edge), (0, TOP, edge - length)]]))
        .painted("#4a2a14")
        .turned(y=math.radians(angle))
        for angle, length in CRACKS
    )
