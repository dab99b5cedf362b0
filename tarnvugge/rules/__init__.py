"""The rules of Tårnvugge, with no pygame, clock or drawing. `Run.step` returns what happened.

Angles are in degrees, and a positive one leans the top to the right. Lengths are in world units.

Play happens about a pivot that lies `ARM` below the middle of the top face, however tall the
tower is. Measured from the ground, a tall tower's top would swing far off the screen.
"""

from tarnvugge.rules.blocks import (
    ARM,
    BLOCK_HEIGHT,
    FULL_WIDTH,
    SEED_BLOCKS,
    Block,
    FallingBlock,
)
from tarnvugge.rules.events import Ending, Event, Landing, NewPhase, Result
from tarnvugge.rules.run import (
    MAX_MULTIPLIER,
    MAX_STRIKES,
    MAX_TILT,
    SPAWN_DELAY,
    SPAWN_HEIGHT,
    TOPPLE_ANGLE,
    Run,
)
from tarnvugge.rules.sway import MAX_SWAY, target_amplitude

__all__ = [
    "ARM",
    "BLOCK_HEIGHT",
    "FULL_WIDTH",
    "MAX_MULTIPLIER",
    "MAX_STRIKES",
    "MAX_SWAY",
    "MAX_TILT",
    "SEED_BLOCKS",
    "SPAWN_DELAY",
    "SPAWN_HEIGHT",
    "TOPPLE_ANGLE",
    "Block",
    "Ending",
    "Event",
    "FallingBlock",
    "Landing",
    "NewPhase",
    "Result",
    "Run",
    "target_amplitude",
]
