"""The low walls round the hall, and their footings, which sink into the dark."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random

import numpy as np

from engine import Mesh, join, rgb, shapes
from runehold.rules import ROOM
from runehold.scene.lights import CHARCOAL
from runehold.scene.masonry import EAST, IN_VIEW, SOUTH, TOP, Box, Face, blocks

STONES = "#70717c", "#646672", "#7a787e", "#5e626e", "#726c6e"
HEIGHT = 0.8  # units
THICKNESS = 0.75  # units
JOINT = 0.012  # units left clear at each end of a block
COURSES = 0.0, 0.4, HEIGHT  # the heights between which rows of blocks lie
FOOTINGS = -2.6, -1.9, -1.25, -0.6, 0.0  # the same, under the floor
MIDDLE = ROOM + THICKNESS / 2  # units from the middle of the room to the middle of a wall
PIER_WIDTH = 1.0  # units
PIER_HEIGHT = 1.2  # units
# The near walls have piers only at their ends, so that they hide no more than the wizard's feet.
PIERS = (
    *product((-MIDDLE, MIDDLE), repeat=2),
    *((along, -MIDDLE) for along in (-2.5, 2.5)),
    *((-MIDDLE, along) for along in (-2.5, 2.5)),
)

# What the near walls hide, as an outline: along the inner edge of their tops from left to right,
# over the corner pier, and back through a point far below.
NEAR_WALLS_OUTLINE = (
    (-MIDDLE, HEIGHT, ROOM),
    (ROOM - 0.41, HEIGHT, ROOM),
    (MIDDLE - PIER_WIDTH / 2, PIER_HEIGHT, MIDDLE - PIER_WIDTH / 2),
    (ROOM, HEIGHT, ROOM - 0.41),
    (ROOM, HEIGHT, -MIDDLE),
    (ROOM + 4, HEIGHT, -MIDDLE),
    (ROOM + 4, HEIGHT, ROOM + 4),
    (-MIDDLE, HEIGHT, ROOM + 4),
)


def walls() -> Mesh:
    """Return the four walls with their piers, leaving out the faces that other blocks hide."""
    random = Random(5)
    shafts, caps = _piers()
    parts = [_stones(shafts, [SOUTH, EAST], facets=1), _stones(caps, IN_VIEW, facets=1)]
    for face in SOUTH, EAST:
        lower, upper = (
            [box for side in (-1, 1) for box in _course(random, side, low, high)]
            for low, high in pairwise(COURSES)
        )
        lower += [box for span in pairwise(FOOTINGS) for box in _course(random, 1, *span)]
        if face == EAST:
            lower, upper = _turned(lower), _turned(upper)
        parts += [_stones(upper, [TOP, face], facets=1), _stones(lower, [face], facets=1)]
    # A dark core shows through the joints.
    core = shapes.box(2 * MIDDLE, HEIGHT - 0.1, THICKNESS - 0.15).moved(0, 0.35, MIDDLE)
    return join([*parts, *(core.turned(y=i * np.pi / 2).painted("#15151a") for i in range(4))])


def _course(random: Random, side: int, low: float, high: float) -> list[Box]:
    """Return a row of blocks along the north wall (side -1) or the south (1)."""
    count = random.choice((11, 12, 13))
    joints = [(2 * (i + random.uniform(-0.22, 0.22)) / count - 1) * ROOM for i in range(1, count)]
    north, south = (side * MIDDLE + half * THICKNESS / 2 for half in (-1, 1))
    return [
        (west + JOINT, low, north, east - JOINT, high + random.uniform(-0.025, 0.01), south)
        for west, east in pairwise([-ROOM, *joints, ROOM])
    ]


def _turned(boxes: list[Box]) -> list[Box]:
    """Swap x and z, which makes the north and south walls into the west and east."""
    return [(z0, y0, x0, z1, y1, x1) for x0, y0, z0, x1, y1, z1 in boxes]


def _piers() -> tuple[list[Box], list[Box]]:
    """Return the blocks of the piers that have another on top, and then those that do not."""
    shafts = [_pier(x, z, y, y + 0.48, PIER_WIDTH - 0.1) for x, z in PIERS for y in (0, 0.48)]
    caps = [_pier(x, z, 0.96, PIER_HEIGHT, PIER_WIDTH) for x, z in PIERS]
    near = [(x, z) for x, z in PIERS if max(x, z) == MIDDLE]
    feet = [_pier(x, z, *span, PIER_WIDTH) for x, z in near for span in pairwise(FOOTINGS)]
    return shafts + feet, caps


def _pier(x: float, z: float, low: float, high: float, width: float) -> Box:
    return x - width / 2, low, z - width / 2, x + width / 2, high, z + width / 2


def _stones(boxes: list[Box], faces: Sequence[Face], facets: int) -> Mesh:
    """Return blocks that get dimmer on the way down, until they are the background's colour."""
    stones = blocks(boxes, STONES, bevel=0.07, wear=0.018, facets=facets, faces=faces)
    height = stones.positions[1]
    light = np.interp(height, (FOOTINGS[0] + 0.1, -1.2, 0, HEIGHT), (0, 0.4, 0.8, 1))
    return stones.painted(stones.colours * light, emissive=rgb(CHARCOAL) * (1 - light))
