"""Step 6: smooth the edges that show.

An edge that moves n pixels across for each row down covers n pixels of a row in part, evenly
from none to all. So each seam between two pieces is spread over that many pixels: one for a steep
edge, a long ramp for a nearly level one.
"""

import numpy as np

from engine.arrays import Array, clamp, offsets, pick
from engine.render import lanes
from engine.render.shading import Ramps
from engine.render.spans import Spans

FAINTEST = 6  # levels; a seam with less contrast shows no steps


def smooth(pixels: Array, spans: Spans, ramps: Ramps) -> None:
    seam = (lanes.contrast(ramps.last[:-1], ramps.first[1:]) >= FAINTEST).nonzero()[0]
    at = pick(ramps.stop, seam)
    column = at % spans.width
    exact, edge = _edges_at(spans, ramps, seam, at)
    least, greatest, lean = pick(spans.edges, edge).T
    reach = np.sqrt(lean * lean + 1) / 2

    # A seam spreads no further than its own edge goes, nor past the ramp on either side.
    x = exact - (at - column)
    first = np.ceil(exact - clamp(x - least, 0.5, reach) - 0.5).astype(np.intp)
    stop = np.ceil(exact + clamp(greatest - x, 0.5, reach) - 0.5).astype(np.intp)
    np.maximum(first, pick(ramps.start, seam), out=first)
    np.minimum(stop, pick(ramps.stop, seam + 1), out=stop)
    counts = np.maximum(stop - first, 0) * (column > 0)

    table = np.stack([first - offsets(counts), at, exact - 0.5, lanes.WHOLE / 2 / reach], axis=1)
    pixel, at, middle, fall = table.repeat(counts, axis=0).T
    pixel = pixel + np.arange(len(pixel), dtype=float)
    amount = lanes.WHOLE / 2 - np.abs(pixel - middle) * fall
    own, across = pixel.astype(np.intp), at.astype(np.intp) - (pixel >= at)
    here, there = lanes.from_pixels(pick(pixels, own)), lanes.from_pixels(pick(pixels, across))
    pixels[own] = lanes.to_pixels(lanes.mix(here, there, amount))


def _edges_at(spans: Spans, ramps: Ramps, seam: Array, at: Array) -> tuple[Array, Array]:
    """Exactly where each seam is, and the edge that makes it.

    That is the left edge of a span after it, or the right edge of one before it. Failing both, two
    surfaces pass through each other there, along a line that is taken to be upright.
    """
    before, after = pick(ramps.layers[0], seam), pick(ramps.layers[0], seam + 1)
    gain = pick(spans.slope, before) - pick(spans.slope, after)
    crossing = (pick(spans.base, after) - pick(spans.base, before)) / (gain + 1e-30) + 0.5
    exact, edge = clamp(crossing, at - 0.5, at + 0.5), np.zeros_like(at)
    for layer in ramps.layers:
        for side, span in (spans.right, pick(layer, seam)), (spans.left, pick(layer, seam + 1)):
            ends_here = pick(side.pixel, span) == at
            exact = np.where(ends_here, pick(side.exact, span), exact)
            edge = np.where(ends_here, pick(side.edge, span), edge)
    return exact, edge
