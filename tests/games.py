"""The arcade's games, with its project made current as `start` would."""

import importlib

import main
from engine.base.paths import ROOT
from engine.base.project import set_current_project
from engine.publish.sources import Origin

GAMES = [importlib.import_module(name).INFO for name in main.GAMES]
ORIGIN = Origin(
    ROOT, "main", {game.name: name for game, name in zip(GAMES, main.GAMES, strict=True)}
)
set_current_project(main.PROJECT)
