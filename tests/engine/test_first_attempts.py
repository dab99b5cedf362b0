"""A maker's first attempts at a game's class: each works, or gets a sentence on what to write."""

import json
import sys

import pygame
import pytest

from engine import BurstStyle, Game, GameInfo, Particles, Scene
from engine.app.portraits import window_icon
from engine.base import project
from engine.base.errors import UserError
from engine.start import start
from tests.player import Player


class Clock(Game):
    def scene(self):
        return Scene()

    def hud(self, ui):
        ui.text(self.context.time)


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Starts a game for a second, and returns what it printed on each stream."""
    script = tmp_path / "script.jsonl"
    script.write_text('{"t": 1, "report": true}')
    monkeypatch.setattr(sys, "argv", ["main.py", "--replay", str(script)])
    before = project.current_project()

    def run(*arguments):
        with pytest.raises(SystemExit):
            start(*arguments)
        return capsys.readouterr()

    yield run
    project.set_current_project(before)


@pytest.mark.parametrize("name", ["Clock", "Relógio", "Часы"])
def test_a_game_of_any_name_needs_no_init_to_have_its_context(run, name):
    report = json.loads(run(type(name, (Clock,), {})).out)
    assert [label["text"] for label in report["texts"]] == ["1.0"]


@pytest.mark.parametrize(
    ("members", "advice"),
    [
        ({"__init__": lambda self: None}, "def __init__(self, context):"),
        ({"step": lambda self, dt: None}, "def step(self):"),
        ({"hud": lambda self: None}, "def hud(self, ui):"),
        ({"tapped": lambda self, x, y: None}, "def tapped(self, position):"),
        ({"scene": Game.scene}, "def scene(self):"),
    ],
)
def test_a_method_that_the_engine_could_not_call_is_written_out(run, members, advice):
    assert advice in run(type("Mine", (Clock,), members)).err


def test_another_engines_name_for_a_method_is_not_silently_ignored(run):
    with pytest.warns(UserWarning, match=r"calls step, and never Mine\.update"):
        run(type("Mine", (Clock,), {"update": lambda self: None}))


def test_a_game_in_place_of_its_class_and_a_title_in_place_of_a_project(run):
    assert "without brackets" in run(GameInfo("clock", "Clock", Clock(None))).err
    with pytest.raises(UserError, match=r"start\(YourGame\)"):
        run(Clock(None))
    with pytest.raises(UserError, match="Project"):
        run(Clock, "My Clock")


def test_a_burst_needs_no_settings():
    particles = Particles()
    particles.burst(BurstStyle(), (0, 0, 0), time=0)
    assert (len(particles.meshes(0.1)), len(particles.meshes(5))) == (1, 0)


def test_the_windows_icon_is_drawn_without_playing_the_game_again(monkeypatch):
    monkeypatch.setattr(project, "_current", project.Project("Red", "red"))
    calls = []

    class Red(Game):
        def __init__(self, context):
            calls.append("init")

        def step(self):
            calls.append("step")

        def scene(self):
            return Scene(background="red")

    icon = window_icon(Player(GameInfo("red", "Red", Red)).session)
    assert (calls, icon.get_at((9, 9))) == (["init"], pytest.approx(pygame.Color("red"), abs=3))
