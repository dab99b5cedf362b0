"""The way in, on a desktop and in a browser."""

import importlib
import sys
from collections.abc import Sequence
from dataclasses import replace

from .base.project import ARCADE_ID, Project, set_current_project
from .game import GameInfo


def start(packages: Sequence[str], project: Project | None = None) -> None:
    """Run the games in these modules, each of which has an `INFO`."""
    games = [importlib.import_module(package).INFO for package in packages]
    set_current_project(_completed(project, games[0]))
    if sys.platform == "emscripten":
        from .host import browser

        browser.start(games)
    else:
        from .commands import cli

        sys.exit(cli.main(games, sys.argv[1:]))


def _completed(project: Project | None, game: GameInfo) -> Project:
    """Fill in from the first game whatever the project leaves unsaid."""
    project = project or Project(
        game.title,
        description=game.description,
        background=game.background,
        ink=game.ink,
        accent=game.accent,
    )
    # A game inside a checkout is a part of the arcade, and keeps its saves with the arcade's.
    default_id = ARCADE_ID if __package__ == "engine" else game.name
    return replace(project, id=project.id or default_id)
