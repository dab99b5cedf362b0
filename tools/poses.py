"""Each game played to a flattering moment, for covers, the README and the screenshot tests."""

import importlib

from benchmarks import bots
from engine.app.session import Session, Setup
from engine.audio.speaker import Speaker
from engine.base.events import Size
from engine.base.project import set_current_project
from engine.base.view import View
from engine.saves import MemoryStorage
from main import GAMES, PROJECT

SEED = 7


def new_session(game: str | None, size: Size) -> Session:
    set_current_project(PROJECT)
    games = [importlib.import_module(name).INFO for name in GAMES]
    return Session(games, Setup(game, SEED, View(size), epoch=0), MemoryStorage(), Speaker())


def posed(game: str, size: Size) -> Session:
    session = new_session(game, size)
    bots.bots_for(game).pose(session)
    return session
