"""Step 4: colour the pieces, lay blended ones over them, and split gradients into flat runs."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array, clamp, offsets, pick
from engine.render import lanes
from engine.render.cuts import Cuts, overlaps
from engine.render.spans import Spans
from engine.render.visibility import Pieces

GRADIENT_STEP = 2  # levels of colour between neighbouring runs


class Ramps(NamedTuple):
    """Stretches of pixels whose colour goes evenly from `first` to `last`."""

    start: Array
    stop: Array
    first: Array
    last: Array


def shade(spans: Spans, solid: Pieces, blended: Pieces | None) -> Ramps:
    if blended is None:
        return Ramps(solid.start, solid.stop, *_end_colours(spans, solid))
    cuts = Cuts(spans.width * spans.rows, solid.start, blended.start, blended.stop)
    beneath = solid.span.repeat(cuts.covered(solid.start, solid.stop)[1])
    first, last = _end_colours(spans, Pieces(cuts.starts, cuts.stops, beneath))
    span, piece = overlaps(blended.span, *cuts.covered(blended.start, blended.stop))
    fronts = _end_colours(spans, Pieces(pick(cuts.starts, piece), pick(cuts.stops, piece), span))

    # Blended spans are in order from far to near. Each turn lays the farthest left on each piece.
    waiting = np.arange(len(piece))
    while len(waiting):
        farthest = np.full(len(first), len(piece), np.intp)
        targets = pick(piece, waiting)
        np.minimum.at(farthest, targets, waiting)
        is_next = pick(farthest, targets) == waiting
        turn, waiting = waiting[is_next], waiting[~is_next]
        targets = pick(piece, turn)
        for colours, front in zip((first, last), fronts, strict=True):
            colours[targets] = lanes.over(pick(front, turn), pick(colours, targets))
    return Ramps(cuts.starts, cuts.stops, first, last)


def flat_runs(ramps: Ramps) -> tuple[Array, Array, Array]:
    """Runs of one colour: their starts, stops and colours."""
    lengths = ramps.stop - ramps.start
    steps = lanes.contrast(ramps.first, ramps.last) // GRADIENT_STEP
    counts = clamp(steps.astype(np.intp) + 1, 1, lengths)
    table = np.array([offsets(counts), counts, ramps.start, lengths])
    offset, count, start, length = table.T.repeat(counts, axis=0).T
    step = np.arange(len(offset)) - offset
    first, last = np.array([ramps.first, ramps.last]).T.repeat(counts, axis=0).T
    colours = lanes.mix(first, last, (step + 0.5) * lanes.WHOLE / count)
    return start + length * step // count, start + length * (step + 1) // count, colours


def _end_colours(spans: Spans, pieces: Pieces) -> tuple[Array, Array]:
    return spans.colours(pieces.span, pieces.start, pieces.stop - 1)
