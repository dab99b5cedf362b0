"""The way in, on a desktop and in a browser."""

import importlib
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace

from .base.colour import levels
from .base.errors import UserError
from .base.paths import ENGINE_PACKAGE
from .base.project import ARCADE_ID, ONLY_GAME, Project, check_name, set_current_project
from .game import Game, GameInfo

__all__ = ["start"]

Playable = GameInfo | type[Game] | str


def start(games: Playable | Sequence[Playable], project: Project | None = None) -> None:
    """Play a game, or a launcher of several, or do whatever else the command line asks.

    A game is a `GameInfo`, a `Game` class, or the name of a module that has an `INFO`.
    Call this last in your script, under `if __name__ == "__main__":`.
    """
    if not isinstance(project, Project | None):
        raise UserError('to give a title, write start(YourGame, Project("Your Title"))')
    given = [games] if isinstance(games, str) or not isinstance(games, Sequence) else games
    infos = [_info(game) for game in given]
    modules = {
        info.name: game if isinstance(game, str) and game != "__main__" else None
        for info, game in zip(infos, given, strict=True)
    }
    if not infos or len(modules) < len(infos):
        raise UserError("start needs at least one game, and each needs a name of its own")
    set_current_project(_completed(project or Project(), infos[0]))
    infos = [info for info in infos if info.name == os.environ.get(ONLY_GAME)] or infos

    if sys.platform == "emscripten":
        from .host import browser

        browser.start(infos)
    else:
        from .commands import cli

        sys.exit(cli.main(infos, sys.argv[1:], modules))


def _info(game: object) -> GameInfo:
    if isinstance(game, str):
        info = getattr(importlib.import_module(game), "INFO", None)
        if not isinstance(info, GameInfo):
            raise UserError(f"the module {game} needs INFO = GameInfo(name, title, YourGame)")
    elif isinstance(game, type) and issubclass(game, Game):
        title = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", game.__name__)
        info = GameInfo(re.sub(r"\W", "_", title.lower(), flags=re.ASCII), title, game)
    elif isinstance(game, GameInfo):
        info = game
    else:
        raise UserError(
            f"cannot start {game!r}: write `class YourGame(Game):` and `start(YourGame)`,"
            " or give a GameInfo or a module's name"
        )
    check_name(info.name, "a game's name")
    return replace(
        info, background=_hex(info.background), ink=_hex(info.ink), accent=_hex(info.accent)
    )


def _completed(project: Project, game: GameInfo) -> Project:
    """Fill in from the first game whatever the project leaves unsaid."""
    # A game inside a checkout is a part of the arcade, and keeps its saves with the arcade's.
    default_id = ARCADE_ID if ENGINE_PACKAGE == "engine" else game.name
    return Project(
        title=project.title or game.title,
        id=project.id or default_id,
        description=project.description or game.description or game.tagline,
        background=_hex(project.background or game.background),
        ink=_hex(project.ink or game.ink),
        accent=_hex(project.accent or game.accent),
        icon=project.icon,
    )


def _hex(colour: str) -> str:
    """Return any form of colour as `#rrggbb`, which a style sheet understands too."""
    return "#" + bytes(levels(colour)[:3]).hex()
