"""The arcade's games, with its project made current as `start` would."""

import importlib

import main
from engine.base.project import set_current_project

GAMES = [importlib.import_module(name).INFO for name in main.GAMES]
set_current_project(main.PROJECT)
