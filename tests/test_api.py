"""The one import, and its reference."""

import ast
import pkgutil
import re

import pytest

import engine
from engine.base.paths import ROOT
from tools import make_api


def test_the_reference_is_current():
    written = make_api.PAGE.read_text(encoding="utf-8")
    assert written == make_api.page(), "run: python -m tools.make_api"


def test_the_reference_describes_every_public_name():
    page = make_api.page()
    assert set(re.findall("^### (.*)", page, re.MULTILINE)) == {"start", *engine.__all__}
    assert re.findall(rf"(.*)\n*(?:```\n\n)?{re.escape(make_api.MISSING)}", page) == []


@pytest.mark.parametrize("folder", ["faca_hit", "tarnvugge", "runehold", "examples"])
def test_our_games_need_nothing_that_the_one_import_lacks(folder):
    imported = {
        alias.name
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom) and (node.module or "").split(".")[0] == "engine"
        for alias in node.names
    }
    assert imported - {"start", *engine.__all__, *dir(engine.synth)} == set()


# What the first release's manual showed, by the module or class that had it.
RELEASED = {
    "game:Game": "step scene hud key_pressed typed",
    "game:Context": "random now time lead between view keys saves speaker",
    "base.view:View": "size safe touch calm",
    "audio:Speaker": "load play ambience",
    "render": "Ambient Camera Directional Drum Lighting Scene Scenery",
    "render:Mesh": "moved turned scaled painted copies",
    "render:shapes": "box cylinder lathe soft_shadow sprite",
    "particles": "BurstStyle Particles",
    "saves": "SaveFormat whole",
    "synth": "after bell chimes fade in_turn layer noise pentatonic tone",
    "ui": "Control Joystick button slider steady system_buttons",
    "ui:Ui": "text panel draw faded clipped scrolling",
}


@pytest.mark.parametrize("place", RELEASED)
def test_the_first_releases_names_are_where_they_were(place):
    owner = pkgutil.resolve_name(f"engine.{place}")
    assert set(RELEASED[place].split()) <= {*dir(owner), *getattr(owner, "__annotations__", ())}
