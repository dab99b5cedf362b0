"""Guessing from the processor's speed what quality to start at.

A slow phone would otherwise bake and draw its first seconds at a density that it cannot hold, and
then bake again. A wrong guess is soon corrected by the times of real frames.
"""

import time

from ..live.quality import START_DENSITY

TRIALS = 5  # of which the median counts, since any one may be interrupted
CALLS = 15_000  # in one trial, which takes about 1 ms on a device that can hold density 2
# Pairs of seconds and a density, slowest first. If a trial takes at least those seconds, the scene
# starts at that density.
SLOWER_STARTS = ((0.0036, 1.0), (0.0024, 1.5))


def start_density() -> float:
    """Return the scene's density that this device can be expected to hold."""
    seconds = sorted(_trial() for _ in range(TRIALS))[TRIALS // 2]
    return next((density for least, density in SLOWER_STARTS if seconds >= least), START_DENSITY)


def _trial() -> float:
    began = time.perf_counter()
    for number in range(CALLS):
        abs(number)
    return time.perf_counter() - began
