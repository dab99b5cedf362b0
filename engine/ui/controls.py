"""The parts of a HUD that take input."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from ..base.events import Point

TOUCH_TARGET = 44  # pixels; a smaller control answers over this much, where no other does


@dataclass
class Scroller:
    """A window onto content that is taller than it."""

    key: Hashable
    rect: FRect
    reach: float  # pixels that it can scroll


@dataclass
class Control:
    """An area that takes presses. With no callbacks it only keeps them from what is beneath it.

    Controls with the same `key` or the same `on_release` drag one thing, which follows whichever
    finger moves.
    """

    key: Hashable  # the same from one layout to the next
    rect: FRect
    on_press: Callable[[], object] | None = None  # at once; fingers landing together count as one
    on_tap: Callable[[], object] | None = None  # on release, unless it was dragged or cancelled
    on_drag: Callable[[Point], object] | None = None  # the position, at the press and at each move
    on_release: Callable[[], object] | None = None  # however the press ends
    on_tap_at: Callable[[Point], object] | None = None  # as on_tap, with the position
    on_grab: Callable[[Point], object] | None = None  # the position, when a drag takes hold
    on_slide: Callable[[float, float], object] | None = None  # how far right and down each move is
    on_adjust: Callable[[int], object] | None = None  # -1 or 1, for the left or right arrow
    focusable: bool | None = None  # by default, whether it has on_tap or on_adjust
    radius: float = 10  # pixels, of the corners of its focus ring
    scroller: Scroller | None = None  # For the engine: the list that it is in
    unclipped: FRect | None = None  # For the engine: `rect` before clipping cut it

    @property
    def takes_focus(self) -> bool:
        """For the engine: whether Tab stops here."""
        return bool(self.on_tap or self.on_adjust) if self.focusable is None else self.focusable

    @property
    def is_draggable(self) -> bool:
        """For the engine: whether it follows a finger."""
        return bool(self.on_drag or self.on_slide)

    @property
    def target(self) -> FRect:
        """For the engine: the area that answers a finger, at least TOUCH_TARGET each way."""
        width, height = self.rect.size
        return self.rect.inflate(max(TOUCH_TARGET - width, 0), max(TOUCH_TARGET - height, 0))

    def shares_drag_with(self, other: Control) -> bool:
        """For the engine: whether both drag the same thing."""
        same_release = self.on_release is not None and self.on_release == other.on_release
        return same_release or self.key == other.key

    def drag_only(self) -> Control:
        """For the engine: a copy that ignores taps and presses."""
        return replace(self, on_press=None, on_tap=None, on_tap_at=None, focusable=False)


def control_at(controls: Sequence[Control], position: Point) -> Control | None:
    """The front control at a point. A small one's margin yields to a neighbour's own face."""
    nearby = None
    for control in reversed(controls):
        if control.rect.collidepoint(position):
            return nearby if nearby and control.rect.contains(nearby.rect) else control
        if nearby is None and control.target.collidepoint(position):
            nearby = control
    return nearby
