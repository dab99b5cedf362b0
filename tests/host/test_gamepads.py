"""A virtual gamepad, plugged into SDL itself."""

import ctypes
import json
from pathlib import Path

import pygame
import pytest

from engine.base.events import PadButton, Stick
from engine.host.live.gamepads import Gamepads, PadState
from engine.host.play import Options, play
from tests.host.probe import INFO, feed

GAME_CONTROLLER = 1  # an SDL_JoystickType
LIBRARIES = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))


class VirtualPad:
    def plug_in(self):
        self._sdl = sdl = ctypes.CDLL(str(LIBRARIES[0]))
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        self._joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(self._index))

    def pull_out(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)

    def button(self, number, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, number, down)

    def tilt(self, x):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, 0, ctypes.c_int16(round(x * 32767)))


@pytest.mark.skipif(not LIBRARIES, reason="finds SDL only in pygame-ce's wheel for Linux")
def test_a_pad_plugged_in_during_play_steers_presses_and_lets_go(monkeypatch, tmp_path, sessions):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pad, get, directions = VirtualPad(), pygame.event.get, []

    def note():
        directions.append(tuple(sessions[0].context.direction))

    steps = [
        pad.plug_in,
        lambda: pad.tilt(0.1),
        note,
        lambda: pad.tilt(-0.575),
        note,
        lambda: pad.button(pygame.CONTROLLER_BUTTON_A, True),
        lambda: pad.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN, True),
        pad.pull_out,
        note,
    ]
    feed(monkeypatch, [frame for step in steps for frame in (step, get, get)])
    recording = tmp_path / "run.jsonl"
    play([INFO], Options("probe", data_dir=tmp_path, record=recording))
    assert directions == [(0, 0), (-0.5, 0), (0, 0)]
    assert sessions[0].game.pressed == ["return", "down"]

    assert [-0.5, 0] in [json.loads(line).get("stick") for line in recording.open()]
    play([INFO], Options(replay=recording))
    assert sessions[1].game.pressed == ["return", "down"]


def test_two_pads_act_as_one():
    pads = Gamepads()
    assert pads.changes([PadState(["a"], 0.1, 0), PadState(["a"], 0, 1)]) == [
        Stick(0, 1),
        PadButton("a", True),
    ]
    assert pads.changes([PadState(["a"])]) == [Stick(0, 0)]
    assert pads.changes([]) == [PadButton("a", False)]
