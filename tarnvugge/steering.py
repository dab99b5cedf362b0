"""Keys, the pad and a drag anywhere, as one number from -1, left, to 1, right."""

from collections.abc import Set

from engine.base.events import Point, Size
from engine.base.motion import clamp
from engine.game import STEP

RAMP = 2.5  # a second, for keys and for recentring
FULL_DRAG, FULL_DRAG_SHARE = 110, 0.25  # logical pixels, or this much of a larger screen
LEFT, RIGHT = {"a", "left"}, {"d", "right"}


class Steering:
    def __init__(self) -> None:
        self.value = 0.0
        self._held = False
        self._origin: float | None = None

    def step(self, keys: Set[str]) -> None:
        if not self._held:
            target = bool(keys & RIGHT) - bool(keys & LEFT)
            self.value += clamp(target - self.value, -RAMP * STEP, RAMP * STEP)

    def hold(self, value: float) -> None:
        self._held, self.value = True, clamp(value, -1, 1)

    def drag(self, screen: Size, position: Point) -> None:
        """Relative to where the drag began, so that touching the screen never jerks the tower."""
        full = max(FULL_DRAG, FULL_DRAG_SHARE * min(screen))
        if self._origin is None:
            self._origin = position[0] - self.value * full
        self.hold((position[0] - self._origin) / full)

    def release(self) -> None:
        self._held, self._origin = False, None
