"""Bots for the kart example."""

from collections.abc import Iterator
from typing import Any

from engine.base.events import Key
from examples.kart import track

LOOK_AHEAD = 0.03  # laps
DEAD_ZONE = 0.25  # of full lock


def race(session: Any) -> Iterator[str]:
    """Follow the middle of the road by the arrow keys, through whatever lies on it."""
    game, held = session.game, None
    while True:
        if game.finish:
            game.line_up()
        lock = game.player.lock_toward(track(game.player.laps + LOOK_AHEAD))
        wanted = "right" if lock > DEAD_ZONE else "left" if lock < -DEAD_ZONE else None
        if wanted != held:
            for key, down in (held, False), (wanted, True):
                if key:
                    session.handle(Key(key, down=down))
            held = wanted
        yield "racing" if game.seconds > 0 else "countdown"


BUSY = TOUR = race
