"""Bots for `runehold`."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from benchmarks.bots import press, run
from engine.base.events import Key
from runehold.rules import GUARDIANS, HIT_POINTS, RUNE, Place, from_floor

SIDE_CORNER = -6, 6  # from here the goals are out of sight


def walk_and_cast(session: Any) -> Iterator[str]:
    """Walk round the spawn point in a square, casting twice a second, and let no guardian die."""
    for key in itertools.cycle("wdsa"):
        session.handle(Key(key, down=True))
        for _ in range(2):
            for guardian in session.game.quest.guardians:
                guardian.health = HIT_POINTS
            press(session, "2")
            yield from itertools.repeat("walking and casting", 30)
        session.handle(Key(key, down=False))


def walk_to(session: Any, place: Place, within: float) -> Iterator[str]:
    """Walk by the keys, diagonally where that is nearer, until this close to a place."""
    while math.dist(position := session.game.quest.position, place) > within:
        right, down = from_floor((place[0] - position[0], place[1] - position[1]))
        keys = ["ad"[right > 0]] * (abs(right) > abs(down) / 2)
        keys += ["ws"[down > 0]] * (abs(down) > abs(right) / 2)
        for key in keys:
            session.handle(Key(key, down=True))
        yield from itertools.repeat("play", 4)
        for key in keys:
            session.handle(Key(key, down=False))


def finish_quest(session: Any) -> Iterator[str]:
    """Use every button, see every pointer, kill and climax, and play again."""
    stops = (
        (SIDE_CORNER, 1, "4"),
        (GUARDIANS[0], 3, "2221"),
        (GUARDIANS[1], 3, "222"),
        (GUARDIANS[2], 3, "2223"),
        (RUNE, 1.1, "4"),
    )
    while True:
        for place, within, keys in stops:
            yield from walk_to(session, place, within)
            for key in keys:
                press(session, key)
                yield from itertools.repeat("play", 25)
        yield from itertools.repeat("ending", 180)
        press(session, "return")


def pose(session: Any) -> None:
    """Stop with the ring of fire at its widest."""
    for keys, frames in ("wd", 27), ("s", 1), ("2", 13):
        for key in keys:
            session.handle(Key(key, down=True))
        run(session, range(frames))
        for key in keys:
            session.handle(Key(key, down=False))


BUSY = walk_and_cast
TOUR = finish_quest
