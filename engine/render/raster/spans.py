"""Walk down every edge at once, making one span for each polygon and row.

A pixel belongs to a span if its centre does, so polygons that share an edge neither overlap nor
leave a gap.
"""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Array, Records, clip_in_place, ranges_with
from . import packed
from .edges import Edges

MIN_WIDTH = 1e-4  # pixels, to divide by in place of a narrower span's width
MANY_EDGES = 2000  # past this, it pays to leave out the edges that miss a band


class SpanEnds(NamedTuple):
    """The ends of some spans, and the colours between them: what shading needs to know."""

    left: Array  # the exact positions where its edges cross the row, which may be off the screen
    right: Array
    colour: Array  # a `packed.gradient` from left to right
    colour_change: Array
    rate: Array  # the amount of that gradient in one pixel
    left_edge: Array  # indices into `Edges`
    right_edge: Array

    def colours_at(self, position: Array) -> Array:
        """Return each span's packed colour at a position within it."""
        amount = (position - self.left) * self.rate
        return packed.interpolate(self.colour, self.colour_change, amount)


class Spans(NamedTuple):
    """One band's spans, by polygon: the backdrop's, one a row, then the solid, then the blended."""

    start: Array  # the positions of its pixels, within the screen
    stop: Array
    intercept: Array  # nearness at a position is intercept + slope × position
    slope: Array
    details: Records  # the columns of `SpanEnds`
    left_edge: Array
    solid: int  # how many are solid, with the backdrop's
    edges: Edges
    width: int  # of a row, in pixels
    band: range  # the rows; positions count from the first pixel of the first

    def ends(self, spans: Array) -> SpanEnds:
        """Return the ends of the spans with these indices."""
        return SpanEnds(*self.details.take(spans))

    def polygon(self, spans: Array) -> Array:
        """Return the polygon that each of these spans is a row of."""
        return self.edges.polygon[self.left_edge[spans]]


def walk_edges(edges: Edges, width: int, band: range) -> Spans:
    """Return the spans in a band of rows."""
    edge = np.arange(len(edges.first_row))
    columns = [edges.first_row, edges.stop_row, edges.is_solid, *edges.rows, *edges.lines]
    if len(edge) > MANY_EDGES:
        edge = ((edges.first_row < band.stop) & (edges.stop_row > band.start)).nonzero()[0]
        columns = [column[edge] for column in columns]
    first_row, stop_row, is_solid, *columns = columns
    first_row = np.maximum(first_row, band.start)
    heights = np.maximum(np.minimum(stop_row, band.stop) - first_row, 0)
    solid = int(heights @ is_solid) // 2

    # From here, each array has a value for every row of every edge. The left edges fill its first
    # half and the right edges its second, in the same order, so the halves pair off into spans.
    row, top, per_row, x, x_change, nearness, nearness_change, colour, change, edge = ranges_with(
        first_row.astype(float), heights, *columns, edge
    )
    amount = (row - top) * per_row
    x = (x + x_change * amount).reshape(2, -1)
    row_start = (_sides(row)[0] - band.start) * width
    left, right = row_start + x
    start, stop = (row_start + np.ceil(clip_in_place(x, 0, width))).astype(np.intp)
    left_nearness, right_nearness = _sides(nearness + nearness_change * amount)
    colours = _sides(packed.interpolate(colour, change, amount))
    left_edge, right_edge = _sides(edge)

    # From here, each has a value for every span.
    per_pixel = 1 / np.maximum(right - left, MIN_WIDTH)
    slope = (right_nearness - left_nearness) * per_pixel
    intercept = left_nearness - slope * left
    rate = per_pixel * packed.UNIT
    details = Records(left, right, *packed.gradient(*colours), rate, left_edge, right_edge)
    return Spans(start, stop, intercept, slope, details, left_edge, solid, edges, width, band)


def _sides(values: Array) -> tuple[Array, Array]:
    """Split values for every edge into those for the left edges and those for the right."""
    return values[: len(values) // 2], values[len(values) // 2 :]
