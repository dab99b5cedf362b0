"""Step 5: turn runs into pixels."""

import numpy as np

from engine.arrays import Array, ranges_with
from engine.render import lanes
from engine.render.shading import Ramps, flat_runs


def fill(pixels: Array, ramps: Ramps) -> None:
    """Paint every pixel: write each run's change of colour, and take one running sum."""
    starts, colours, _ = flat_runs(ramps.start, ramps.stop, ramps.first, ramps.last)
    changes = lanes.to_pixels(colours)
    changes[1:] -= changes[:-1].copy()
    pixels.view(np.uint8).fill(0)
    pixels[starts] = changes
    np.add.accumulate(pixels, dtype=np.uint32, out=pixels)


def overlay(pixels: Array, ramps: Ramps) -> None:
    """Paint over a picture, touching only the pixels that are covered."""
    solid = np.minimum(ramps.first, ramps.last) >= lanes.OPAQUE
    starts, lengths, colours = _runs_of(ramps, solid)
    covered, colours = ranges_with(starts, lengths, lanes.to_pixels(colours))
    pixels[covered] = colours

    veils = ~solid & (ramps.first | ramps.last != 0)
    if veils.any():
        covered, colours = ranges_with(*_runs_of(ramps, veils))
        pixels[covered] = lanes.to_pixels(lanes.over(colours, lanes.from_pixels(pixels[covered])))


def _runs_of(ramps: Ramps, chosen: Array) -> tuple[Array, Array, Array]:
    """The starts, lengths and colours of the runs in the chosen ramps."""
    ramp = chosen.nonzero()[0]
    stop = ramps.stop[ramp]
    starts, colours, counts = flat_runs(
        ramps.start[ramp], stop, ramps.first[ramp], ramps.last[ramp]
    )
    stops = np.concatenate([starts[1:], stop[-1:]])
    stops[np.add.accumulate(counts) - 1] = stop
    return starts, stops - starts, colours
