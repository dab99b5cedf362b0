"""The crypt's floor: flagstones, planks, and what the years have left on them."""

from itertools import product
from random import Random

import numpy as np

from engine import Array, Mesh, join, rgb, shapes
from runehold.rules import ROOM
from runehold.scene.masonry import TOP, Box, blocks, chances, mottle, strokes

STONES = "#86705a", "#7d6751", "#8c755b", "#766352", "#826a50", "#7a6a5a"
TIMBER = "#7c5634", "#6c4a2e", "#86603a"
MORTAR = "#33261c"
MOSS = "#4e5c36"
BONE = "#d8ccb0"
IRON = "#2b2a2e"

CELLS = 20  # along each side of the grid that the flagstones follow
STONE_SIZES = (2, 2), (2, 2), (2, 1), (1, 2), (3, 2), (2, 3), (1, 1)  # in cells
JOINT = 0.004  # units left clear round each flagstone
PLANKS_X = -5.4, -2.7, 0.0, 2.7, 5.4  # the middle of each boardwalk
BONES = (-5.6, 1.9), (1.7, 5.3), (6.0, -2.3)  # the place of each heap


def floor() -> Mesh:
    """Return the whole floor. It is the same on every run and every machine."""
    random = Random(11)
    bed = shapes.disc((ROOM + 0.2) * np.sqrt(2), 4).turned(y=np.pi / 4).moved(y=-0.07)
    stones = blocks(_paving(random), STONES, bevel=0.07, wear=0.022, facets=2, faces=[TOP])
    litter = _grit(random), _moss(random), _cracks(random), _rubble(random), _bones()
    return join([bed.painted(MORTAR), _aged(stones).moved(y=-0.022), _planks(), *litter])


def _paving(random: Random) -> list[Box]:
    """Return stones of mixed sizes that cover a grid exactly."""
    free = set(product(range(CELLS), repeat=2))
    boxes: list[Box] = []
    for x, z in sorted(free):
        for width, depth in (*random.sample(STONE_SIZES, 3), (1, 1)):
            if (cells := set(product(range(x, x + width), range(z, z + depth)))) <= free:
                free -= cells
                west, north, east, south = (
                    (2 * line / CELLS - 1) * ROOM for line in (x, z, x + width, z + depth)
                )
                boxes.append((west + JOINT, -0.3, north + JOINT, east - JOINT, 0, south - JOINT))
                break
    return boxes


def _aged(stones: Mesh) -> Mesh:
    """Darken the joints and the foot of the walls, and add green where the damp gets in."""
    x, y, z = stones.positions
    from_wall = ROOM - np.maximum(np.abs(x), np.abs(z))
    damp = np.clip(_dampness(stones.positions) - 5 * y, 0, 0.3)
    colour = stones.colours * (1 - damp) + rgb(MOSS) * damp
    shade = np.interp(from_wall, (0, 0.5, 1.6), (0.35, 0.75, 1)) * np.minimum(1.1 + 9 * y, 1)
    return stones.painted(colour * shade)


def _dampness(points: Array) -> Array:
    """Return a value for each of (3, n) points, above 0 in patches that favour the walls."""
    dampness: Array = mottle(points, 0.9)[0] - 0.13 * (ROOM - np.abs(points).max(axis=0)) - 0.1
    return dampness


def _moss(random: Random, count: int = 5000) -> Mesh:
    """Try `count` places, and return tufts at those that are damp enough."""
    luck = chances(random, 5, count)
    places = luck[:3] * [[ROOM], [0], [ROOM]]
    lushness = _dampness(places) + 0.45 * mottle(places, 3.3)[0] + 0.1 * luck[3]
    grows = lushness > 0.14
    tuft = shapes.disc(0.06, 5).painted(MOSS, opacity=0.6)
    tints = (1 + 0.3 * luck[4, grows, None]).repeat(3, axis=1)
    return tuft.copies(places.T[grows], None, 0.6 + np.minimum(1.4 * lushness[grows], 0.7), tints)


