"""The standing tower, and the paddle that shows the player's push on it.

These meshes are upright, with the pivot at the origin. The stage leans them.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine import Mesh, clamp, join, lerp
from tarnvugge.rules import ARM, BLOCK_HEIGHT, Block
from tarnvugge.scene.blocks import GILDING, covered_block, glowing_block, standing_block, unlit
from tarnvugge.scene.palette import BRIGHT_MINT, PLUM, colour_of

# The rules turn the tower about a fixed pivot, which alone would look like a pull on the top.
# So steering also slides each block a little further than the one above it. The top stays exactly
# where the rules have it, and the foot goes with the player's finger, as under a balanced broom.
SLIDE = 0.19  # units for each block below the top, at full steering

PULSE_AT = 0.8  # the share of its glow after which a perfect block is no longer mint

PADDLE_THICKNESS = 0.34  # units
CHEVRON_GAP = 0.42  # units
CHEVRONS = 3  # at full steering
FULL_SIZE_PUSH = 0.12  # the paddle grows to its full size by this much steering


class _Stack(NamedTuple):
    top: Mesh  # apart from the rest, since it is replaced while it glows
    mesh: Mesh
    depths: np.ndarray  # (corners,) how many blocks below the top each corner's block is


def level(depth: int) -> float:
    """The y of the middle of the block that is `depth` blocks below the top one."""
    return ARM - (depth + 0.5) * BLOCK_HEIGHT


def tower(blocks: list[Block], combo: int, push: float, glow_progress: float) -> list[Mesh]:
    """The blocks in view, lowest first. Those of the current combo have gold edges.

    `push` is from -1 to 1. `glow_progress` runs from 0 to 1 after a perfect landing.
    """
    stack = _stacked(tuple(blocks), min(combo, len(blocks)))
    positions = stack.mesh.positions.copy()
    positions[0] += stack.depths * (SLIDE * push)
    top = stack.top if glow_progress >= 1 else _glowing_top(blocks[-1], glow_progress)
    return [stack.mesh.reshaped(positions), top]


def paddle(blocks: list[Block], depth: int, push: float, direction: float) -> Mesh:
    """A paddle against the block at `depth`, which it pushes the way of `direction`'s sign."""
    block = blocks[-1 - depth]
    side = block.left if direction > 0 else block.right
    mesh = _paddle(1 + int(clamp(abs(push), 0, 0.99) * CHEVRONS), rightward=direction > 0)
    if abs(push) < FULL_SIZE_PUSH:
        mesh = mesh.scaled(abs(push) / FULL_SIZE_PUSH)
    return mesh.moved(side - blocks[-1].centre + SLIDE * push * depth, level(depth))


@lru_cache(maxsize=2)
def _stacked(blocks: tuple[Block, ...], gilded: int) -> _Stack:
    """Built once for each landing."""
    top = standing_block(blocks[-1].width, colour_of(blocks[-1]), gilded=gilded > 0)
    meshes = []
    for depth, (above, block) in enumerate(pairwise(reversed(blocks)), start=1):
        kind = covered_block if above.width == block.width else standing_block
        mesh = kind(block.width, colour_of(block), gilded=depth < gilded)
        meshes.append(mesh.moved(block.centre - blocks[-1].centre, level(depth)))
    corners_a_block = meshes[0].positions.shape[1]
    depths = np.arange(1, len(blocks), dtype=np.float32).repeat(corners_a_block)
    return _Stack(top.moved(y=level(0)), join(meshes), depths)


def _glowing_top(block: Block, glow_progress: float) -> Mesh:
    # Mint mixed with blush or peach is grey, so the colour changes under a last pulse of light.
    colour = BRIGHT_MINT if glow_progress < PULSE_AT else colour_of(block)
    pulse = clamp(1 - abs(glow_progress - PULSE_AT) / (1 - PULSE_AT))
    mesh = glowing_block(block.width, colour, lerp(1, GILDING, glow_progress), pulse)
    return mesh.moved(y=level(0))


_PAD = standing_block(PADDLE_THICKNESS, "#8c8896").painted(emissive="#7c7a78").scaled(1, 0.85, 1.2)
_CHEVRON = np.array(
    [
        [(-0.2, 0, 0), (0, 0, 0), (-0.26, 0.36, 0), (-0.46, 0.36, 0)],
        [(-0.46, -0.36, 0), (-0.26, -0.36, 0), (0, 0, 0), (-0.2, 0, 0)],
    ]
)


@lru_cache(maxsize=2 * CHEVRONS)
def _paddle(chevrons: int, *, rightward: bool) -> Mesh:
    """With its face on the origin, and chevrons behind it that point the way it pushes."""
    chevron = unlit(Mesh.of(_CHEVRON), PLUM).moved(x=-0.5, z=0.4 if rightward else -0.3)
    trail = [chevron.moved(x=-CHEVRON_GAP * index) for index in range(chevrons)]
    side = -1 if rightward else 1
    return join([_PAD.moved(x=side * PADDLE_THICKNESS / 2), join(trail).scaled(-side, 1, 1)])
