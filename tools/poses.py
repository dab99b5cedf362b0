"""Each game played to a flattering moment, for covers, the README and the screenshot tests."""

import importlib
import itertools
from collections.abc import Callable, Iterable
from typing import Any

from benchmarks import bots
from engine.app.session import SECOND, Session, Setup
from engine.audio.speaker import Speaker
from engine.base.events import Key, Size
from engine.base.view import View
from engine.saves import MemoryStorage
from main import GAMES

SEED = 7


def new_session(game: str | None, size: Size) -> Session:
    games = [importlib.import_module(name).INFO for name in GAMES]
    return Session(games, Setup(game, SEED, View(size), epoch=0), MemoryStorage(), Speaker())


def run(session: Session, bot: Iterable[object]) -> None:
    for _ in bot:
        session.advance(SECOND // 60)


def _faca_hit(session: Any) -> None:
    bots.bet(session, "0", knives=9)
    run(session, range(90))
    run(session, bots.throw_knives(session, 6))
    run(session, range(9))


def _tarnvugge(session: Any) -> None:
    run(session, itertools.takewhile(lambda _: session.game.run.combo < 2, bots.stack(session)))
    run(session, range(15))


def _runehold(session: Any) -> None:
    for keys, frames in ("wd", 27), ("s", 1), ("2", 8):
        for key in keys:
            session.handle(Key(key, down=True))
        run(session, range(frames))
        for key in keys:
            session.handle(Key(key, down=False))


_POSES: dict[str, Callable[[Any], None]] = {
    "faca_hit": _faca_hit,
    "tarnvugge": _tarnvugge,
    "runehold": _runehold,
}


def posed(game: str, size: Size) -> Session:
    session = new_session(game, size)
    _POSES[game](session)
    return session
