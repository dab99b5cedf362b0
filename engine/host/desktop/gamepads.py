"""A desktop's gamepads, through SDL, which knows where each model has its buttons."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from ...base.events import Event
from ..live.gamepads import Gamepads, PadState

AXIS_RANGE = 32767
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}


class SdlGamepads:
    """Opens each pad as it is plugged in. SDL announces those that already are in the same way."""

    def __init__(self) -> None:
        self._merged = Gamepads()
        # Both are by SDL's instance id. A pad sends events only while its Controller is kept.
        self._controllers: dict[int, controller.Controller] = {}
        self._states: dict[int, PadState] = {}

    def start(self) -> None:
        """Have SDL look for gamepads, which can take a while."""
        with suppress(pygame.error):
            controller.init()

    def translate(self, event: pygame.Event) -> list[Event]:
        """Return what one of SDL's events means, which is nothing unless it is a gamepad's."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again already
                    opened = controller.Controller(event.device_index)
                    self._controllers[opened.as_joystick().get_instance_id()] = opened
            case pygame.CONTROLLERDEVICEREMOVED:
                self._controllers.pop(event.instance_id, None)
                self._states.pop(event.instance_id, None)
            case (
                pygame.CONTROLLERBUTTONDOWN
                | pygame.CONTROLLERBUTTONUP
                | pygame.CONTROLLERAXISMOTION
            ):
                state = self._states.get(event.instance_id, PadState())
                self._states[event.instance_id] = _after(event, state)
            case _:
                return []
        return self._merged.changes(self._states.values())


def _after(event: pygame.Event, state: PadState) -> PadState:
    if event.type == pygame.CONTROLLERAXISMOTION:
        if event.axis == pygame.CONTROLLER_AXIS_LEFTX:
            return state._replace(x=event.value / AXIS_RANGE)
        if event.axis == pygame.CONTROLLER_AXIS_LEFTY:
            return state._replace(y=event.value / AXIS_RANGE)
    elif name := _BUTTONS.get(event.button):
        pressed = {name} if event.type == pygame.CONTROLLERBUTTONDOWN else set()
        return state._replace(buttons=set(state.buttons) - {name} | pressed)
    return state
