"""Each game's main screens against tests/screens. `--regenerate` rewrites those."""

from pathlib import Path

import numpy as np
import pygame
import pytest

from benchmarks import bots
from engine.app.session import SECOND
from engine.host.replay import picture
from tools.poses import new_session, posed

REFERENCES = Path(__file__).with_name("screens")
UPRIGHT, SIDEWAYS = (360, 640), (844, 390)
# Versions of FreeType and numpy differ by less than this, and a changed digit by more.
LEVELS, PIXELS = 40, 12


def after(game, size, *taps, seconds=1):
    session = new_session(game, size)
    for label in taps:
        bots.tap(session, label)
    session.advance(seconds * SECOND)
    return session


SCREENS = {
    "launcher": lambda: after(None, SIDEWAYS),
    "faca_hit-betting": lambda: after("faca_hit", UPRIGHT),
    "faca_hit-betting-sideways": lambda: after("faca_hit", SIDEWAYS),
    "faca_hit-shop": lambda: after("faca_hit", UPRIGHT, "Loja"),
    "faca_hit-round": lambda: posed("faca_hit", UPRIGHT),
    "tarnvugge-perfect": lambda: posed("tarnvugge", UPRIGHT),
    "tarnvugge-over-sideways": lambda: after("tarnvugge", SIDEWAYS, seconds=60),
    "runehold-casting": lambda: posed("runehold", UPRIGHT),
    "runehold-map-sideways": lambda: after("runehold", SIDEWAYS, "MAPA"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_the_screen_looks_as_it_should(name, request, tmp_path):
    shown, reference = picture(SCREENS[name](), 1), REFERENCES / f"{name}.png"
    if request.config.getoption("--regenerate"):
        pygame.image.save(shown, reference)
    pygame.image.save(shown, tmp_path / reference.name)
    now, then = map(pygame.surfarray.array3d, (shown, pygame.image.load(reference)))
    error = np.abs(now.astype(int) - then).max(axis=2)
    assert (error > LEVELS).sum() <= PIXELS, f"compare {tmp_path / reference.name}"
    assert error.mean() < 1, f"compare {tmp_path / reference.name}"
