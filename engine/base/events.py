"""Everything that can happen to a game, whichever host it came from. Units are logical pixels."""

from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]
Size = tuple[int, int]
Insets = tuple[float, float, float, float]  # top, right, bottom, left
Phase = Literal["down", "move", "up", "cancel"]
NO_INSETS: Insets = (0, 0, 0, 0)


@dataclass(frozen=True)
class Pointer:
    phase: Phase
    position: Point
    finger: int | None  # None is the mouse


@dataclass(frozen=True)
class Key:
    name: str
    down: bool


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Wheel:
    notches: float  # negative scrolls down the page


@dataclass(frozen=True)
class Resize:
    size: Size
    insets: Insets = NO_INSETS


@dataclass(frozen=True)
class Focus:
    focused: bool


Event = Pointer | Key | Typed | Wheel | Resize | Focus
