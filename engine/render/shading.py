"""Step 5: colour the pieces, lay blended ones over them, and split gradients into flat runs."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array, Table, offsets
from engine.render import lanes
from engine.render.cuts import cut, overlaps
from engine.render.spans import Look, Spans
from engine.render.visibility import Pieces

GRADIENT_STEP = 2  # levels of colour between neighbouring runs

# For each number of steps wanted: each run's share of the ramp, and how many runs that makes.
_SHARE = -(-lanes.WHOLE // np.arange(1, lanes.WHOLE + 1))
_SHARES = Table(_SHARE, lanes.WHOLE // _SHARE)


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


def flat_runs(ramps: Ramps) -> tuple[Array, Array]:
    """The starts and colours of runs of one colour, which together look like the ramps."""
    lengths = ramps.stop - ramps.start
    wanted = lanes.contrast(ramps.first, ramps.last) // GRADIENT_STEP
    share, counts = _SHARES.at(np.minimum(wanted, lengths - 1))
    # Position and colour both step evenly through a ramp, in fixed point. Wound back to run 0 of
    # the whole picture, each is one multiplication for every run at once.
    fine, gap = lanes.blend(ramps.first, ramps.last)
    stride, earlier = (lengths * 65536.0 / counts).astype(np.int64), offsets(counts)
    place, stride, colour, change = Table(
        (ramps.start.astype(np.int64) << 16) - stride * earlier,
        stride,
        fine + gap * ((share >> 1) - share * earlier),
        gap * share,
    ).repeated(counts)
    run = np.arange(len(place), dtype=np.int64)
    return (place + stride * run >> 16).astype(np.intp), lanes.coarse(colour + change * run)


def _ramps(spans: Spans, start: Array, stop: Array, span: Array) -> Ramps:
    look = spans.look(span)
    return Ramps(start, stop, look.colours(start), look.colours(stop - 1), span, (look,))
