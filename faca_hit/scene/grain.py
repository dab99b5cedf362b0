"""The fibres and knots that show the log turning."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from engine.base.arrays import Array

STREAKS, SAMPLES = 72, 4096  # once round the log
PLAIN = 0.86  # the tone between streaks
TOP_FADE = 0.1  # units, over which it gives way to the plain bevel
# Heights about a hoop, which seen from above covers more below it, and how much grain shows there.
HOOP_HEIGHTS, HOOP_GRAIN = (-0.14, -0.09, 0.05, 0.09), (1, 0, 0, 1)
KNOTS = ((0.5, 0.72), (1.97, -0.66), (3.01, 0.6), (4.27, -0.74), (5.53, 0.8))  # angle and height
KNOT_WIDTH, KNOT_HEIGHT = 0.085, 0.23  # half of each, in radians and in units
KNOT_REACH = 4  # in those halves, as far as fibres bend round it
EYE_RADII = 0, 0.24, 0.36, 0.48, 0.62, 0.74, 0.88, 1, 1.2
EYE_TONES = 0.26, 0.3, 0.62, 0.48, 1.1, 1.05, 0.55, 0.62, 1


def grain(angles: Array, heights: Array, hoops: Sequence[float]) -> Array:
    """Fibres that run up the log, wander a little, and part round each knot. Hoops have none."""
    fibre = angles + 0.012 * np.sin(7 * angles) * np.sin(1.9 * heights + 1)
    fibre += 0.006 * np.cos(17 * angles) * np.sin(4.3 * heights)
    eyes = np.ones_like(fibre)
    for angle, height in KNOTS:
        aside, up = (angles - angle) / KNOT_WIDTH, (heights - height) / KNOT_HEIGHT
        near = _within_reach(up), _within_reach(aside)
        aside, radius = aside[:, near[1]], np.sqrt(aside[:, near[1]] ** 2 + up[near[0]] ** 2)
        fibre[near] -= KNOT_WIDTH * aside * np.interp(radius, (1, 1.5, KNOT_REACH), (1, 0.45, 0))
        eyes[near] = np.interp(radius, EYE_RADII, EYE_TONES)

    # Each streak is dark for part of its length, and each at a different height.
    cut = _cut().take((fibre * (SAMPLES / math.tau)).astype(np.intp), axis=0, mode="wrap")
    tone, constant, sine, cosine = cut.transpose(2, 0, 1)
    darkness = constant + sine * np.sin(2.6 * heights) + cosine * np.cos(2.6 * heights)

    top = np.clip((heights.max() - heights) / TOP_FADE, 0, 1)
    bare = math.prod(np.interp(heights - hoop, HOOP_HEIGHTS, HOOP_GRAIN) for hoop in hoops)
    base, strength = np.array([1 + (PLAIN - 1) * top, top * bare], np.float32)
    tones: Array = base + ((tone - np.abs(darkness)) * eyes - PLAIN) * strength
    return tones


def _within_reach(offsets: Array) -> slice:
    return slice(*offsets.ravel().searchsorted([-KNOT_REACH, KNOT_REACH]))


def _cut() -> Array:
    """For each sample round the log, the wood's tone and the three parts of its streak."""
    random, around = Random(3), np.arange(SAMPLES) / SAMPLES

    def chances(count: int, low: float, high: float) -> Array:
        return np.array([random.uniform(low, high) for _ in range(count)])

    def mottle(count: int, by: float) -> Array:
        return np.array(
            np.interp(around, np.arange(count) / count, chances(count, -by, by), period=1)
        )

    across, streak = np.modf(around * STREAKS)
    middle, width, depth, phase = (
        chances(STREAKS, *bounds)[streak.astype(np.intp)]
        for bounds in ((0.3, 0.7), (0.07, 0.16), (0.1, 0.42), (0, math.tau))
    )
    dark = depth * np.exp(-(((across - middle) / width) ** 2))
    parts = 0.45 * dark, 0.55 * dark * np.sin(phase), 0.55 * dark * np.cos(phase)
    return np.stack([PLAIN + mottle(41, 0.07) + mottle(300, 0.05), *parts], 1, dtype=np.float32)
