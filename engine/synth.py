"""Building blocks for sounds.

A sound is an array of mono samples, shape (n,), from -1 to 1. Multiply one to change its volume.
A phone's speaker plays little under 400 Hz, so give every sound most of its energy above that.
"""

import math
from collections.abc import Iterable
from random import Random

import numpy as np

from .base.arrays import Array

RATE = 32_000  # samples a second
_EDGE = 0.003  # seconds of fade at either end, so that nothing clicks
_BELL_OVERTONES = (1, 0.6), (2.76, 0.25), (5.4, 0.1)  # a multiple of the pitch, and its volume
_PENTATONIC = 0, 2, 4, 7, 9  # semitones above the first note


def tone(pitch: float, seconds: float, *, to: float | None = None, decay: float = 5) -> Array:
    """A sine wave at `pitch` hertz, which glides to `to` hertz and dies away as in `fade`."""
    count = round(seconds * RATE)
    if not to:
        # A steady tone is a geometric series of complex numbers, which needs no slow `np.sin`.
        turn = 2j * math.pi * pitch / RATE
        return _soften_ends(_geometric(turn * count - decay, count).imag, _EDGE)
    pitches = pitch * _geometric(math.log(to / pitch), count)
    return fade(np.sin(np.cumsum(pitches) * (2 * np.pi / RATE)), decay=decay)


def bell(pitch: float, seconds: float) -> Array:
    """Struck metal: overtones that are not whole multiples, the higher ones dying sooner."""
    return layer(
        *(tone(pitch * ratio, seconds / ratio**0.5) * volume for ratio, volume in _BELL_OVERTONES)
    )


def chimes(pitches: Iterable[float], gap: float, seconds: float) -> Array:
    """Bells struck `gap` seconds apart, each ringing for `seconds`."""
    return in_turn(gap, (bell(pitch, seconds) for pitch in pitches))


def pentatonic(pitch: float, steps: int) -> float:
    """The pitch this many notes up the major pentatonic scale, on which any run sounds well."""
    octave, note = divmod(steps, len(_PENTATONIC))
    return pitch * math.pow(2, octave + _PENTATONIC[note] / 12)


def noise(seconds: float, brightness: float) -> Array:
    """Steady noise with little above `brightness` hertz. It loops without a seam."""
    count = round(seconds * RATE)
    window = max(round(RATE / brightness / 2), 1)  # samples
    samples = np.frombuffer(Random(count).randbytes(count), np.int8) + 0.5
    # Two moving averages make a low-pass filter. They wrap round, so that the ends meet.
    for _ in range(2):
        sums = np.cumsum(np.concatenate([samples[-window:], samples]))
        samples = sums[window:] - sums[:-window]
    levelled: Array = samples / np.abs(samples).max()
    return levelled


def fade(samples: Array, *, attack: float = _EDGE, decay: float = 5) -> Array:
    """Swell over `attack` seconds, and die away to exp(-decay) of the volume by the end."""
    return _soften_ends(samples * _geometric(-decay, len(samples)), attack)


def after(seconds: float, samples: Array) -> Array:
    """The sound, with this much silence before it."""
    return np.concatenate([np.zeros(round(seconds * RATE)), samples])


def in_turn(gap: float, sounds: Iterable[Array]) -> Array:
    """The sounds, each starting `gap` seconds after the one before."""
    return layer(*(after(gap * i, sound) for i, sound in enumerate(sounds)))


def layer(*sounds: Array) -> Array:
    """The sounds played together, for as long as the longest."""
    together = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        together[: len(sound)] += sound
    return together


def _soften_ends(samples: Array, attack: float) -> Array:
    """Ramp the samples up over `attack` seconds, and down at the very end, in place."""
    for end, seconds in (samples, attack), (samples[::-1], _EDGE):
        ramp = end[: round(seconds * RATE)]
        ramp *= np.arange(len(ramp)) / (seconds * RATE)
    return samples


def _geometric(exponent: complex, count: int) -> Array:
    """`count` values from 1 to exp(exponent). A running product is much faster than `np.exp`."""
    return np.cumprod(np.full(count, np.exp(exponent / count)))
