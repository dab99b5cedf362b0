"""Which keys and gamepad controls are held, and the direction that they add up to."""

from pygame import Vector2

from ..base.events import Key, PadButton, Stick
from ..ui.focus import ARROWS

WASD = {"left": "a", "right": "d", "up": "w", "down": "s"}
STICK_PRESS = 0.6  # the tilt at which the stick presses an arrow, in a menu
STICK_RELEASE = 0.3  # the tilt under which it lets go again


class HeldInput:
    """Each method takes in an event, and says whether it is a new press."""

    def __init__(self) -> None:
        self.keys: set[str] = set()  # by position
        self._buttons: set[str] = set()
        self._stick = Vector2()
        self._stick_is_pressed = False

    @property
    def shift(self) -> bool:
        return not self.keys.isdisjoint(("left shift", "right shift"))

    @property
    def direction(self) -> Vector2:
        """Right and down, at most 1 long."""
        total = self._stick.copy()
        for arrow, way in ARROWS.items():
            if arrow in self.keys or WASD[arrow] in self.keys or arrow in self._buttons:
                total += way
        return total / max(total.length(), 1)

    def key(self, event: Key) -> bool:
        return _note(self.keys, event.position or event.name, event.down)

    def button(self, event: PadButton) -> bool:
        return _note(self._buttons, event.name, event.down)

    def stick(self, event: Stick) -> str | None:
        """Returns the name of the arrow that the stick has just been pushed toward, if any."""
        self._stick = Vector2(event.x, event.y)
        was_pressed = self._stick_is_pressed
        threshold = STICK_RELEASE if was_pressed else STICK_PRESS
        self._stick_is_pressed = self._stick.length() > threshold
        if self._stick_is_pressed and not was_pressed:
            return max(ARROWS, key=lambda arrow: self._stick.dot(ARROWS[arrow]))
        return None

    def release_keys(self) -> None:
        """A window that has lost the focus is not told when its keys come up."""
        self.keys.clear()


def _note(held: set[str], name: str, down: bool) -> bool:
    is_new = down and name not in held
    if down:
        held.add(name)
    else:
        held.discard(name)
    return is_new
