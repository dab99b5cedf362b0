"""Turn ramps into runs of one colour, and runs into pixels."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Array, Records, lengths_from, offsets, ranges_with
from . import packed
from .shading import Ramps

GRADIENT_STEP_BITS = 1  # neighbouring runs differ by 2 levels of colour, which is too few to see
POSITION_BITS = 16  # of fraction in a fixed-point position

# For each number of steps wanted: each run's share of its ramp, and how many runs that makes.
_SHARE = -(-packed.UNIT // np.arange(1, packed.UNIT + 1))
_DIVISIONS = Records(_SHARE, packed.UNIT // _SHARE)


class Runs(NamedTuple):
    """Stretches of one colour that cover the line in order. Each ends where the next starts."""

    start: Array
    colour: Array  # packed


def gradient_runs(ramps: Ramps) -> Runs:
    """Divide each ramp into enough runs to look smooth."""
    lengths = ramps.stop - ramps.start
    steps = packed.contrast(ramps.first, ramps.last) >> GRADIENT_STEP_BITS
    share, counts = _DIVISIONS.take(np.minimum(steps, lengths - 1))
    colour, change = packed.gradient(ramps.first, ramps.last)
    stride = (lengths * float(1 << POSITION_BITS) / counts).astype(np.int64)

    # Position and colour both step evenly through a ramp, in fixed point. Extrapolated back to run
    # 0 of the whole line, each takes one multiplication for all the runs of all the ramps.
    earlier_runs = offsets(counts)
    position, stride, colour, change = Records(
        (ramps.start.astype(np.int64) << POSITION_BITS) - stride * earlier_runs,
        stride,
        colour + change * ((share >> 1) - share * earlier_runs),
        change * share,
    ).repeat(counts)
    run = np.arange(len(position), dtype=np.int64)
    starts = (position + stride * run >> POSITION_BITS).astype(np.intp)
    return Runs(starts, packed.from_fixed_point(colour + change * run))


def fill(pixels: Array, runs: Runs) -> None:
    """Paint every pixel: write the change of colour at each run's start, and take a running sum."""
    changes = packed.to_pixels(runs.colour)
    changes[1:] -= changes[:-1].copy()
    pixels.view(np.uint8).fill(0)
    pixels[runs.start] = changes
    np.add.accumulate(pixels, dtype=np.uint32, out=pixels)


def overlay(pixels: Array, runs: Runs) -> None:
    """Paint over a picture, touching only the pixels that are covered."""
    lengths = lengths_from(runs.start, len(pixels))
    is_opaque = runs.colour >= packed.OPAQUE
    covered, values = ranges_with(runs.start, lengths * is_opaque, packed.to_pixels(runs.colour))
    pixels[covered] = values

    is_translucent = ~is_opaque & (runs.colour != 0)
    if is_translucent.any():
        covered, colours = ranges_with(runs.start, lengths * is_translucent, runs.colour)
        behind = packed.from_pixels(pixels[covered])
        pixels[covered] = packed.to_pixels(packed.over(colours, behind))
