"""Bots for `tarnvugge`."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from benchmarks.bots import press, run, tap

SLOPPY_STEERING = 0.35  # added to the ideal, it makes a partial landing
TALL_TOWER = 500  # blocks
FINALE_FRAMES = 240


def stack(session: Any) -> Iterator[str]:
    """Nine perfect landings and a sloppy one, over and over."""
    game, block, landed = session.game, None, -1e9
    while True:
        if game.run.ending:
            game.restart()
        if game.run.falling is not block:
            block = game.run.falling
            slip = SLOPPY_STEERING if block and block.number % 10 == 0 else 0
            game.steering.hold(game.run.ideal_steering + slip)
            landed = landed if block else game.run.seconds
        yield "particle burst" if 0 <= game.run.seconds - landed < 0.8 else "play"


def tour(session: Any) -> Iterator[str]:
    """A new player who misses three times, then a good one whose very tall tower topples."""
    game = session.game
    while True:
        yield from itertools.repeat("coach", 60)
        press(session, "space")
        while not game.run.ending:
            if block := game.run.falling:
                game.steering.hold(1 if block.x > 0 else -1)
            yield "misses"
        yield from _finale(session, "pull-back")

        game.run.seconds = 15  # so that a new phase begins on the way
        yield from itertools.islice(stack(session), 1200)
        grow(game.run, TALL_TOWER)
        while not game.run.ending:
            game.steering.hold(-1 if game.run.sway.angle > 0 else 1)
            yield "danger"
        yield from _finale(session, "tall pull-back")


def grow(tower: Any, height: int) -> None:
    """Stack copies of the top block until the tower has this many, to save playing for that."""
    top = tower.blocks[-1]
    numbers = range(top.number + 1, top.number + 1 + height - len(tower.blocks))
    tower.blocks += [replace(top, number=number, trimmed=False) for number in numbers]


def _finale(session: Any, name: str) -> Iterator[str]:
    session.game.steering.release()
    yield from itertools.repeat(name, 60)
    yield from itertools.repeat("closing card", FINALE_FRAMES - 60)
    tap(session, "Spill igjen")


def pose(session: Any) -> None:
    run(session, itertools.takewhile(lambda _: session.game.run.combo < 2, stack(session)))
    run(session, range(15))


BUSY = stack
TOUR = tour
