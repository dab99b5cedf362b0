"""Step 2: walk every edge at once, into one span for each polygon and row.

From here on the rows lie end to end as one long line, so a position is `row × width + x`, with
whole numbers at the pixels' centres. A pixel belongs to a span if its centre does.
"""

from dataclasses import dataclass

import numpy as np
import pygame

from engine.arrays import Array, clamp, following, offsets, repeated
from engine.render import lanes, limits
from engine.render.geometry import Polygons

LEFT, RIGHT = 0, 1


@dataclass(frozen=True)
class Spans:
    """In the order of their polygons: the backdrop's, one a row; the solid ones; the blended."""

    # (2, spans), for the LEFT and the RIGHT end of each:
    exact: Array  # where its edge crosses the row, which may be off the screen
    pixel: Array  # the first pixel from there on, held to the screen
    colour: Array
    edge: Array  # its row in `edges`

    per_pixel: Array  # the share of the span that one pixel is
    base: Array  # nearness at a pixel is base + slope × pixel
    slope: Array
    edges: Array  # (edges, 3) the least and greatest x, and the length within one row
    solid: int
    width: int
    rows: int

    def colours(self, span: Array, first: Array, last: Array) -> tuple[Array, Array]:
        """The colours of these spans at two pixels in each."""
        origin, rate = self.exact[LEFT][span], self.per_pixel[span] * lanes.WHOLE
        left, right = self.colour[LEFT][span], self.colour[RIGHT][span]
        fine, gap = lanes.blend(left, right)
        return (
            lanes.part_way(fine, gap, (first - origin) * rate),
            lanes.part_way(fine, gap, (last - origin) * rate),
        )


def walk(polygons: Polygons, colours: Array, area: pygame.Rect) -> Spans:
    """The spans inside `area`, with positions counted from its first pixel."""
    x, y, nearness = polygons.points - np.array([[area.left + 0.5], [area.top + 0.5], [0]])
    row = np.ceil(clamp(y.copy(), 0, area.height))  # the first one below each corner
    top, bottom = _paired_edges(polygons.sizes, row, area.height)
    counts = (row[bottom] - row[top]).astype(np.intp)
    limits.check(int(counts.sum(dtype=float)) // 2, limits.MAX_SPANS, "spans")

    start = np.array([x[top], y[top], nearness[top]])
    change = np.array([x[bottom], y[bottom], nearness[bottom]]) - start
    least, lean = np.minimum(x[top], x[bottom]), change[0] / change[1]
    edges = np.array([least, least + np.abs(change[0]), np.sqrt(lean * lean + 1)]).T.copy()

    # From here each is a value for every row of every edge.
    edge, line, x0, y0, nearness0, dx, dy, d_nearness, fine, gap = repeated(
        counts,
        np.arange(len(top)),
        row[top] - offsets(counts),
        *start,
        *change,
        *lanes.blend(colours[top], colours[bottom]),
    )
    line = line + np.arange(len(line), dtype=float)
    along = (line - y0) / dy
    line *= area.width
    x = x0 + dx * along
    exact = (line + x).reshape(2, -1)
    pixel = (line + np.ceil(clamp(x, 0, area.width))).astype(np.intp).reshape(2, -1)
    colour = lanes.part_way(fine, gap, along * lanes.WHOLE).reshape(2, -1)
    nearness = (nearness0 + d_nearness * along).reshape(2, -1)

    per_pixel = 1 / np.maximum(exact[RIGHT] - exact[LEFT], 1e-4)
    slope = (nearness[RIGHT] - nearness[LEFT]) * per_pixel
    base = nearness[LEFT] - slope * exact[LEFT]
    solid = int(counts[top < polygons.sizes[: polygons.solid].sum()].sum()) // 2
    return Spans(
        exact,
        pixel,
        colour,
        edge.copy().reshape(2, -1),
        per_pixel,
        base,
        slope,
        edges,
        solid,
        *area.size,
    )


def _paired_edges(sizes: Array, row: Array, rows: int) -> tuple[Array, Array]:
    """The top and bottom corners of the edges that cross a row: the left ones, then the right.

    Each side is in order of polygon and then of row, so their rows pair off into spans.
    """
    after = following(sizes)
    descent = row[after] - row
    # Seen from outside, a polygon's edges run down its left side and up its right.
    down, up = (descent > 0).nonzero()[0], (descent < 0).nonzero()[0]
    top, bottom = np.concatenate([down, after[up]]), np.concatenate([after[down], up])
    place = ((np.arange(len(sizes)) * float(rows)).repeat(sizes) + row)[top]
    place[len(down) :] += len(sizes) * float(rows)
    order = place.argsort(kind="stable")
    return top[order], bottom[order]
