"""What a step of the rules can report."""

from dataclasses import dataclass
from enum import Enum, auto

from tarnvugge.rules.blocks import Block


class Result(Enum):
    """How well a block landed."""

    PERFECT = auto()
    PARTIAL = auto()
    MISS = auto()


@dataclass(frozen=True)
class Landing:
    """The falling block has reached the level of the top."""

    result: Result
    points: int = 0
    offcuts: tuple[Block, ...] = ()  # what falls away from the level where it came down
    removed: Block | None = None  # the lowest block, if a miss knocked it out
    shavings: tuple[Block, ...] = ()  # the ends of the top block, if a miss shrank it
    width_strike: bool = False  # it left the top dangerously narrow
    widens_sway: bool = False  # false once the sway is at its cap


@dataclass(frozen=True)
class NewPhase:
    """The game has become harder."""

    phase: int  # counting from 0


class Ending(Enum):
    """Why the run is over."""

    TOPPLED = auto()
    TOO_NARROW = auto()
    MISSED = auto()


Event = Landing | NewPhase | Ending
