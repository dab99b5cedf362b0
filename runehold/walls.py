"""The low walls round the hall, and their footings, which sink into the dark."""

from itertools import pairwise, product
from random import Random

import numpy as np

from engine.colour import rgb
from engine.render import Mesh, join, shapes
from engine.render.mesh import COLOUR
from runehold.lights import CHARCOAL
from runehold.masonry import Box, blocks
from runehold.rules import ROOM

HEIGHT, THICKNESS, JOINT = 0.8, 0.75, 0.012
COURSES = 0.0, 0.4, HEIGHT
FOOTINGS = -3.0, -2.4, -1.8, -1.2, -0.6, 0.0
PIER_WIDTH, PIER_HEIGHT = 1.0, 1.2
STONES = "#70717c", "#646672", "#7a787e", "#5e626e", "#726c6e"
MIDDLE = ROOM + THICKNESS / 2
# The near walls have piers only at their ends, so that they hide no more than the wizard's feet.
PIERS = (
    *product((-MIDDLE, MIDDLE), repeat=2),
    *((along, -MIDDLE) for along in (-2.5, 2.5)),
    *((-MIDDLE, along) for along in (-2.5, 2.5)),
)


def walls() -> Mesh:
    random = Random(5)
    above, below = [], []
    for side, (low, high) in product((-1, 1), pairwise(COURSES)):
        above += _course(random, side, low, high) + _turned(_course(random, side, low, high))
    for x, z in PIERS:
        above += [_pier(x, z, low, low + 0.48, PIER_WIDTH - 0.1) for low in (0, 0.48)]
        above.append(_pier(x, z, 0.96, PIER_HEIGHT, PIER_WIDTH))
    for low, high in pairwise(FOOTINGS):
        below += _course(random, 1, low, high) + _turned(_course(random, 1, low, high))
        below += [_pier(x, z, low, high, PIER_WIDTH) for x, z in PIERS if max(x, z) > 0]
    core = shapes.box(2 * MIDDLE, HEIGHT - 0.1, THICKNESS - 0.15).moved(0, 0.35, MIDDLE)
    return join(
        [
            *(core.turned(y=side * np.pi / 2).painted("#15151a") for side in range(4)),
            _shaded(blocks(above, STONES, bevel=0.07, wear=0.018)),
            _shaded(blocks(below, STONES, bevel=0.07, wear=0.018, facets=1)),
        ]
    )


def wall_occluders() -> Mesh:
    """Nothing that moves can get behind the far walls, nor below the near walls' tops."""
    square = shapes.disc(np.sqrt(0.5), 4).turned(y=np.pi / 4)
    south = square.scaled(2 * MIDDLE, 1, THICKNESS - 0.04).moved(0, HEIGHT - 0.02, MIDDLE)
    cap = square.scaled(PIER_WIDTH - 0.04, 1, PIER_WIDTH - 0.04)
    corner = cap.moved(MIDDLE, PIER_HEIGHT - 0.02, MIDDLE)
    return join([south, south.turned(y=np.pi / 2), corner]).as_occluder()


def _course(random: Random, side: int, low: float, high: float) -> list[Box]:
    """A row of blocks along the north wall (side -1) or the south (1)."""
    count = random.choice((11, 12, 13))
    joints = [(2 * (i + random.uniform(-0.22, 0.22)) / count - 1) * ROOM for i in range(1, count)]
    north, south = (side * MIDDLE + half * THICKNESS / 2 for half in (-1, 1))
    return [
        (west + JOINT, low, north, east - JOINT, high + random.uniform(-0.025, 0.01), south)
        for west, east in pairwise([-ROOM, *joints, ROOM])
    ]


def _turned(boxes: list[Box]) -> list[Box]:
    """North for west, and south for east."""
    return [(z0, y0, x0, z1, y1, x1) for x0, y0, z0, x1, y1, z1 in boxes]


def _pier(x: float, z: float, low: float, high: float, width: float) -> Box:
    return x - width / 2, low, z - width / 2, x + width / 2, high, z + width / 2


def _shaded(stones: Mesh) -> Mesh:
    """Dimmer on the way down, until they are the background's colour."""
    height = stones.positions[1]
    light = np.interp(height, (FOOTINGS[0] + 0.3, -1.3, 0, HEIGHT), (0, 0.4, 0.8, 1))
    return stones.painted(stones.corners[COLOUR] * light, emissive=rgb(CHARCOAL) * (1 - light))
