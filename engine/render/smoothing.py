"""Step 6: smooth the edges that show.

An edge that moves n pixels across for each row down covers n pixels of a row in part, evenly
from none to all. So each seam between two pieces is spread over that many pixels: one for a steep
edge, a long ramp for a nearly level one.
"""

import numpy as np

from engine.arrays import Array, clamp, offsets, pick
from engine.render import lanes
from engine.render.spans import Side, Spans
from engine.render.visibility import Pieces

# Two pixels that agree in these bits are too alike for their seam to show.
_VISIBLE_BITS = np.uint32(0x00F8F8F8)


def smooth(pixels: Array, spans: Spans, solid: Pieces, blended: Pieces | None) -> None:
    # Clear pieces show baked scenery, whose own edges are smooth already.
    drawn = pick(spans.left.colour, solid.span) != 0
    seam = (drawn[1:] | drawn[:-1]).nonzero()[0]
    seam = seam[_shows(pixels, pick(solid.stop, seam), spans.width)]
    at, low, high = pick(solid.stop, seam), pick(solid.start, seam), pick(solid.stop, seam + 1)
    before, after = pick(solid.span, seam), pick(solid.span, seam + 1)

    # A seam is the left edge of the piece after it, the right edge of the piece before it, or else
    # the line where the two pass through each other.
    begins = pick(spans.left.pixel, after) == at
    ends = pick(spans.right.pixel, before) == at
    exact = np.where(begins, pick(spans.left.exact, after), pick(spans.right.exact, before))
    edge = np.where(begins, pick(spans.left.edge, after), pick(spans.right.edge, before))
    crossing = (~(begins | ends)).nonzero()[0]
    exact[crossing] = _crossing(spans, before[crossing], after[crossing], at[crossing])
    edge[crossing] = 0  # the backdrop's first edge, which is upright
    seams: list[tuple[Array, ...]] = [(at, low, high, exact, edge)]

    if blended is not None:
        seams.append(_rims(pixels, spans, spans.left, blended, blended.start))
        seams.append(_rims(pixels, spans, spans.right, blended, blended.stop))
    _spread(pixels, spans, *(np.concatenate(column) for column in zip(*seams, strict=True)))


def _shows(pixels: Array, at: Array, width: int) -> Array:
    differs = (pick(pixels, at - 1) ^ pick(pixels, at)) & _VISIBLE_BITS != 0
    shows: Array = differs & (at % width != 0)
    return shows


def _crossing(spans: Spans, before: Array, after: Array, at: Array) -> Array:
    gain = spans.slope[before] - spans.slope[after]
    exact = (spans.base[after] - spans.base[before]) / np.where(gain == 0, 1, gain) + 0.5
    return clamp(exact, at - 0.5, at + 0.5)


def _rims(pixels: Array, spans: Spans, side: Side, blended: Pieces, at: Array) -> tuple[Array, ...]:
    """The seams where blended spans reach their own edge on this side."""
    rim = ((pick(side.pixel, blended.span) == at) & _shows(pixels, at, spans.width)).nonzero()[0]
    at, span, room = at[rim], blended.span[rim], blended.stop[rim] - blended.start[rim]
    line = at - at % spans.width
    low, high = np.maximum(at - room, line), np.minimum(at + room, line + spans.width)
    return at, low, high, side.exact[span], side.edge[span]


def _spread(
    pixels: Array, spans: Spans, at: Array, low: Array, high: Array, exact: Array, edge: Array
) -> None:
    """Blend across each seam, within pixels `low` to `high` and the length of its edge."""
    least, greatest, lean = pick(spans.edges, edge).T
    x = exact - (at - at % spans.width)
    reach = np.sqrt(lean * lean + 1) / 2
    first = np.ceil(exact - clamp(x - least, 0.5, reach) - 0.5).astype(np.intp)
    stop = np.ceil(exact + clamp(greatest - x, 0.5, reach) - 0.5).astype(np.intp)
    np.maximum(first, low, out=first)
    counts = np.maximum(np.minimum(stop, high) - first, 0)

    seam = np.arange(len(at)).repeat(counts)
    pixel = np.arange(len(seam)) + pick(first - offsets(counts), seam)
    at = pick(at, seam)
    across = at - (pixel >= at)
    distance = np.abs(pixel - pick(exact - 0.5, seam))
    amount = lanes.WHOLE / 2 - distance * pick(lanes.WHOLE / 2 / reach, seam)
    own, other = lanes.from_pixels(pick(pixels, pixel)), lanes.from_pixels(pick(pixels, across))
    pixels[pixel] = lanes.to_pixels(lanes.mix(own, other, amount))
