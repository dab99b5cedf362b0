"""SDL's touch, mouse and keyboard events as the engine's."""

import pygame

from ...base.events import Event, Phase, Pointer, Size, Typed, Wheel
from .keyboard import Keyboard

FINGER_ID_BITS = 0xFFFF_FFFF  # iOS numbers its touches past 2³¹, and they reach SDL as negative
_FINGERS: dict[int, Phase] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
_MOUSE: dict[int, Phase] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}


class SdlInput:
    """Translates events one at a time."""

    def __init__(self) -> None:
        self._keyboard = Keyboard()
        self._cancelled: set[int] = set()

    def cancel(self, finger: int) -> None:
        """Note that the system has taken this touch, which SDL will report as an ordinary lift."""
        self._cancelled.add(finger & FINGER_ID_BITS)

    def translate(self, event: pygame.Event, size: Size, mouse_scale: float) -> list[Event]:
        """`size` is in logical pixels, and `mouse_scale` is SDL's mouse units to one of them."""
        if phase := _FINGERS.get(event.type):
            finger = event.finger_id & FINGER_ID_BITS
            if phase == "up" and finger in self._cancelled:
                self._cancelled.remove(finger)
                phase = "cancel"
            return [Pointer(phase, (event.x * size[0], event.y * size[1]), finger)]
        if phase := _MOUSE.get(event.type):
            # The first finger is echoed as a mouse, which would make one tap two presses.
            if event.touch or (phase != "move" and event.button != pygame.BUTTON_LEFT):
                return []
            return [Pointer(phase, (event.pos[0] / mouse_scale, event.pos[1] / mouse_scale), None)]
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._keyboard.translate(event)
        if event.type == pygame.TEXTINPUT:
            return [Typed(event.text)]
        if event.type == pygame.MOUSEWHEEL:
            return [Wheel(event.precise_y)]
        return []
