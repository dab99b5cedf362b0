"""Building blocks for sounds: mono float samples from -1 to 1, at RATE a second."""

import math
from collections.abc import Iterable
from random import Random

import numpy as np

from .base.arrays import Array

RATE = 32_000
_EDGE = 0.003  # seconds of fade at either end, so that nothing clicks


def tone(pitch: float, seconds: float, *, to: float | None = None, decay: float = 5) -> Array:
    """A sine at `pitch` hertz, gliding to `to`, and `decay` e-folds quieter by its end."""
    count = round(seconds * RATE)
    pitches = pitch * _geometric(math.log((to or pitch) / pitch), count)
    return fade(np.sin(np.cumsum(pitches) * (2 * np.pi / RATE)), decay=decay)


def bell(pitch: float, seconds: float) -> Array:
    """Struck metal: overtones that are not whole multiples, the higher ones dying sooner."""
    overtones = (1, 0.6), (2.76, 0.25), (5.4, 0.1)
    return layer(*(tone(pitch * ratio, seconds / ratio**0.5) * loud for ratio, loud in overtones))


def chimes(pitches: Iterable[float], gap: float, seconds: float) -> Array:
    """Bells struck `gap` seconds apart, each ringing for `seconds`."""
    return in_turn(gap, (bell(pitch, seconds) for pitch in pitches))


def pentatonic(pitch: float, steps: int) -> float:
    """The pitch this many notes up the major pentatonic scale, on which any run sounds well."""
    octave, note = divmod(steps, 5)
    return pitch * math.pow(2, octave + (0, 2, 4, 7, 9)[note] / 12)


def noise(seconds: float, brightness: float) -> Array:
    """Steady noise with little above `brightness` hertz. It loops without a seam."""
    count, window = round(seconds * RATE), max(round(RATE / brightness / 2), 1)
    samples = np.frombuffer(Random(count).randbytes(count), np.int8) + 0.5
    for _ in range(2):
        sums = np.cumsum(np.concatenate([samples[-window:], samples]))
        samples = sums[window:] - sums[:-window]
    levelled: Array = samples / np.abs(samples).max()
    return levelled


def fade(samples: Array, *, attack: float = _EDGE, decay: float = 5) -> Array:
    """Swell over `attack` seconds, and fall `decay` e-folds by the end."""
    shaped: Array = samples * _geometric(-decay, len(samples))
    for end, seconds in (shaped, attack), (shaped[::-1], _EDGE):
        ramp = end[: round(seconds * RATE)]
        ramp *= np.arange(len(ramp)) / (seconds * RATE)
    return shaped


def after(seconds: float, samples: Array) -> Array:
    return np.concatenate([np.zeros(round(seconds * RATE)), samples])


def in_turn(gap: float, sounds: Iterable[Array]) -> Array:
    """Each starts `gap` seconds after the one before."""
    return layer(*(after(gap * i, sound) for i, sound in enumerate(sounds)))


def layer(*sounds: Array) -> Array:
    together = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        together[: len(sound)] += sound
    return together


def _geometric(e_folds: float, count: int) -> Array:
    """From 1, growing by this many e-folds. A running product is much faster than `exp`."""
    return np.cumprod(np.full(count, math.exp(e_folds / count)))
