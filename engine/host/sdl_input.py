"""SDL's events as the engine's."""

from collections.abc import Collection

import pygame

from ..base.events import Event, Key, Phase, Pointer, Size, Typed, Wheel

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


def translate(
    event: pygame.Event, size: Size, mouse_scale: float, cancelled: Collection[int] = ()
) -> Event | None:
    """`mouse_scale` is SDL's mouse units to a logical pixel; `cancelled` names lost fingers."""
    if phase := _FINGERS.get(event.type):
        if phase == "up" and event.finger_id in cancelled:
            phase = "cancel"
        return Pointer(phase, (event.x * size[0], event.y * size[1]), event.finger_id)
    if phase := _MOUSE.get(event.type):
        # The first finger is echoed as a mouse, which would make one tap two presses.
        if event.touch or (phase != "move" and event.button != pygame.BUTTON_LEFT):
            return None
        return Pointer(phase, (event.pos[0] / mouse_scale, event.pos[1] / mouse_scale), None)
    if event.type == pygame.KEYDOWN and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return None  # a shortcut for somebody else
    if event.type in (pygame.KEYDOWN, pygame.KEYUP) and (name := pygame.key.name(event.key)):
        return Key(name.lower(), event.type == pygame.KEYDOWN)
    if event.type == pygame.TEXTINPUT:
        return Typed(event.text)
    if event.type == pygame.MOUSEWHEEL:
        return Wheel(event.precise_y)
    return None
