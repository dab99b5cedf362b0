"""Players for the benchmarks. Each acts once a frame, and yields a name for what is on screen.

This file also runs inside each game's page, where the other games do not exist, so each bot
imports its own game.
"""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

from engine.base.events import Key, Pointer, Wheel

Bot = Callable[[Any], Iterator[str]]  # takes a Session


def press(session: Any, key: str) -> None:
    session.handle(Key(key, down=True))
    session.handle(Key(key, down=False))


def tap(session: Any, text: str) -> None:
    labels = session.layout().readable_labels()
    label = min((each for each in labels if text in each.text), key=lambda each: len(each.text))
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


def throw_knives(session: Any, count: int, *, safely: bool = True) -> Iterator[str]:
    table = session.game.table
    for _ in range(count):
        yield from itertools.repeat("throwing", 8)
        while bool(table.log.knife_in_the_way(session.context.lead)) == safely:
            yield "throwing"
        press(session, "space")


def bet(session: Any, seed_digit: str, knives: int = 15) -> None:
    """A seed of zeros never busts, and one of f's busts at once."""
    session.game.table._next_seed = seed_digit * 32
    session.game.table.slip.knives = knives
    press(session, "return")


def fill_the_log(session: Any) -> Iterator[str]:
    bet(session, "0")
    yield from throw_knives(session, 15)
    yield from itertools.repeat("30 knives")


def visit_every_sheet(session: Any) -> Iterator[str]:
    """A win, a collision and a bust; then each modal, scrolled and closed."""

    def use(moment: str, *labels: str) -> Iterator[str]:
        for label in labels:
            tap(session, label)
            for frame in range(30):
                session.handle(Wheel(0.2 if frame > 15 else -0.2))
                yield moment

    while True:
        session.game.table.deposit()
        for seed_digit, throws, safely in ("0", 12, True), ("0", 1, False), ("f", 1, True):
            bet(session, seed_digit)
            yield from throw_knives(session, throws, safely=safely)
            press(session, "s")
            yield from itertools.repeat("result and overlay", 130)
        yield from use("overlay", "250", "MAX", "DEMO", "NORMAL", "Depósito", "50")
        knife = "Comprar" if len(session.game.table.wallet.skins) < 6 else "Usar"
        for labels in ("Loja", knife), ("Histórico",), ("RTP",):
            yield from use("modal", *labels)
            press(session, "escape")
            yield from itertools.repeat("overlay", 30)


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
    from runehold.rules import DOWN, GUARDIANS, RIGHT, RUNE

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


# Each game at its busiest, and a tour of every popup, sound and modal that it has.
BUSY: dict[str, Bot] = {"faca_hit": fill_the_log, "tarnvugge": stack, "runehold": walk_and_cast}
TOUR: dict[str, Bot] = {
    "faca_hit": visit_every_sheet,
    "tarnvugge": stack_and_lose,
    "runehold": finish_quest,
}
