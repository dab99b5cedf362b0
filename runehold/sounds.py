"""Fire, footsteps, chimes and the crypt's low hum."""

from random import Random

import numpy as np

from engine.audio.speaker import Recipe
from engine.base.arrays import Array
from engine.synth import RATE, after, chimes, fade, in_turn, layer, noise, tone

LOOP_SECONDS = 4
ECHOES = (0, 1), (0.13, 0.3), (0.29, 0.12)  # seconds late, and how loud


def _echoing(samples: Array) -> Array:
    return layer(*(after(delay, samples * loud) for delay, loud in ECHOES))


def _crackle(seconds: float, pops: int) -> Array:
    random, pop = Random(pops), fade(noise(0.012, 5000), attack=0.0005)
    samples = np.zeros(round(seconds * RATE))
    for _ in range(pops):
        start = random.randrange(len(samples) - len(pop))
        samples[start : start + len(pop)] += pop * random.random() ** 2
    return samples


def _hall() -> Array:
    """Each pitch fits the loop a whole number of times, so it has no seam."""
    turns = np.arange(LOOP_SECONDS * RATE) * (2 * np.pi / RATE)
    drone = [np.sin(turns * pitch) * 0.06 for pitch in (110, 110.25, 165)]
    return layer(*drone, noise(LOOP_SECONDS, 260) * 0.4, _crackle(LOOP_SECONDS, 50) * 0.6)


def _cast() -> Array:
    roar = fade(noise(0.55, 1300), attack=0.05, decay=3.5)
    return layer(roar * 0.7, tone(190, 0.4, to=60) * 0.35, fade(_crackle(0.55, 30), decay=2) * 0.5)


def _thud(pitch: float, seconds: float) -> Array:
    return layer(tone(pitch, seconds, to=pitch / 3) * 0.45, fade(noise(seconds, 1800)) * 0.35)


def _chime(gap: float, seconds: float, *pitches: float) -> Array:
    return _echoing(chimes(pitches, gap, seconds) * 0.22)


def _potion() -> Array:
    gulps = in_turn(0.09, (tone(260 + 70 * i, 0.09, to=620 + 120 * i) for i in range(3)))
    return layer(gulps * 0.3, after(0.28, _chime(0.06, 0.35, 1319, 1760) * 0.6))


SOUNDS: dict[str, Recipe] = {
    "hall": _hall,
    "enter": lambda: _chime(0.02, 0.9, 147, 220),
    "step": lambda: _thud(150, 0.07) * 0.3,
    "cast": _cast,
    "hit": lambda: _echoing(_thud(240, 0.16)),
    "defeat": lambda: layer(_echoing(_thud(160, 0.5)), after(0.18, _chime(0.07, 0.3, 1319, 1976))),
    "dash": lambda: layer(fade(noise(0.22, 3200), attack=0.07) * 0.9, tone(300, 0.16, to=900) / 10),
    "potion": _potion,
    "map": lambda: fade(noise(0.14, 4200), attack=0.04) * 0.5,
    "rune": lambda: _chime(0.1, 1.0, 587, 880, 1175),
    "ending": lambda: after(0.35, _chime(0.15, 1.3, 294, 440, 587, 740, 880, 1175)),
}
