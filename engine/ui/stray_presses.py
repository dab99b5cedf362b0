"""Telling a press that the player meant from one that was meant for the screen before."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ..base.events import Point
from .controls import Control, control_at

TOGETHER = 0.08  # seconds within which two fingers count as landing at once
FINGERTIP = 56  # pixels within which a press repeats the one before
RECENT = 2.0  # seconds for which a press marks a spot as being tapped
PRESSES_KEPT = 4  # enough for two thumbs that take turns
REACTION = 0.7  # seconds that it takes to notice a new screen and stop tapping
LONGEST_GUARD = 2.0  # seconds after which even unbroken tapping is meant for the new screen


class _Press(NamedTuple):
    time: float
    position: Point
    finger: int | None
    controls: Sequence[Control]  # all that were on screen


class StrayPresses:
    """Remembers the latest presses that counted, to judge the next one by."""

    def __init__(self) -> None:
        self._recent: deque[_Press] = deque(maxlen=PRESSES_KEPT)
        self._guarded_spots: list[Point] = []
        self._screen_changed_at = -math.inf
        self._guarded_until = -math.inf

    def new_screen(self, time: float) -> None:
        """Guard the spots that were just being tapped, since other controls may now lie there."""
        self._guarded_spots = [each.position for each in self._recent if time - each.time < RECENT]
        self._screen_changed_at = time
        self._guarded_until = time + REACTION

    def admits(
        self, controls: Sequence[Control], position: Point, finger: int | None, time: float
    ) -> bool:
        """Whether this press counts. One that starts to steer always does."""
        control = control_at(controls, position)
        if control and self._recent and (control.on_adjust or not control.is_draggable):
            if time < self._guarded_until and self._is_left_over(control, position):
                self._guarded_until = min(time + REACTION, self._screen_changed_at + LONGEST_GUARD)
                return False
            if control.on_press and self._lands_with_last(control, finger, time):
                return False
        self._recent.append(_Press(time, position, finger, controls))
        self._guarded_until = -math.inf
        return True

    def _is_left_over(self, control: Control, position: Point) -> bool:
        """Whether the press is at a guarded spot, on a control that was not there before."""
        before = control_at(self._recent[-1].controls, position)
        is_new = before is None or before.key != control.key
        return is_new and any(math.dist(position, spot) < FINGERTIP for spot in self._guarded_spots)

    def _lands_with_last(self, control: Control, finger: int | None, time: float) -> bool:
        last = self._recent[-1]
        if last.finger == finger or time - last.time >= TOGETHER:
            return False
        pressed = control_at(last.controls, last.position)
        return pressed is not None and pressed.key == control.key
