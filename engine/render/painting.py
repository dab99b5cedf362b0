"""Step 5: turn runs into pixels."""

import numpy as np

from engine.arrays import Array, pick, ranges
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
    starts, colours = flat_runs(ramps)
    lengths = np.diff(starts, append=len(pixels))
    drawn = (colours != 0).nonzero()[0]
    starts, lengths, colours = pick(starts, drawn), pick(lengths, drawn), pick(colours, drawn)
    solid_lengths = lengths * (colours >= lanes.OPAQUE)
    pixels[ranges(starts, solid_lengths)] = lanes.to_pixels(colours).repeat(solid_lengths)

    lengths -= solid_lengths
    veiled = ranges(starts, lengths)
    behind = lanes.from_pixels(pick(pixels, veiled))
    pixels[veiled] = lanes.to_pixels(lanes.over(colours.repeat(lengths), behind))
