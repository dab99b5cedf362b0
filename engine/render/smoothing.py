"""Step 7: smooth the edges that show.

An edge that moves n pixels across for each row down covers n pixels of a row in part, evenly
from none to all. So each seam between two pieces is spread over that many pixels: one for a steep
edge, a long ramp for a nearly level one.
"""

import numpy as np

from ..base.arrays import Array, Table, clamp, ranges_with
from . import lanes
from .edges import CROSSING, Edges
from .shading import Ramps
from .spans import Spans


def smooth(pixels: Array, edges: Edges, spans: Spans, ramps: Ramps) -> None:
    seam = lanes.unlike(ramps.last[:-1], ramps.first[1:]).nonzero()[0]  # faint ones show no steps
    seams = Table(ramps.start[:-1], ramps.start[1:], ramps.stop[1:], *_ends_between(ramps))
    earliest, at, latest, exact, edge = seams.at(seam)
    crossing = (edge == CROSSING).nonzero()[0]
    exact[crossing] = _meeting(spans, ramps, seam[crossing], at[crossing])

    # A seam spreads no further than its own edge goes, nor past the ramp on either side.
    least, greatest, reach = edges.extents.at(edge)
    column = at % spans.width
    x = exact - (at - column)
    first = np.maximum(np.ceil(exact - np.minimum(x - least, reach)).astype(np.intp), earliest)
    stop = np.minimum(np.ceil(exact + np.minimum(greatest - x, reach)).astype(np.intp), latest)
    counts = np.maximum(stop - first, 0) * (column > 0)

    pixel, exact, fall, at = ranges_with(first, counts, exact, lanes.WHOLE / 2 / reach, at)
    amount = lanes.WHOLE / 2 - np.abs(pixel - exact) * fall
    here = lanes.from_pixels(pixels.take(pixel, mode="wrap"))
    there = lanes.from_pixels(pixels.take(at - (pixel >= at), mode="wrap"))
    pixels[pixel] = lanes.to_pixels(lanes.part_way(*lanes.blend(here, there), amount))


def _ends_between(ramps: Ramps) -> tuple[Array, Array]:
    """Exactly where each ramp meets the next, and the edge that makes the seam.

    That is the left end of a span after it, or the right end of one before it. Failing both, two
    surfaces pass through each other there.
    """
    at = ramps.start[1:].astype(float)
    exact, edge = at, np.full(len(at), CROSSING, np.int32)
    for look in ramps.layers:
        for ends, place, side in (
            (look.right[:-1] <= at, look.right[:-1], look.right_edge[:-1]),
            (look.left[1:] > at - 1, look.left[1:], look.left_edge[1:]),
        ):
            exact, edge = np.where(ends, place, exact), np.where(ends, side, edge)
    return exact, edge


def _meeting(spans: Spans, ramps: Ramps, seam: Array, at: Array) -> Array:
    """Where the solid spans on either side of these seams are equally near."""
    before, after = ramps.span[seam], ramps.span[seam + 1]
    gain = spans.slope[before] - spans.slope[after] + 1e-30
    return clamp((spans.base[after] - spans.base[before]) / gain, at - 1, at)
