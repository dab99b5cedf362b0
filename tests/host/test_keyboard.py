"""Keys on real layouts, typed into a real window."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time

import pygame
import pytest

from engine.base.events import Key
from engine.base.paths import ROOT
from engine.host.live.keyboard import Keyboard
from tests.host.probe import key

# X's codes for the keys that a US keyboard marks W, A, M, semicolon and 1.
KEY_CODES = ["25", "38", "58", "47", "10"]
POSITIONS = ["w", "a", "m", ";", "1"]
PATIENCE = 30  # seconds


@pytest.fixture
def display():
    command = shlex.split("Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 640x480x24")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "setxkbmap", "xdotool"))), reason="needs an X server's tools"
)
@pytest.mark.parametrize(
    ("layout", "names"), [("us", POSITIONS), ("ru", POSITIONS), ("fr", ["z", "q", ",", "m", "1"])]
)
def test_keys_have_a_position_and_a_usable_name(display, tmp_path, layout, names):
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    recording = tmp_path / "run.jsonl"

    def run(*command):
        subprocess.run(command, env=environment, check=True, timeout=PATIENCE)

    def recorded(action, count):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            whole_lines = recording.read_text().split("\n")[:-1]
            found = [line for line in map(json.loads, whole_lines) if action in line]
            if len(found) >= count:
                return found
            time.sleep(0.05)
        raise TimeoutError(action)

    recording.touch()
    run("setxkbmap", layout)
    options = ["--size=200x200", f"--data-dir={tmp_path}", f"--record={recording}"]
    command = [sys.executable, "-m", "examples.spinner", *options]
    with subprocess.Popen(command, cwd=ROOT, env=environment) as game:
        try:
            recorded("focus", 1)  # the window opens under the pointer, which gives it the keys
            run("xdotool", "key", *KEY_CODES)
            presses = recorded("key_down", len(KEY_CODES))
        finally:
            game.kill()
    assert [press["key_down"] for press in presses] == names
    assert [press.get("position", press["key_down"]) for press in presses] == POSITIONS


def test_cmd_lets_go_of_the_keys_whose_release_it_would_hide():
    keyboard = Keyboard()
    [down] = key(pygame.KEYDOWN, pygame.K_q, pygame.KSCAN_A)
    [command] = key(pygame.KEYDOWN, pygame.K_LGUI, pygame.KSCAN_LGUI, pygame.KMOD_LGUI)
    assert keyboard.translate(down) == [Key("q", True, "a")]
    assert keyboard.translate(command) == [Key("q", False, "a")]


def test_a_key_comes_up_as_it_went_down_though_the_layout_changed():
    keyboard = Keyboard()
    keyboard.translate(*key(pygame.KEYDOWN, pygame.K_z, pygame.KSCAN_W))
    assert keyboard.translate(*key(pygame.KEYUP, pygame.K_w, pygame.KSCAN_W)) == [
        Key("z", False, "w")
    ]
