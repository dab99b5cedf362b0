"""Everything that can happen to a game, whichever host it came from. Units are logical pixels."""

from dataclasses import dataclass
from typing import Literal

Point = tuple[float, float]  # right and down from the top left of the screen
Size = tuple[int, int]  # a width and a height
Insets = tuple[float, float, float, float]  # top, right, bottom, left
Phase = Literal["down", "move", "up", "cancel"]

NO_INSETS: Insets = (0, 0, 0, 0)

# Named as on an Xbox pad, where "a" is the lowest of the four. The last four are the d-pad.
PAD_BUTTONS = ("a", "b", "x", "y", "lb", "rb", "back", "start", "up", "down", "left", "right")


@dataclass(frozen=True)
class Pointer:
    """A finger or the mouse has gone down, moved, come up, or been taken by the system."""

    phase: Phase
    position: Point
    finger: int | None  # None is the mouse


@dataclass(frozen=True)
class Key:
    """A key has gone down or come up. Names are pygame's, such as "left" and "space"."""

    name: str  # what it means as a shortcut, on the player's layout
    down: bool
    position: str | None = None  # the name of this key on a US keyboard, if that differs


@dataclass(frozen=True)
class Typed:
    """Characters from a keyboard."""

    text: str


@dataclass(frozen=True)
class Wheel:
    """The mouse's wheel has turned."""

    notches: float  # negative scrolls down the page


@dataclass(frozen=True)
class PadButton:
    """One of a gamepad's `PAD_BUTTONS` has gone down or come up."""

    name: str
    down: bool


@dataclass(frozen=True)
class Stick:
    """A gamepad's left stick has moved. Each axis is from -1 to 1, and 0 in the dead zone."""

    x: float  # to the right
    y: float  # downward


@dataclass(frozen=True)
class Resize:
    """The window has a new size, or the phone has been turned."""

    size: Size
    insets: Insets = NO_INSETS


@dataclass(frozen=True)
class Focus:
    """The window or tab has come to the front, or left it."""

    focused: bool


@dataclass(frozen=True)
class Clock:
    """The real time, sent when it has parted from the session's, as after a phone's sleep."""

    epoch: float  # seconds since 1970
    utc_offset: int = 0  # seconds that the local time is ahead


Event = Pointer | Key | Typed | Wheel | PadButton | Stick | Resize | Focus | Clock
