"""The low walls round the hall, and their footings, which sink into the dark."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random

import numpy as np

from engine.base.colour import rgb
from engine.render import Mesh, join, shapes
from engine.render.mesh import COLOUR
from runehold.lights import CHARCOAL
from runehold.masonry import EAST, IN_VIEW, SOUTH, Box, Face, blocks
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
    parts = [_stones(_piers(), IN_VIEW, facets=2)]
    for face in SOUTH, EAST:
        lower, upper = (
            [box for side in (-1, 1) for box in _course(random, side, low, high)]
            for low, high in pairwise(COURSES)
        )
        footings = [box for span in pairwise(FOOTINGS) for box in _course(random, 1, *span)]
        lower += footings
        if face == EAST:
            lower, upper = _turned(lower), _turned(upper)
        # A block with another on top of it shows only its long side.
        parts += [_stones(upper, IN_VIEW, facets=2), _stones(lower, [face], facets=1)]
    core = shapes.box(2 * MIDDLE, HEIGHT - 0.1, THICKNESS - 0.15).moved(0, 0.35, MIDDLE)
    return join([*parts, *(core.turned(y=i * np.pi / 2).painted("#15151a") for i in range(4))])


def wall_occluders() -> list[Mesh]:
    """The south wall and the east. Nothing gets behind the far ones, or below these tops."""
    square = shapes.disc(np.sqrt(0.5), 4).turned(y=np.pi / 4)
    south = square.scaled(2 * MIDDLE, 1, THICKNESS - 0.04).moved(0, HEIGHT - 0.02, MIDDLE)
    cap = square.scaled(PIER_WIDTH - 0.04, 1, PIER_WIDTH - 0.04)
    corner = cap.moved(MIDDLE, PIER_HEIGHT - 0.02, MIDDLE)
    return [join([wall, corner]).as_occluder() for wall in (south, south.turned(y=np.pi / 2))]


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


def _piers() -> list[Box]:
    shafts = [_pier(x, z, y, y + 0.48, PIER_WIDTH - 0.1) for x, z in PIERS for y in (0, 0.48)]
    caps = [_pier(x, z, 0.96, PIER_HEIGHT, PIER_WIDTH) for x, z in PIERS]
    near = [(x, z) for x, z in PIERS if max(x, z) == MIDDLE]
    feet = [_pier(x, z, *span, PIER_WIDTH) for x, z in near for span in pairwise(FOOTINGS)]
    return [*shafts, *caps, *feet]


def _pier(x: float, z: float, low: float, high: float, width: float) -> Box:
    return x - width / 2, low, z - width / 2, x + width / 2, high, z + width / 2


def _stones(boxes: list[Box], faces: Sequence[Face], facets: int) -> Mesh:
    """Dimmer on the way down, until they are the background's colour."""
    stones = blocks(boxes, STONES, bevel=0.07, wear=0.018, facets=facets, faces=faces)
    height = stones.positions[1]
    light = np.interp(height, (FOOTINGS[0] + 0.3, -1.3, 0, HEIGHT), (0, 0.4, 0.8, 1))
    return stones.painted(stones.corners[COLOUR] * light, emissive=rgb(CHARCOAL) * (1 - light))
