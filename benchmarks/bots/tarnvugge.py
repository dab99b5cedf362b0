"""Bots for `tarnvugge`."""

import itertools
from collections.abc import Iterator
from typing import Any

from benchmarks.bots import press, run, tap
from tarnvugge.autopilot import perfect_steering


def stack(session: Any) -> Iterator[str]:
    """Nine perfect landings and a sloppy one, over and over."""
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


def pose(session: Any) -> None:
    run(session, itertools.takewhile(lambda _: session.game.run.combo < 2, stack(session)))
    run(session, range(15))


BUSY = stack
TOUR = stack_and_lose
