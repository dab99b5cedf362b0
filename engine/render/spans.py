"""Step 3: walk every edge at once, into one span for each polygon and row.

From here on the rows lie end to end as one long line, so a position is `row × width + x`, with
whole numbers at the pixels' centres. A pixel belongs to a span if its centre does.
"""

from typing import NamedTuple

import numpy as np

from ..base.arrays import Array, Table, clamp, ranges_with
from . import lanes
from .edges import Edges


class Look(NamedTuple):
    """What colouring and smoothing need to know of some spans."""

    left: Array  # where its edges cross the row, which may be off the screen
    right: Array
    fine: Array  # the blend from the colour at one to that at the other
    gap: Array
    rate: Array  # the amount of that blend in one pixel
    left_edge: Array  # their numbers among the edges
    right_edge: Array

    def colours(self, pixel: Array) -> Array:
        return lanes.part_way(self.fine, self.gap, (pixel - self.left) * self.rate)


class Spans(NamedTuple):
    """In the order of their polygons: the backdrop's, one a row; the solid ones; the blended."""

    start: Array  # its pixels, held to the screen
    stop: Array
    base: Array  # nearness at a pixel is base + slope × pixel
    slope: Array
    looks: Table
    solid: int
    width: int
    rows: int

    def look(self, chosen: Array) -> Look:
        return Look(*self.looks.at(chosen))


def walk(edges: Edges, width: int, band: range) -> Spans:
    """The spans in these rows, with positions counted from their first pixel."""
    edge = ((edges.first_row < band.stop) & (edges.stop_row > band.start)).nonzero()[0]
    first_row = np.maximum(edges.first_row[edge], band.start)
    counts = np.minimum(edges.stop_row[edge], band.stop) - first_row
    solid = int(counts @ edges.solid[edge]) // 2

    # From here each is a value for every row of every edge.
    row, x0, y0, nearness0, fine, dx, dy, d_nearness, gap, edge = ranges_with(
        first_row.astype(float), counts, *edges.courses.at(edge), edge.astype(np.int32)
    )
    along, line = (row - y0) / dy, (row - band.start) * width
    x = x0 + dx * along
    left, right = _sides(line + x)
    start, stop = _sides((line + np.ceil(clamp(x, 0, width))).astype(np.intp))
    left_nearness, right_nearness = _sides(nearness0 + d_nearness * along)
    across = lanes.blend(*_sides(lanes.part_way(fine, gap, along * lanes.WHOLE)))

    per_pixel = 1 / np.maximum(right - left, 1e-4)
    slope = (right_nearness - left_nearness) * per_pixel
    looks = Table(left, right, *across, per_pixel * lanes.WHOLE, *_sides(edge))
    base = left_nearness - slope * left
    return Spans(start, stop, base, slope, looks, solid, width, len(band))


def _sides(ends: Array) -> tuple[Array, Array]:
    return ends[: len(ends) // 2], ends[len(ends) // 2 :]
