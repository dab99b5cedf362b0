"""Step 6: smooth the edges that show.

An edge that moves n pixels across for each row down covers n pixels of a row in part, evenly
from none to all. So each seam between two pieces is spread over that many pixels: one for a steep
edge, a long ramp for a nearly level one.
"""

import numpy as np

from engine.arrays import Array, clamp, offsets, repeated
from engine.render import lanes
from engine.render.shading import Ramps
from engine.render.spans import Spans


def smooth(pixels: Array, spans: Spans, ramps: Ramps) -> None:
    seam = lanes.unlike(ramps.last[:-1], ramps.first[1:]).nonzero()[0]  # faint ones show no steps
    at = ramps.stop[seam]
    column = at % spans.width
    exact, edge = _edges_at(spans, ramps, seam, at)
    least, greatest, length = spans.edges.take(edge, axis=0).T
    reach = length / 2

    # A seam spreads no further than its own edge goes, nor past the ramp on either side.
    x = exact - (at - column)
    first = np.ceil(exact - clamp(x - least, 0.5, reach)).astype(np.intp)
    stop = np.ceil(exact + clamp(greatest - x, 0.5, reach)).astype(np.intp)
    np.maximum(first, ramps.start[seam], out=first)
    np.minimum(stop, ramps.stop[seam + 1], out=stop)
    counts = np.maximum(stop - first, 0) * (column > 0)

    fall = lanes.WHOLE / 2 / reach
    exact, fall, pixel, at = repeated(counts, exact, fall, first - offsets(counts), at)
    pixel = pixel + np.arange(len(pixel))
    amount = lanes.WHOLE / 2 - np.abs(pixel - exact) * fall
    other = at - (pixel >= at)
    here, there = lanes.from_pixels(pixels[pixel]), lanes.from_pixels(pixels[other])
    pixels[pixel] = lanes.to_pixels(lanes.part_way(*lanes.blend(here, there), amount))


def _edges_at(spans: Spans, ramps: Ramps, seam: Array, at: Array) -> tuple[Array, Array]:
    """Exactly where each seam is, and the edge that makes it.

    That is the left end of a span after it, or the right end of one before it. Failing both, two
    surfaces pass through each other there, along a line that is taken to be upright.
    """
    end = np.zeros_like(at)  # an index into both ends of all spans; 0 is the backdrop's upright one
    for layer in ramps.layers:
        for candidate in layer[seam] + len(spans.base), layer[1:][seam]:
            end += (candidate - end) * (spans.pixel.ravel()[candidate] == at)
    exact = spans.exact.ravel()[end]

    crossing = (end == 0).nonzero()[0]
    before, after = ramps.layers[0][seam[crossing]], ramps.layers[0][seam[crossing] + 1]
    gain = spans.slope[before] - spans.slope[after] + 1e-30
    meeting = (spans.base[after] - spans.base[before]) / gain
    exact[crossing] = clamp(meeting, at[crossing] - 1, at[crossing])
    return exact, spans.edge.ravel()[end]
