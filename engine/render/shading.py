"""Step 5: colour the pieces, and lay blended ones over them."""

from typing import NamedTuple

import numpy as np

from ..base.arrays import Array
from . import lanes
from .cuts import cut, overlaps
from .spans import Look, Spans
from .visibility import Pieces


class Ramps(NamedTuple):
    """Stretches of pixels whose colour goes evenly from `first` to `last`."""

    start: Array
    stop: Array
    first: Array
    last: Array
    span: Array  # the solid one in each
    layers: tuple[Look, ...]  # that span and, if any are blended, the topmost


def shade(spans: Spans, solid: Pieces, blended: Pieces | None) -> Ramps:
    if blended is None:
        return _ramps(spans, *solid)
    cuts, first, counts = cut(blended.start, blended.stop, np.append(0, solid.stop))
    beneath = solid.span[solid.stop.searchsorted(cuts[1:])]
    ramps = _ramps(spans, cuts[:-1], cuts[1:], beneath)
    piece, span = overlaps(first, counts, blended.span)
    fronts = _ramps(spans, ramps.start[piece], ramps.stop[piece], span)

    # Blended spans are in order from far to near. Each turn lays the farthest left on each piece.
    waiting, topmost = np.arange(len(piece)), beneath.copy()
    while len(waiting):
        farthest = np.full(len(beneath), len(piece), np.intp)
        targets = piece[waiting]
        np.minimum.at(farthest, targets, waiting)
        is_next = farthest[targets] == waiting
        turn, waiting = waiting[is_next], waiting[~is_next]
        targets = piece[turn]
        topmost[targets] = span[turn]
        for colours, front in (ramps.first, fronts.first), (ramps.last, fronts.last):
            colours[targets] = lanes.over(front[turn], colours[targets])
    return ramps._replace(layers=(*ramps.layers, spans.look(topmost)))


def _ramps(spans: Spans, start: Array, stop: Array, span: Array) -> Ramps:
    look = spans.look(span)
    return Ramps(start, stop, look.colours(start), look.colours(stop - 1), span, (look,))
