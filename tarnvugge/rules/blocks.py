"""Blocks, on the tower and in the air, and how one is judged when it lands on another."""

import math
from dataclasses import dataclass

FULL_WIDTH = 3.6  # units
BLOCK_HEIGHT = 1.05  # units; a block is as deep as it is tall
SEED_BLOCKS = 4  # blocks that a run starts with
ARM = SEED_BLOCKS * BLOCK_HEIGHT  # units from the pivot up to the middle of the top face

PERFECT_OVERLAP = 0.9  # share of the top's width
SNAP_OVERLAP = 0.82  # share of the top's width that is enough within SNAP_DISTANCE
SNAP_DISTANCE = 0.12  # units between the two blocks' centres


@dataclass(frozen=True)
class Block:
    """A block, or a piece of one, measured across the tower from the middle of its base."""

    centre: float
    width: float
    number: int  # counting from 0 at the first seed block
    trimmed: bool = False  # it came from a partial landing

    @property
    def left(self) -> float:
        return self.centre - self.width / 2

    @property
    def right(self) -> float:
        return self.centre + self.width / 2

    def piece(self, left: float, right: float) -> "Block":
        """The part of this block between two cuts."""
        return Block((left + right) / 2, right - left, self.number, trimmed=True)

    def overlap(self, other: "Block") -> float:
        """The width that the two share, which is negative if there is a gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def is_perfect_on(self, top: "Block") -> bool:
        """Whether landing on `top` from here counts as perfect."""
        snaps = abs(self.centre - top.centre) <= SNAP_DISTANCE
        return self.overlap(top) / top.width >= (SNAP_OVERLAP if snaps else PERFECT_OVERLAP)


@dataclass
class FallingBlock:
    """The block in the air. It falls straight down, and is measured from the pivot."""

    x: float
    height: float  # of its underside
    width: float
    number: int
    dropped: bool = False  # the player has hurried it
    landing_sway: float = 0.0  # the angle that the sway alone will give the tower as it lands

    def over(self, top: Block, angle: float) -> Block:
        """Where it would come down on `top`, with the tower at this angle."""
        radians = math.radians(angle)
        offset = (self.x - ARM * math.sin(radians)) / math.cos(radians)
        return Block(top.centre + offset, self.width, self.number)


def top_height(angle: float) -> float:
    """How far the middle of the top face is above the pivot, with the tower at this angle."""
    return ARM * math.cos(math.radians(angle))
