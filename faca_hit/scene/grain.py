"""The fibres, knots and rings that show the log turning, as the share of light that is kept."""

import math
from functools import cache
from random import Random

import numpy as np

from engine import Array
from faca_hit.scene.dimensions import BEVEL, BOTTOM, RINGS, TOP

STREAKS = 72  # once round the log
SAMPLES = 4096  # once round the log
PLAIN = 0.68  # the tone between streaks, low enough to leave room for brighter stripes
FADE = 0.18  # units at each end of the log, over which the grain fades out to hide its edge
KNOTS = ((0.5, 0.72), (1.97, -0.66), (3.01, 0.6), (4.27, -0.74), (5.53, 0.8))  # radians, height
KNOT_HALF_WIDTH = 0.085  # radians
KNOT_HALF_HEIGHT = 0.23  # units
KNOT_REACH = 4  # how far fibres bend round a knot, in its own radii
KNOT_RADII = (0, 0.24, 0.36, 0.48, 0.62, 0.74, 0.88, 1, 1.2)
KNOT_TONES = (0.26, 0.3, 0.62, 0.48, 1.1, 1.05, 0.55, 0.62, 1)  # at each of those radii
RING_WIDTH = 0.04  # units
RING_PROFILE = (-2.6, -0.6, 0.4, 1.4, 2.7)  # up across a ring, in its own widths
RING_SHADING = (0, -1, -0.3, 0.4, 0)  # at each of those: dark beneath its crest, and lit above
RING_DEPTH = 0.27  # the share of the light that the darkest part takes, on average


def grain(angles: Array, heights: Array) -> Array:
    """Return (rows, columns) tones for (1, columns) radians and (rows, 1) heights, both rising.

    Fibres run up the log, wander a little, and part round each knot.
    """
    fibre = angles + 0.022 * np.sin(7 * angles) * np.sin(1.9 * heights + 1)
    fibre += 0.009 * np.cos(17 * angles) * np.sin(4.3 * heights)
    marks = np.ones_like(fibre)
    for angle, height in KNOTS:
        aside = (angles - angle) / KNOT_HALF_WIDTH
        up = (heights - height) / KNOT_HALF_HEIGHT
        rows, columns = _within_reach(up), _within_reach(aside)
        radius = np.sqrt(aside[:, columns] ** 2 + up[rows] ** 2)
        bend = np.interp(radius, (1, 1.5, KNOT_REACH), (1, 0.45, 0))
        fibre[rows, columns] -= KNOT_HALF_WIDTH * aside[:, columns] * bend
        marks[rows, columns] = np.interp(radius, KNOT_RADII, KNOT_TONES)

    # Each streak is dark for part of its length, and each at a different height.
    sample = (fibre * (SAMPLES / math.tau)).astype(np.intp)
    tone, constant, sine, cosine = _fibres().take(sample, axis=0, mode="wrap").transpose(2, 0, 1)
    darkness = np.abs(constant + sine * np.sin(2.6 * heights) + cosine * np.cos(2.6 * heights))

    _add_rings(marks, angles, heights)
    tones: Array = 1 + (PLAIN * (tone - darkness) * marks - 1) * _strength(heights)
    return tones


def plain_tone(heights: Array) -> Array:
    """Return the tone between streaks at each height, which the wood's paint must make up for."""
    return 1 + (PLAIN - 1) * _strength(heights)


def _add_rings(tones: Array, angles: Array, heights: Array) -> None:
    """Shade each ring unevenly. A level band of one tone would look like a barrel's hoop."""
    for index, ring in enumerate(RINGS):
        up = (heights - ring) / RING_WIDTH
        rows = _within_reach(up)
        if not up[rows].size:
            continue
        along = angles + 2.1 * index
        wander = 0.7 * np.sin(3 * along) + 0.35 * np.sin(8 * along + 1) + 0.2 * np.sin(19 * along)
        depth = RING_DEPTH * (1 + 0.45 * np.sin(5 * along) + 0.3 * np.sin(13 * along + 2))
        across = up[rows] - wander
        tones[rows] *= 1 + depth * np.interp(across, RING_PROFILE, RING_SHADING)


def _strength(heights: Array) -> Array:
    ends = BOTTOM, BOTTOM + FADE, TOP - BEVEL - FADE, TOP - BEVEL
    return np.interp(heights, ends, (0, 1, 1, 0)).astype(np.float32)


def _within_reach(offsets: Array) -> slice:
    return slice(*offsets.ravel().searchsorted([-KNOT_REACH, KNOT_REACH]))


@cache
def _fibres() -> Array:
    """Return (SAMPLES, 4): each fibre's tone, and the three terms of its streak's darkness."""
    random = Random(3)
    around = np.arange(SAMPLES) / SAMPLES

    def uniform(count: int, low: float, high: float) -> Array:
        return np.array([random.uniform(low, high) for _ in range(count)])

    def mottle(count: int, by: float) -> Array:
        stops = np.arange(count) / count
        return np.array(np.interp(around, stops, uniform(count, -by, by), period=1))

    across, whole = np.modf(around * STREAKS)
    streak = whole.astype(np.intp)
    middle = uniform(STREAKS, 0.3, 0.7)[streak]
    width = uniform(STREAKS, 0.07, 0.16)[streak]
    depth = uniform(STREAKS, 0.1, 0.46)[streak]
    phase = uniform(STREAKS, 0, math.tau)[streak]
    dark = depth * np.exp(-(((across - middle) / width) ** 2))
    terms = 0.45 * dark, 0.55 * dark * np.sin(phase), 0.55 * dark * np.cos(phase)
    return np.stack([1 + mottle(41, 0.08) + mottle(300, 0.05), *terms], 1, dtype=np.float32)
