"""Step 6: turn ramps into pixels."""

import numpy as np

from ..base.arrays import Array, Table, offsets, ranges_with
from . import lanes
from .shading import Ramps

GRADIENT_STEP = 2  # levels of colour between neighbouring runs

# For each number of steps wanted: each run's share of the ramp, and how many runs that makes.
_SHARE = -(-lanes.WHOLE // np.arange(1, lanes.WHOLE + 1))
_SHARES = Table(_SHARE, lanes.WHOLE // _SHARE)


def fill(pixels: Array, ramps: Ramps) -> None:
    """Paint every pixel: write each run's change of colour, and take one running sum."""
    starts, colours = _flat_runs(ramps)
    changes = lanes.to_pixels(colours)
    changes[1:] -= changes[:-1].copy()
    pixels.view(np.uint8).fill(0)
    pixels[starts] = changes
    np.add.accumulate(pixels, dtype=np.uint32, out=pixels)


def overlay(pixels: Array, ramps: Ramps) -> None:
    """Paint over a picture, touching only the pixels that are covered."""
    solid = np.minimum(ramps.first, ramps.last) >= lanes.OPAQUE
    covered, colours = _each_pixel(ramps, solid)
    pixels[covered] = lanes.to_pixels(colours)

    veils = ~solid & (ramps.first | ramps.last != 0)
    if veils.any():
        covered, colours = _each_pixel(ramps, veils)
        pixels[covered] = lanes.to_pixels(lanes.over(colours, lanes.from_pixels(pixels[covered])))


def _flat_runs(ramps: Ramps) -> tuple[Array, Array]:
    """The starts and colours of runs of one colour, which together look like the ramps."""
    lengths = ramps.stop - ramps.start
    wanted = lanes.contrast(ramps.first, ramps.last) // GRADIENT_STEP
    share, counts = _SHARES.at(np.minimum(wanted, lengths - 1))
    # Position and colour both step evenly through a ramp, in fixed point. Wound back to run 0 of
    # the whole picture, each is one multiplication for every run at once.
    fine, gap = lanes.blend(ramps.first, ramps.last)
    stride, earlier = (lengths * 65536.0 / counts).astype(np.int64), offsets(counts)
    place, stride, colour, change = Table(
        (ramps.start.astype(np.int64) << 16) - stride * earlier,
        stride,
        fine + gap * ((share >> 1) - share * earlier),
        gap * share,
    ).repeated(counts)
    run = np.arange(len(place), dtype=np.int64)
    return (place + stride * run >> 16).astype(np.intp), lanes.coarse(colour + change * run)


def _each_pixel(ramps: Ramps, chosen: Array) -> tuple[Array, Array]:
    lengths = ramps.stop - ramps.start
    rate = lanes.WHOLE / np.maximum(lengths - 1, 1)
    pixel, start, rate, fine, gap = ranges_with(
        ramps.start, lengths * chosen, ramps.start, rate, *lanes.blend(ramps.first, ramps.last)
    )
    return pixel, lanes.part_way(fine, gap, (pixel - start) * rate)
