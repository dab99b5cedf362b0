"""Step 2: walk every edge at once, into one span for each polygon and row.

From here on the rows lie end to end as one long line, so a position is `row × width + x`.
A pixel belongs to a span if its centre does.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Array, clamp, following, offsets, pick
from engine.render import lanes, limits
from engine.render.geometry import Polygons


class Side(NamedTuple):
    """The left or the right end of each span."""

    exact: Array  # where the edge crosses the middle of the row, which may be off the screen
    pixel: Array  # the first pixel past that, held to the screen
    nearness: Array
    colour: Array
    edge: Array  # the corner that the edge starts from


@dataclass(frozen=True)
class Spans:
    """In the order of their polygons: the backdrop's, one a row; the solid ones; the blended."""

    left: Side
    right: Side
    per_pixel: Array  # the share of the span that one pixel is
    base: Array  # nearness at a pixel is base + slope × pixel
    slope: Array
    edges: Array  # (corners, 3) each edge's least x, greatest x, and pixels across for a row down
    solid: int
    width: int
    rows: int

    def colours(self, span: Array, first: Array, last: Array) -> tuple[Array, Array]:
        """The colours of these spans at two pixels in each."""
        left, right = pick(self.left.colour, span), pick(self.right.colour, span)
        origin = pick(self.left.exact, span) - 0.5
        rate = pick(self.per_pixel, span) * lanes.WHOLE
        return (
            lanes.mix(left, right, (first - origin) * rate),
            lanes.mix(left, right, (last - origin) * rate),
        )


def walk(polygons: Polygons, colours: Array, width: int, rows: range) -> Spans:
    x, y, _ = polygons.points
    y = y - (rows.start + 0.5)
    after = following(polygons.sizes)
    row = np.ceil(clamp(y.copy(), 0, len(rows))).astype(np.intp)  # the first row below a corner
    descent = pick(row, after) - row
    heights = np.maximum(descent, 0)
    limits.check(int(heights.sum(dtype=float)), limits.MAX_SPANS, "spans")
    # In this order the left ends and the right ends come out paired.
    place = (np.arange(len(polygons.sizes)) * float(len(rows))).repeat(polygons.sizes) + row

    def side(edge: Array, top: Array, bottom: Array) -> Side:
        order = place[top].argsort(kind="stable")
        edge, top, bottom = edge[order], top[order], bottom[order]
        counts = row[bottom] - row[top]
        start = polygons.points[:, top]
        change = polygons.points[:, bottom] - start
        table = np.array([row[top] - offsets(counts), x[top], y[top], start[2], *change])
        at_row, x0, y0, nearness0, dx, dy, d_nearness = table.T.repeat(counts, axis=0).T
        at_row = at_row + np.arange(len(at_row), dtype=float)
        along = (at_row - y0) / dy
        at_x = x0 + dx * along
        line = at_row * width
        ends = np.array([colours[top], colours[bottom], edge]).T.repeat(counts, axis=0).T
        return Side(
            exact=line + at_x,
            pixel=(line + np.ceil(clamp(at_x - 0.5, 0, width))).astype(np.intp),
            nearness=nearness0 + d_nearness * along,
            colour=lanes.mix(ends[0], ends[1], along * lanes.WHOLE),
            edge=ends[2].astype(np.intp),
        )

    # Seen from outside, a polygon's edges run down its left side and up its right.
    down, up = (descent > 0).nonzero()[0], (descent < 0).nonzero()[0]
    left, right = side(down, down, after[down]), side(up, after[up], up)
    per_pixel = 1 / np.maximum(right.exact - left.exact, 1e-4)
    slope = (right.nearness - left.nearness) * per_pixel
    base = left.nearness - slope * (left.exact - 0.5)

    next_x = pick(x, after)
    lean = np.abs(next_x - x) / (np.abs(pick(y, after) - y) + 1e-6)
    edges = np.array([np.minimum(x, next_x), np.maximum(x, next_x), lean]).T.copy()
    solid = int(heights[: polygons.sizes[: polygons.solid].sum()].sum())
    return Spans(left, right, per_pixel, base, slope, edges, solid, width, len(rows))
