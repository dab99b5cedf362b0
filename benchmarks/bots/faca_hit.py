"""Bots for `faca_hit`."""

import itertools
from collections.abc import Iterator
from typing import Any

from benchmarks.bots import press, run, tap
from engine.base.events import Wheel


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


def pose(session: Any) -> None:
    bet(session, "0", knives=9)
    run(session, range(90))
    run(session, throw_knives(session, 6))
    run(session, range(9))


BUSY = fill_the_log
TOUR = visit_every_sheet