def _planks() -> Mesh:
    """Return the short boardwalks along the north and south walls."""
    boards: list[Box] = []
    for x, side, row in product(PLANKS_X, (-1, 1), range(2)):
        x, z = x + 0.22 * side * (row - 0.5), side * (ROOM - 0.32 - 0.37 * row - 0.15 * (side > 0))
        boards.append((x - 1.0, -0.03, z - 0.165, x + 1.0, 0.08, z + 0.165))
    middles = np.array([((b[0] + b[3]) / 2, (b[2] + b[5]) / 2) for b in boards])
    veins = middles.repeat(5, axis=0) + chances(Random(3), 5 * len(boards), 2) * (0.45, 0.12)
    grain = strokes(veins - (0.45, 0.006), veins + np.array([0.45, 0.006]), 0.018)
    nails = np.concatenate([middles + np.array([x, 0]) for x in (-0.86, 0.86)])
    return join(
        [
            blocks(boards, TIMBER, bevel=0.025, wear=0.005, facets=1),
            grain.moved(y=0.09).painted("#2a1608", opacity=0.35),
            shapes.disc(0.035, 6).painted(IRON).copies(np.insert(nails, 1, 0.09, axis=1)),
            strokes(middles - (0.9, -0.05), middles + np.array([0.95, 0.05]), 0.46).painted(
                "#000000", opacity=0.4
            ),
        ]
    )


def _grit(random: Random, count: int = 1800) -> Mesh:
    """Return flecks, light and dark, that give the stone a grain."""
    luck = chances(random, 5, count)
    places = luck[:3].T * (ROOM, 0, ROOM)
    tints = rgb("#b8a488").T * (luck[3, :, None] > 0.2)
    fleck = shapes.disc(0.04, 4)
    return fleck.copies(places, None, 1 + 0.6 * luck[4], tints, 0.2 - 0.08 * luck[4])


def _cracks(random: Random, count: int = 46, bends: int = 6) -> Mesh:
    """Return crooked dark lines, each with a pale lip on its far side."""
    heading = np.pi * chances(random, count, 1) + 0.9 * chances(random, count, bends)
    steps = 0.13 * np.stack([np.cos(heading), np.sin(heading)], axis=2)
    path = (ROOM - 1) * chances(random, count, 1, 2) + steps.cumsum(axis=1)
    lines = strokes(path[:, :-1].reshape(-1, 2), path[:, 1:].reshape(-1, 2), 0.024)
    lip = lines.moved(-0.016, 0, -0.016).painted(BONE, opacity=0.14)
    return join([lip, lines.painted("#0c0704", opacity=0.6)])


def _rubble(random: Random, count: int = 70) -> Mesh:
    """Return chips of the walls, lying at their feet."""
    along, out, size, wall = chances(random, 4, count)
    x, z = np.sign(wall) * (ROOM - 0.1 - 0.75 * out**2), along * (ROOM - 1)
    places: Array = np.stack([x, np.full(count, 0.03), z], axis=1)
    scales = 0.6 + size**2
    chip = shapes.lathe([(0.1, -0.05), (0.06, 0.05)], 5, smooth=False)
    chip = join([chip, shapes.disc(0.06, 5).moved(y=0.05)]).painted("#6f6a68")
    shadow = shapes.disc(0.14, 6).painted("#000000", opacity=0.3)
    shadows = shadow.copies(places * (1, 0, 1), None, scales)
    return join([shadows, chip.copies(places, chances(random, count, 3) * (0.4, 3, 0.4), scales)])


def _bones() -> Mesh:
    """Return the heaps of a skull and two long bones."""
    cranium = shapes.lathe([(0.08, 0), (0.14, 0.08), (0.14, 0.17), (0.08, 0.24), (0, 0.25)], 8)
    jaw = shapes.box(0.14, 0.09, 0.1).moved(0, 0.04, 0.12)
    socket = shapes.box(0.06, 0.06, 0.04).painted("#140d0a")
    skull = join(
        [
            join([cranium, jaw]).painted(BONE),
            *(socket.moved(s, 0.15, 0.12) for s in (-0.055, 0.055)),
        ]
    )
    ends = (0, -0.26), (0.05, -0.23), (0.025, -0.17), (0.025, 0.17), (0.05, 0.23), (0, 0.26)
    bone = shapes.lathe(ends, 5).turned(z=np.pi / 2).moved(y=0.04).painted(BONE)
    pair = bone.turned(y=1.7).moved(0.36, 0, 0.12), bone.turned(y=5.3).moved(-0.3, 0, 0.25)
    heap = join([shapes.soft_shadow(0.4, 0.5, sides=8), skull, *pair])
    return join(heap.turned(y=0.8 + 0.1 * z).moved(x, 0, z) for x, z in BONES)
