"""Step 2: pair off the left and right edges of every polygon, and share the rows into bands."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame

from ..base.arrays import Array, Table, clamp, following
from . import lanes, limits
from .geometry import Polygons

# A band's arrays stay in the processor's cache, and a browser never gives back memory once taken.
BAND_SPANS, BAND_PIXELS = 20_000, 2_100_000
CROSSING = 0  # the backdrop's first edge, which is upright, stands in where two surfaces cross


class Edges(NamedTuple):
    """Those that cross a row: all the left ones, then the right. Whole numbers are pixels' centres.

    Each side is in order of polygon and then of row, so their rows pair off into spans.
    """

    first_row: Array
    stop_row: Array
    solid: Array
    courses: Table  # x, y, nearness and a fine colour at the top; then how far each goes
    extents: Table  # the least and greatest x that each touches, and half its length in one row

    def bands(self, width: int, height: int) -> list[range]:
        spans = int((self.stop_row - self.first_row).sum(dtype=float)) // 2
        limits.check(spans, limits.MAX_SPANS, "spans")
        count = min(max(round(spans / BAND_SPANS), math.ceil(width * height / BAND_PIXELS)), height)
        return [range(*ends) for ends in pairwise(height * i // count for i in range(count + 1))]


def edges_in(area: pygame.Rect, polygons: Polygons, colours: Array) -> Edges:
    x, y, nearness = polygons.points
    x, y = x - (area.left + 0.5), y - (area.top + 0.5)
    row = np.ceil(clamp(y.copy(), 0, area.height))  # the first one below each corner
    corners = Table(row, x, y, nearness, colours)
    top, bottom = _paired(polygons.sizes, row, area.height)
    first_row, x0, y0, nearness0, colour0 = corners.at(top)
    stop_row, x1, y1, nearness1, colour1 = corners.at(bottom)

    fine, gap = lanes.blend(colour0, colour1)
    dx, dy = x1 - x0, y1 - y0
    middle, half = x0 + dx / 2, np.abs(dx) / 2 + 0.5
    half[CROSSING] = np.inf
    return Edges(
        first_row.astype(np.intp),
        stop_row.astype(np.intp),
        solid=top < polygons.sizes[: polygons.solid].sum(),
        courses=Table(x0, y0, nearness0, fine, dx, dy, nearness1 - nearness0, gap),
        extents=Table(middle - half, middle + half, np.sqrt(np.square(dx / dy) + 1) / 2),
    )


def _paired(sizes: Array, row: Array, rows: int) -> tuple[Array, Array]:
    """The top and bottom corners of the edges, in their order."""
    after = following(sizes)
    descent = row[after] - row
    # Seen from outside, a polygon's edges run down its left side and up its right.
    down, up = (descent > 0).nonzero()[0], (descent < 0).nonzero()[0]
    top, bottom = np.concatenate([down, after[up]]), np.concatenate([after[down], up])
    place = ((np.arange(len(sizes)) * float(rows)).repeat(sizes) + row)[top]
    place[len(down) :] += len(sizes) * float(rows)
    order = place.argsort(kind="stable")
    return top[order], bottom[order]
