"""Step 4: colour the pieces, lay blended ones over them, and split gradients into flat runs."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array, offsets, repeated
from engine.render import lanes
from engine.render.cuts import Cuts, overlaps
from engine.render.spans import Spans
from engine.render.visibility import Pieces

GRADIENT_STEP = 2  # levels of colour between neighbouring runs

# For each number of steps wanted: each run's share of the ramp, and how many runs that makes.
_SHARE = -(-lanes.WHOLE // np.arange(1, lanes.WHOLE + 1))
_SHARES = np.stack([_SHARE, lanes.WHOLE // _SHARE], axis=1)


class Ramps(NamedTuple):
    """Stretches of pixels whose colour goes evenly from `first` to `last`."""

    start: Array
    stop: Array
    first: Array
    last: Array
    layers: tuple[Array, ...]  # the solid span in each and, if any are blended, the topmost span


def shade(spans: Spans, solid: Pieces, blended: Pieces | None) -> Ramps:
    if blended is None:
        return Ramps(solid.start, solid.stop, *_end_colours(spans, solid), (solid.span,))
    cuts = Cuts(spans.width * spans.rows, solid.start, blended.start, blended.stop)
    beneath = solid.span.repeat(cuts.covered(solid.start, solid.stop)[1])
    first, last = _end_colours(spans, Pieces(cuts.starts, cuts.stops, beneath))
    span, piece = overlaps(blended.span, *cuts.covered(blended.start, blended.stop))
    fronts = _end_colours(spans, Pieces(cuts.starts[piece], cuts.stops[piece], span))

    # Blended spans are in order from far to near. Each turn lays the farthest left on each piece.
    waiting, topmost = np.arange(len(piece)), beneath.copy()
    while len(waiting):
        farthest = np.full(len(first), len(piece), np.intp)
        targets = piece[waiting]
        np.minimum.at(farthest, targets, waiting)
        is_next = farthest[targets] == waiting
        turn, waiting = waiting[is_next], waiting[~is_next]
        targets = piece[turn]
        topmost[targets] = span[turn]
        for colours, front in zip((first, last), fronts, strict=True):
            colours[targets] = lanes.over(front[turn], colours[targets])
    return Ramps(cuts.starts, cuts.stops, first, last, (beneath, topmost))


def flat_runs(start: Array, stop: Array, first: Array, last: Array) -> tuple[Array, Array, Array]:
    """Ramps as runs of one colour: their starts and colours, and how many each ramp made."""
    lengths = stop - start
    wanted = lanes.contrast(first, last) // GRADIENT_STEP
    share, counts = _SHARES.take(np.minimum(wanted, lengths - 1), axis=0).T
    # Position and colour both step evenly through a ramp, in fixed point. Wound back to run 0 of
    # the whole picture, each is one multiplication for every run at once.
    fine, gap = lanes.blend(first, last)
    stride, earlier = (lengths * 65536.0 / counts).astype(np.int64), offsets(counts)
    place, stride, colour, change = repeated(
        counts,
        (start.astype(np.int64) << 16) - stride * earlier,
        stride,
        fine + gap * ((share >> 1) - share * earlier),
        gap * share,
    )
    run = np.arange(len(place), dtype=np.int64)
    starts = (place + stride * run >> 16).astype(np.intp)
    return starts, lanes.coarse(colour + change * run), counts


def _end_colours(spans: Spans, pieces: Pieces) -> tuple[Array, Array]:
    return spans.colours(pieces.span, pieces.start, pieces.stop - 1)
