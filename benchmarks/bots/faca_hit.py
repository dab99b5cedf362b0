"""Bots for `faca_hit`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat
from typing import Any

from benchmarks.bots import press, run, tap
from engine.base.events import Wheel
from faca_hit.rules.skins import SKINS
from faca_hit.save import SAVE

NEVER_BUSTS = "0" * 32
BUSTS_AT_ONCE = "f" * 32
ROUNDS = (  # the seed, the throws, and whether they keep clear of the knives
    (NEVER_BUSTS, 16, True),  # passes 2×, 5× and 10×, for the biggest win
    (NEVER_BUSTS, 1, False),  # a collision
    (BUSTS_AT_ONCE, 1, True),  # a bust
    (NEVER_BUSTS, 0, True),  # a refund
    (NEVER_BUSTS, 1, True),  # a small win
)


def throw_knives(session: Any, count: int, *, safely: bool = True) -> Iterator[str]:
    """Throw at the first gap, or at the first knife, a few frames after each throw."""
    log = session.game.rules.log
    for _ in range(count):
        yield from repeat("throwing", 8)
        while bool(log.knife_in_the_way(session.context.lead)) == safely:
            yield "throwing"
        press(session, "space")


def bet(session: Any, seed: str, knives: int = 15) -> None:
    """Start a round whose seed is known."""
    session.saves.open(SAVE).update(lambda wallet: replace(wallet, next_seed=seed))
    session.game.rules.form.knives = knives
    press(session, "return")


def fill_the_log(session: Any) -> Iterator[str]:
    """Leave thirty knives turning."""
    bet(session, NEVER_BUSTS)
    yield from throw_knives(session, 15)
    yield from repeat("30 knives")


def visit_everything(session: Any) -> Iterator[str]:
    """End a round in every way, then use each modal, scroll it and close it."""
    rules = session.game.rules

    def use(moment: str, *labels: str) -> Iterator[str]:
        for label in labels:
            tap(session, label)
            for frame in range(45):
                session.handle(Wheel(0.2 if frame > 22 else -0.2))
                yield moment

    yield from repeat("overlay", 60)  # a second to read the panel
    while True:
        for seed, throws, safely in ROUNDS:
            bet(session, seed, knives=9)
            yield from repeat("invitation", 40)
            yield from throw_knives(session, throws, safely=safely)
            press(session, "s")
            while rules.round:
                yield "result"
            yield from repeat("overlay", 30)
        yield from use("overlay", "250", "MAX", "NORMAL", "DEMO", "Depósito", "50")
        knife = "Comprar" if len(rules.wallet.skins) < len(SKINS) else "Usar"
        for labels in ("Loja", knife), ("Histórico",), ("RTP",):
            yield from use("modal", *labels)
            press(session, "escape")
            yield from repeat("overlay", 45)


def pose(session: Any) -> None:
    """Play to a well-stuck log, just after a throw."""
    bet(session, NEVER_BUSTS, knives=5)
    for _ in range(6):
        run(session, range(40))
        run(session, throw_knives(session, 1))
    run(session, range(9))


BUSY = fill_the_log
TOUR = visit_everything
