"""Keys, a gamepad, the pad and a drag anywhere, as one number from -1, left, to 1, right."""

from engine import STEP, clamp

RAMP = 2.5  # the most that the value changes in a second, unless a finger holds it


class Steering:
    """Where the player has the knob. It returns to the middle when it is let go."""

    def __init__(self) -> None:
        self.value = 0.0
        self._held = False

    def step(self, direction: float) -> None:
        """Move toward the direction of the keys or the stick. They win over a resting finger."""
        if direction:
            self._held = False
        if not self._held:
            self.value += clamp(direction - self.value, -RAMP * STEP, RAMP * STEP)

    def hold(self, value: float) -> None:
        """Keep the knob here until it is released."""
        self._held = True
        self.value = clamp(value, -1, 1)

    def slide(self, change: float) -> None:
        """Move the knob. What goes past either end is forgotten, so turning back acts at once."""
        self.hold(self.value + change)

    def release(self) -> None:
        """Let the knob go."""
        self._held = False
