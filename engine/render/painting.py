"""Step 6: turn runs into pixels."""

import numpy as np

from engine.arrays import Array, ranges_with
from engine.render import lanes
from engine.render.shading import Ramps, flat_runs


def fill(pixels: Array, ramps: Ramps) -> None:
    """Paint every pixel: write each run's change of colour, and take one running sum."""
    starts, colours = flat_runs(ramps)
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


def _each_pixel(ramps: Ramps, chosen: Array) -> tuple[Array, Array]:
    lengths = ramps.stop - ramps.start
    rate = lanes.WHOLE / np.maximum(lengths - 1, 1)
    pixel, start, rate, fine, gap = ranges_with(
        ramps.start, lengths * chosen, ramps.start, rate, *lanes.blend(ramps.first, ramps.last)
    )
    return pixel, lanes.part_way(fine, gap, (pixel - start) * rate)
