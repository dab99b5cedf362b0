"""Fire, footsteps, chimes and the crypt's hum, pitched high enough for a phone's speaker."""

from collections.abc import Callable
from random import Random

import numpy as np

from engine import Array
from engine.synth import RATE, after, chimes, fade, in_turn, layer, noise, tone

LOOP_SECONDS = 3
HUM_PITCHES = 220, 440, 441, 660  # hertz; whole numbers, so that each fits the loop exactly
ECHOES = (0, 1), (0.13, 0.3), (0.29, 0.12)  # seconds late, and how loud


def _echoing(samples: Array) -> Array:
    return layer(*(after(delay, samples * loudness) for delay, loudness in ECHOES))


def _hiss(seconds: float, brightness: float) -> Array:
    """Return noise without its rumble, which a phone would drop. It loops without a seam."""
    samples = noise(seconds, brightness)
    # Taking away a slightly delayed copy cancels the low pitches.
    thinned = samples - np.roll(samples, max(round(RATE / brightness / 2), 1))
    levelled: Array = thinned / np.abs(thinned).max()
    return levelled


def _crackle(seconds: float, pops: int) -> Array:
    random, pop = Random(pops), fade(_hiss(0.012, 5000), attack=0.0005)
    samples = np.zeros(round(seconds * RATE))
    for _ in range(pops):
        start = random.randrange(len(samples) - len(pop))
        samples[start : start + len(pop)] += pop * random.random() ** 2
    return samples


def _knock(pitch: float, seconds: float) -> Array:
    body = tone(pitch, seconds, to=pitch / 2.5) * 0.35
    return layer(body, fade(_hiss(seconds, 1800)) * 0.45)


def _chime(gap: float, seconds: float, *pitches: float) -> Array:
    return _echoing(chimes(pitches, gap, seconds) * 0.22)


def _hall() -> Array:
    turns = np.arange(RATE, dtype=np.float32) * (2 * np.pi / RATE)
    hum = np.tile(sum(np.sin(turns * pitch) for pitch in HUM_PITCHES), LOOP_SECONDS)
    return layer(hum * 0.012, _hiss(LOOP_SECONDS, 900) * 0.13, _crackle(LOOP_SECONDS, 40) * 0.55)


def _cast() -> Array:
    roar = fade(_hiss(0.55, 1100), attack=0.05, decay=3.5)
    return layer(roar * 0.6, tone(520, 0.4, to=140) * 0.2, fade(_crackle(0.55, 30), decay=2) * 0.45)


def _defeat() -> Array:
    """A blow, and then stone breaking."""
    shards = fade(_crackle(0.5, 70), decay=3) * 0.5
    return layer(_knock(620, 0.45), after(0.08, shards))


def _dash() -> Array:
    return layer(fade(_hiss(0.22, 2600), attack=0.07) * 0.9, tone(400, 0.16, to=1100) * 0.1)


def _potion() -> Array:
    gulps = in_turn(0.09, (tone(380 + 70 * i, 0.09, to=820 + 120 * i) for i in range(3)))
    return layer(gulps * 0.3, after(0.28, _chime(0.06, 0.35, 1319, 1760) * 0.6))


def _ending() -> Array:
    """The column comes down, the wave rushes out, and a chord climbs."""
    rush = fade(_hiss(1.3, 1500), attack=0.25, decay=3) * 0.45
    chord = chimes((440, 587, 740, 880, 1175), 0.14, 1.1) * 0.24
    return layer(tone(1760, 0.25, to=440, decay=1) * 0.12, rush, after(0.25, chord))


SOUNDS: dict[str, Callable[[], Array]] = {
    "hall": _hall,
    "enter": lambda: _chime(0.09, 0.7, 440, 587) * 0.7,
    "step": lambda: _knock(560, 0.06) * 0.22,
    "cast": _cast,
    "hit": lambda: _echoing(_knock(760, 0.16)),
    "defeat": _defeat,
    "coins": lambda: _chime(0.06, 0.25, 1319, 1568, 1976),
    "dash": _dash,
    "potion": _potion,
    "map": lambda: fade(_hiss(0.14, 4200), attack=0.04) * 0.5,
    "rune": lambda: _chime(0.1, 1.0, 587, 880, 1175),
    "ending": _ending,
    "record": lambda: _chime(0.09, 0.5, 1175, 1480, 1760, 2349),
}
