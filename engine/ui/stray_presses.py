"""Telling a press that the player meant from one that was meant for the screen before."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..base.events import Point
from .controls import Control, control_at

TOGETHER = 0.08  # seconds within which two fingers count as landing at once
FINGERTIP = 56  # pixels within which a press repeats the one before
REACTION = 0.7  # seconds that it takes to notice a new screen and stop tapping
LONGEST_GUARD = 2.0  # seconds after which even unbroken tapping is meant for the new screen


@dataclass(frozen=True)
class _Press:
    time: float
    position: Point
    finger: int | None
    controls: Sequence[Control]  # all that were on screen


class StrayPresses:
    """Remembers the last press that counted, to judge the next one by."""

    def __init__(self) -> None:
        self._last: _Press | None = None
        self._screen_changed_at = -math.inf
        self._guarded_until = -math.inf

    def new_screen(self, time: float) -> None:
        """Guard the spot that was last pressed, since another control may now lie there."""
        if self._last and time - self._last.time < LONGEST_GUARD:
            self._screen_changed_at = time
            self._guarded_until = time + REACTION

    def admits(
        self, controls: Sequence[Control], position: Point, finger: int | None, time: float
    ) -> bool:
        """Whether this press counts. One that starts a drag always does."""
        control = control_at(controls, position)
        if control and not control.is_draggable and self._last:
            before = control_at(self._last.controls, position)
            is_new = before is None or before.key != control.key
            repeats = math.dist(position, self._last.position) < FINGERTIP
            if is_new and repeats and time < self._guarded_until:
                self._guarded_until = min(time + REACTION, self._screen_changed_at + LONGEST_GUARD)
                return False
            if control.on_press and self._lands_with_last(control, finger, time):
                return False
        self._last = _Press(time, position, finger, controls)
        self._guarded_until = -math.inf
        return True

    def _lands_with_last(self, control: Control, finger: int | None, time: float) -> bool:
        last = self._last
        if last is None or last.finger == finger or time - last.time >= TOGETHER:
            return False
        pressed = control_at(last.controls, last.position)
        return pressed is not None and pressed.key == control.key
