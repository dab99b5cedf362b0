"""Step 2: walk every edge at once, into one span for each polygon and row.

From here on the rows lie end to end as one long line, so a position is `row × width + x`, with
whole numbers at the pixels' centres. A pixel belongs to a span if its centre does.
"""

from typing import NamedTuple

import numpy as np
import pygame

from engine.arrays import Array, Table, clamp, following, ranges_with
from engine.render import lanes, limits
from engine.render.geometry import Polygons


class Look(NamedTuple):
    """What colouring and smoothing need to know of some spans."""

    left: Array  # where its edges cross the row, which may be off the screen
    right: Array
    fine: Array  # the blend from the colour at one to that at the other
    gap: Array
    rate: Array  # the amount of that blend in one pixel
    left_edge: Array  # rows of `Spans.edges`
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
    edges: Table  # the least and greatest x that each touches, and half its length within one row
    solid: int
    width: int
    rows: int

    def look(self, chosen: Array) -> Look:
        return Look(*self.looks.at(chosen))


def walk(polygons: Polygons, colours: Array, area: pygame.Rect) -> Spans:
    """The spans inside `area`, with positions counted from its first pixel."""
    x, y, nearness = polygons.points
    x, y = x - (area.left + 0.5), y - (area.top + 0.5)
    row = np.ceil(clamp(y.copy(), 0, area.height))  # the first one below each corner
    corners = Table(row, x, y, nearness, colours)
    top, bottom = _paired_edges(polygons.sizes, row, area.height)
    first_row, x0, y0, nearness0, colour0 = corners.at(top)
    stop_row, x1, y1, nearness1, colour1 = corners.at(bottom)

    counts = (stop_row - first_row).astype(np.intp)
    limits.check(int(counts.sum(dtype=float)) // 2, limits.MAX_SPANS, "spans")
    solid = int(counts[top < polygons.sizes[: polygons.solid].sum()].sum()) // 2
    dx, dy = x1 - x0, y1 - y0
    middle, half = x0 + dx / 2, np.abs(dx) / 2 + 0.5
    half[0] = np.inf  # the backdrop's edge is upright, and stands in wherever two surfaces cross
    edges = Table(middle - half, middle + half, np.sqrt(np.square(dx / dy) + 1) / 2)

    # From here each is a value for every row of every edge.
    row, x0, y0, nearness0, dx, dy, d_nearness, fine, gap, edge = ranges_with(
        first_row,
        counts,
        *(x0, y0, nearness0),
        *(dx, dy, nearness1 - nearness0),
        *lanes.blend(colour0, colour1),
        np.arange(len(top), dtype=np.int32),
    )
    along, line = (row - y0) / dy, row * area.width
    x = x0 + dx * along
    left, right = _sides(line + x)
    start, stop = _sides((line + np.ceil(clamp(x, 0, area.width))).astype(np.intp))
    left_nearness, right_nearness = _sides(nearness0 + d_nearness * along)
    across = lanes.blend(*_sides(lanes.part_way(fine, gap, along * lanes.WHOLE)))

    per_pixel = 1 / np.maximum(right - left, 1e-4)
    slope = (right_nearness - left_nearness) * per_pixel
    looks = Table(left, right, *across, per_pixel * lanes.WHOLE, *_sides(edge))
    return Spans(start, stop, left_nearness - slope * left, slope, looks, edges, solid, *area.size)


def _sides(ends: Array) -> tuple[Array, Array]:
    return ends[: len(ends) // 2], ends[len(ends) // 2 :]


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
