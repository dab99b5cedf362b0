"""Build the edge table: every polygon's left and right edges, in an order that pairs them off."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame

from ...base.arrays import Array, Records, clip_in_place, following
from .. import limits
from . import packed
from .polygons import Polygons

# A crowded picture is drawn in horizontal bands of about this size. Their arrays then stay in the
# processor's cache, and take little memory, which a browser never gives back.
BAND_SPANS = 20_000
BAND_PIXELS = 2_100_000

# Where in a pixel it is sampled. Just off the centre, so that no sample lies exactly on a diagonal,
# where rounding could leave it out of the polygons on both sides.
SAMPLE_X = 0.5 + 1.0e-6
SAMPLE_Y = 0.5 + 1.7e-6


class Edges(NamedTuple):
    """The edges that cross a row: all the left ones, then all the right ones.

    Each side is in order of polygon and then of row, so the nth row of the left edges and the nth
    row of the right edges are the two ends of one span. Pixels are at whole-number coordinates.
    """

    first_row: Array
    stop_row: Array  # one past the last
    polygon: Array
    is_solid: Array
    top: Array  # the index of the corner at each end
    bottom: Array
    # The y of its top, and the amount of the way down it in one row, where `packed.UNIT` is all.
    rows: tuple[Array, Array]
    lines: tuple[Array, ...]  # x, nearness and colour at the top, each with its change per amount
    extents: Records  # for antialiasing: the least and greatest x, and half the length in one row

    def bands(self, width: int, height: int) -> list[range]:
        """Divide the rows into bands that are drawn one after another."""
        spans = int((self.stop_row - self.first_row).sum(dtype=float)) // 2
        limits.check(spans, limits.MAX_SPANS, "spans")
        count = min(max(round(spans / BAND_SPANS), math.ceil(width * height / BAND_PIXELS)), height)
        return [range(*ends) for ends in pairwise(height * i // count for i in range(count + 1))]


def find_edges(polygons: Polygons, area: pygame.Rect, shifts: tuple[int, ...]) -> Edges:
    """Return the edges that cross this area's rows, measured from its first pixel."""
    x, y, nearness = polygons.points
    x, y = x - (area.left + SAMPLE_X), y - (area.top + SAMPLE_Y)
    row = np.ceil(clip_in_place(y.copy(), 0, area.height))  # the first one below each corner
    polygon = np.arange(len(polygons.sizes)).repeat(polygons.sizes)
    top, bottom = _left_then_right(polygons.sizes, polygon, row, area.height)

    corners = Records(row.astype(np.intp), x, y, nearness, packed.pack(polygons.colours, shifts))
    first_row, x0, y0, nearness0, colour0 = corners.take(top)
    stop_row, x1, y1, nearness1, colour1 = corners.take(bottom)
    dx, dy = x1 - x0, y1 - y0
    rows = y0, packed.UNIT / dy
    lines = (
        *(x0, dx / packed.UNIT),
        *(nearness0, (nearness1 - nearness0) / packed.UNIT),
        *packed.gradient(colour0, colour1),
    )

    least, greatest = np.minimum(x0, x1) - 0.5, np.maximum(x0, x1) + 0.5
    extents = Records(least, greatest, np.sqrt(np.square(dx / dy) + 1) / 2)
    polygon = polygon[top]
    return Edges(
        first_row, stop_row, polygon, polygon < polygons.solid, top, bottom, rows, lines, extents
    )


def _left_then_right(sizes: Array, polygon: Array, row: Array, height: int) -> tuple[Array, Array]:
    """Return the top and bottom corners of the edges, in the order that `Edges` keeps them."""
    after = following(sizes)
    descent = row[after] - row
    # Going anticlockwise, edges run down a polygon's left side and up its right.
    left, right = (descent > 0).nonzero()[0], (descent < 0).nonzero()[0]
    top, bottom = np.concatenate([left, after[right]]), np.concatenate([after[left], right])
    key = (polygon * float(height) + row)[top]
    key[len(left) :] += len(sizes) * float(height)
    order = key.argsort(kind="stable")
    return top[order], bottom[order]
