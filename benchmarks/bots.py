"""Players for the benchmarks. Each acts once a frame, and yields a name for what is on screen.

This file also runs inside each game's page, where the other games do not exist, so each bot
imports its own game.
"""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

from engine.events import Key, Pointer

Bot = Callable[[Any], Iterator[str]]  # takes a Session


def press(session: Any, key: str) -> None:
    session.handle(Key(key, down=True))
    session.handle(Key(key, down=False))


def tap(session: Any, text: str) -> None:
    label = next(each for each in session.layout().readable_labels() if text in each.text)
    session.handle(Pointer("down", label.rect.center, 0))
    session.handle(Pointer("up", label.rect.center, 0))


def stack(session: Any) -> Iterator[str]:
    """Nine perfect landings and a sloppy one, over and over."""
    from tarnvugge.autopilot import perfect_steering

    game, block, landed = session.game, None, -1e9
    while True:
        if game.run.ending:
            game.restart()
        if game.run.falling is not block:
            block = game.run.falling
            slip = 0.35 if block and block.number % 10 == 0 else 0
            game.steering.hold(perfect_steering(game.run) + slip)
            landed = landed if block else game.run.seconds
        yield "particle burst" if 0 <= game.run.seconds - landed < 0.8 else "play"


def stack_and_lose(session: Any) -> Iterator[str]:
    while True:
        yield from itertools.islice(stack(session), 1200)
        press(session, "space")
        session.game.steering.hold(1)
        while not session.game.run.ending:
            yield "play"
        yield from itertools.repeat("closing card", 60)
        tap(session, "Spill igjen")


# Each game at its busiest, and a tour of every popup, sound and modal that it has.
BUSY: dict[str, Bot] = {"tarnvugge": stack}
TOUR: dict[str, Bot] = {"tarnvugge": stack_and_lose}
