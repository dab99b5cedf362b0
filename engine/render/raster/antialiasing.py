"""Antialias the edges that show, from their geometry and with no extra samples.

An edge that moves n pixels across for each row down partly covers n pixels of a row, evenly from
none to all. So each *seam*, where two ramps of different colours meet, is blended over that many
pixels: one for a steep edge, and a long stretch for a nearly level one.
"""

import numpy as np

from ...base.arrays import Array, Records, clip_in_place, ranges_with
from . import packed
from .polygons import Polygons
from .shading import Ramps
from .spans import Spans

NO_EDGE = -1  # at a seam where two surfaces intersect


def find_seams(pixels: Array, polygons: Polygons, spans: Spans, ramps: Ramps) -> Array:
    """Return the index of each ramp that ends in a visible change of colour."""
    is_seam = packed.differ(ramps.last[:-1], ramps.first[1:])
    if polygons.textures:
        # A ramp's colours leave out its texture, so look at the pixels, unless it is one polygon.
        before, after = (packed.from_pixels(pixels[ramps.start[1:] - n]) for n in (1, 0))
        ramp = packed.differ(before, after).nonzero()[0]
        before, after = (polygons.source[spans.polygon(ramps.span[ramp + n])] for n in (0, 1))
        is_seam[ramp[before != after]] = True
    seams: Array = is_seam.nonzero()[0]
    return seams


def antialias(pixels: Array, seams: Array, spans: Spans, ramps: Ramps) -> None:
    """Blend the painted pixels on both sides of each seam."""
    columns = Records(ramps.start[:-1], ramps.start[1:], ramps.stop[1:], *_edges_between(ramps))
    earliest, boundary, latest, exact, edge = columns.take(seams)
    least_x, greatest_x, half_width = spans.edges.extents.take(edge)
    if len(crossed := (edge == NO_EDGE).nonzero()[0]):
        # The slant of an intersection is not known, so it is treated as upright.
        exact[crossed] = _intersections(spans, ramps, seams[crossed], boundary[crossed])
        least_x[crossed], greatest_x[crossed], half_width[crossed] = -np.inf, np.inf, 0.5

    # Blend no farther than the edge itself goes, nor past the ramp on either side.
    column = boundary % spans.width
    x = exact - (boundary - column)
    start = np.ceil(exact - np.minimum(x - least_x, half_width)).astype(np.intp)
    stop = np.ceil(exact + np.minimum(greatest_x - x, half_width)).astype(np.intp)
    start, stop = np.maximum(start, earliest), np.minimum(stop, latest)
    counts = np.maximum(stop - start, 0) * (column > 0)  # at column 0, one row meets the next

    # A pixel on the edge takes half of the other side's colour, and one `half_width` away none.
    half = packed.UNIT / 2
    pixel, exact, falloff, boundary = ranges_with(start, counts, exact, half / half_width, boundary)
    amount = half - np.abs(pixel - exact) * falloff
    own = packed.from_pixels(pixels.take(pixel, mode="wrap"))
    other = packed.from_pixels(pixels.take(boundary - (pixel >= boundary), mode="wrap"))
    pixels[pixel] = packed.to_pixels(packed.interpolate(*packed.gradient(own, other), amount))


def _edges_between(ramps: Ramps) -> tuple[Array, Array]:
    """Return exactly where each ramp meets the next, and the edge that parts them.

    That is the right end of a span before the boundary, or the left end of one after it.
    """
    boundary = ramps.start[1:].astype(float)
    exact, edge = boundary, np.full(len(boundary), NO_EDGE, np.int32)
    for ends in ramps.layers:
        for ends_here, position, side in (
            (ends.right[:-1] <= boundary, ends.right[:-1], ends.right_edge[:-1]),
            (ends.left[1:] > boundary - 1, ends.left[1:], ends.left_edge[1:]),
        ):
            exact, edge = np.where(ends_here, position, exact), np.where(ends_here, side, edge)
    return exact, edge


def _intersections(spans: Spans, ramps: Ramps, seams: Array, boundary: Array) -> Array:
    """Return the positions at which the solid spans on either side of these seams are as near."""
    before, after = ramps.span[seams], ramps.span[seams + 1]
    closing = spans.slope[before] - spans.slope[after] + 1e-30
    position = (spans.intercept[after] - spans.intercept[before]) / closing
    return clip_in_place(position, boundary - 1, boundary)
