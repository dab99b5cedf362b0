"""Bots for `runehold`."""

import itertools
from collections.abc import Iterator
from typing import Any

from benchmarks.bots import press, run, tap
from engine.base.events import Key
from runehold.rules import DOWN, GUARDIANS, RIGHT, RUNE


def walk_and_cast(session: Any) -> Iterator[str]:
    """Round the spawn point in a square, casting twice a second, with the guardians kept alive."""
    for lap in itertools.count():
        key = "wdsa"[lap % 4]
        session.handle(Key(key, down=True))
        for _ in range(2):
            for guardian in session.game.quest.guardians:
                guardian.health = 3
            press(session, "2")
            yield from itertools.repeat("walking and casting", 30)
        session.handle(Key(key, down=False))


def finish_quest(session: Any) -> Iterator[str]:
    """Using every button on the way."""

    def walk_to(place: Any, within: float) -> Iterator[str]:
        while (way := place - session.game.quest.position).length() > within:
            across, down = way.dot(RIGHT), way.dot(DOWN)
            key = "ad"[across > 0] if abs(across) > abs(down) else "ws"[down > 0]
            session.handle(Key(key, down=True))
            yield from itertools.repeat("play", 6)
            session.handle(Key(key, down=False))

    while True:
        for place, keys in zip((*GUARDIANS, RUNE), ("4222", "1222", "2223", "4"), strict=True):
            yield from walk_to(place, 1.1 if place == RUNE else 3)
            for key in keys:
                press(session, key)
                yield from itertools.repeat("play", 25)
        yield from itertools.repeat("ending", 150)
        tap(session, "Jogar de novo")


def pose(session: Any) -> None:
    for keys, frames in ("wd", 27), ("s", 1), ("2", 8):
        for key in keys:
            session.handle(Key(key, down=True))
        run(session, range(frames))
        for key in keys:
            session.handle(Key(key, down=False))


BUSY = walk_and_cast
TOUR = finish_quest
