"""Colour both ends of every visible piece, and composite the blended pieces over the solid ones."""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Array, offsets, radix_argsort
from . import packed
from .intervals import cut, overlaps
from .spans import SpanEnds, Spans
from .visibility import Pieces


class Ramps(NamedTuple):
    """Stretches that cover the line in order, in each of which the colour changes evenly."""

    start: Array
    stop: Array
    first: Array  # the packed colours of its first and last pixels
    last: Array
    span: Array  # the solid span that it shows
    layers: tuple[SpanEnds, ...]  # of that span and, if anything is blended, of the topmost span


def shade(spans: Spans, solid: Pieces, blended: list[Pieces]) -> Ramps:
    """Return the ramps for some solid pieces, under blended ones that come from far to near."""
    if not blended:
        return _solid_ramps(spans, solid)
    start, stop, span = (np.concatenate(column) for column in zip(*blended, strict=True))
    cuts = cut(start, stop, np.concatenate([solid.start, solid.stop[-1:]]))
    beneath = solid.span[solid.stop.searchsorted(cuts.positions[1:])]
    ramps = _solid_ramps(spans, Pieces(cuts.positions[:-1], cuts.positions[1:], beneath))
    return _composite(spans, ramps, *overlaps(cuts.first_piece, cuts.piece_count, span))


def _solid_ramps(spans: Spans, pieces: Pieces) -> Ramps:
    start, stop, span = pieces
    ends = spans.ends(span)
    return Ramps(start, stop, ends.colours_at(start), ends.colours_at(stop - 1), span, (ends,))


def _composite(spans: Spans, ramps: Ramps, ramp: Array, span: Array) -> Ramps:
    """Lay each blended span over its ramp. Those over the same ramp come from far to near."""
    stacks = span.take(radix_argsort(ramp))  # each ramp's spans together, still from far to near
    heights = np.bincount(ramp, minlength=len(ramps.start))

    # With the tallest stacks first, those that have an nth layer are always at the front.
    order = radix_argsort(heights)[::-1][: np.count_nonzero(heights)]
    bottoms, heights = offsets(heights)[order], heights[order]
    positions = np.array([ramps.start[order], ramps.stop[order] - 1], float)
    colours = np.array([ramps.first[order], ramps.last[order]])
    stacks_with_layer = len(order) - np.add.accumulate(np.bincount(heights))[:-1]
    for layer, count in enumerate(stacks_with_layer.tolist()):
        ends = spans.ends(stacks.take(bottoms[:count] + layer))
        colours[:, :count] = packed.over(ends.colours_at(positions[:, :count]), colours[:, :count])

    ramps.first[order], ramps.last[order] = colours
    topmost = ramps.span.copy()
    topmost[order] = stacks.take(bottoms + heights - 1)
    return ramps._replace(layers=(*ramps.layers, spans.ends(topmost)))
