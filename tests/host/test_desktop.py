"""The desktop host, fed SDL's own events."""

import asyncio
import json
import os
import time

import numpy as np
import pygame
import pytest

from engine.app import loop
from engine.commands import cli
from engine.host.desktop.desktop_host import DesktopHost
from engine.host.desktop.window import open_window
from engine.synth import tone
from examples import spinner
from tarnvugge.game import INFO
from tests.games import GAMES
from tests.host.probe import feed, key
from tests.player import Player


def play(player):
    host = DesktopHost(player.session, 1, None)
    asyncio.run(loop.run(player.session, host))
    return host


def test_a_touch_and_its_mouse_echo_are_one_press(monkeypatch):
    player = Player(spinner.INFO)
    x, y = player.find("Spin")
    finger = {"x": x / 390, "y": y / 844, "finger_id": 3}
    echo = {"pos": (x, y), "button": 1, "touch": True}
    down = [pygame.Event(pygame.FINGERDOWN, finger), pygame.Event(pygame.MOUSEBUTTONDOWN, echo)]
    up = [pygame.Event(pygame.FINGERUP, finger), pygame.Event(pygame.MOUSEBUTTONUP, echo)]
    feed(monkeypatch, [down, up])
    play(player)
    assert "Spins: 1" in player.texts


def test_a_stalled_frame_does_not_fast_forward_the_game(monkeypatch):
    player = Player(INFO)
    feed(monkeypatch, [[], 0.5])
    play(player)
    assert player.game.run.seconds == pytest.approx(0.1)


@pytest.mark.parametrize(("hertz", "rate"), [(0, 60), (60, 60), (90, 45), (120, 60), (144, 48)])
def test_frames_keep_step_with_the_display(monkeypatch, hertz, rate):
    clock, starts = [0.0], []

    def sleep(seconds):
        clock[0] += seconds + 0.0007  # a system oversleeps

    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [hertz])
    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])
    monkeypatch.setattr(time, "sleep", sleep)
    feed(monkeypatch, [lambda: starts.append(clock[0])] * 10)
    play(Player(spinner.INFO))
    assert np.diff(starts) == pytest.approx(1 / rate)


def test_the_first_picture_comes_before_the_sound_device_and_the_sounds(monkeypatch):
    player, seen = Player(spinner.INFO), []
    sounds = {name: lambda name=name: seen.append(name) or tone(440, 0.1) for name in "ab"}
    player.session.speaker.load(sounds)
    pygame.mixer.quit()
    feed(monkeypatch, [lambda: seen.append(bool(pygame.mixer.get_init()))] * 5)
    play(player)
    assert seen == [False, False, True, "a", True, "b", True]


def test_windows_is_told_not_to_stretch_the_picture(monkeypatch):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    hints, start_video = {}, pygame.display.init
    monkeypatch.setattr(pygame.display, "init", lambda: hints.update(os.environ) or start_video())
    open_window((64, 64), high_density=True)
    assert hints["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert hints["SDL_WINDOWS_DPI_SCALING"] == "1"


def test_f3_shows_the_frame_times(monkeypatch):
    feed(monkeypatch, [key(pygame.KEYDOWN, pygame.K_F3)])
    assert play(Player(spinner.INFO)).stats.shown


def test_a_recorded_run_replays_to_the_same_result(monkeypatch, tmp_path, capsys, sessions):
    space, left = pygame.K_SPACE, pygame.K_LEFT
    away = [[pygame.Event(pygame.WINDOWFOCUSLOST)], 0.2, [pygame.Event(pygame.WINDOWFOCUSGAINED)]]
    start = [key(pygame.KEYDOWN, space), [], key(pygame.KEYDOWN, left), 0.05, *away]
    feed(monkeypatch, [*start, *[0.1] * 3])
    recording = tmp_path / "run.jsonl"
    assert cli.main(GAMES, ["tarnvugge", f"--data-dir={tmp_path}", f"--record={recording}"]) == 0
    assert cli.main(GAMES, [f"--replay={recording}"]) == 0
    live, replayed = sessions
    assert json.loads(capsys.readouterr().out) == live.report()
    assert live.game.run.seconds > 0 and live.game.run.angle != 0
    assert (replayed.game.run.blocks, replayed.game.run.angle) == (
        live.game.run.blocks,
        live.game.run.angle,
    )
