"""Players for the benchmarks. Each acts once a frame, and yields a name for what is on screen.

Each game has a module here, with two bots and a pose. `BUSY` plays it at its busiest, `TOUR`
visits every popup, sound and modal that it has, and `pose` plays it to a flattering moment.
"""

import importlib
from collections.abc import Iterable
from typing import Any

from engine.app.session import SECOND
from engine.base.events import Key, Pointer


def bots_for(game: str) -> Any:
    """Imported only when asked for, since a game's page does not carry the other games."""
    return importlib.import_module(f"{__name__}.{game}")


def press(session: Any, key: str) -> None:
    session.handle(Key(key, down=True))
    session.handle(Key(key, down=False))


def tap(session: Any, text: str) -> None:
    labels = session.layout().readable_labels()
    label = min((each for each in labels if text in each.text), key=lambda each: len(each.text))
    session.handle(Pointer("down", label.rect.center, 0))
    session.handle(Pointer("up", label.rect.center, 0))


def run(session: Any, bot: Iterable[object]) -> None:
    for _ in bot:
        session.advance(SECOND // 60)
