"""Occlusion culling: in a crowd, discard the hidden spans before the exact depth test.

The exact test compares every span with every piece under it. Where surfaces lie n deep, there are n
times as many pieces and each has n spans over it, so the work grows with n². But in such a crowd
the nearest few spans hide most of the others. So:

1. Find what would show if there were only the nearest eighth. These are the occluders.
2. Discard each span whose nearest point is behind the farthest point of the occluders over it.
3. Trim the other spans to the parts in front of the occluders, and run the exact test on those.

Nothing that is discarded could have shown, so the picture is the same.
"""

import numpy as np

from .spans import Spans
from .visibility import Candidates, Pieces, cut_rows, nearest_pieces, parts_in_front

OCCLUDER_SHARE = 1 / 8  # of the spans
# Culling pays when a span covers more pieces than this, on average.
CROWDED_PIECES = 8
# Spans that could cover the band this many times over are a crowd, with no need to count pieces.
CROWDED_OVERDRAW = 3.5
MIN_CROWD = 64  # spans


def visible_solid_pieces(spans: Spans) -> Pieces:
    """Return the solid spans that show, as pieces that cover every pixel once, in order."""
    return _resolve(spans, Candidates.between(spans, len(spans.band), spans.solid))


def _resolve(spans: Spans, candidates: Candidates) -> Pieces:
    count, rows = len(candidates.span), len(spans.band)
    overdraw = (candidates.stop - candidates.start).sum(dtype=float) / (spans.width * rows)
    if count < MIN_CROWD or overdraw < CROWDED_OVERDRAW:
        cuts = cut_rows(spans, candidates)
        if count < MIN_CROWD or cuts.piece_count.sum(dtype=float) < CROWDED_PIECES * count + rows:
            return nearest_pieces(spans, candidates, cuts)
    candidates = _without_hidden(spans, candidates)
    return nearest_pieces(spans, candidates, cut_rows(spans, candidates))


def _without_hidden(spans: Spans, candidates: Candidates) -> Candidates:
    at_first, at_last = candidates.nearness_at_ends()
    count = int(len(at_first) * OCCLUDER_SHARE)
    nearest = np.argpartition(-(at_first + at_last), count)[:count]
    occluders = _resolve(spans, candidates.take(nearest))

    farthest = np.minimum(*Candidates.of(spans, occluders).nearness_at_ends())
    # `reduceat` reduces between neighbouring indices, so every other result is one that we want.
    bounds = np.stack(occluders.touched_by(candidates.start, candidates.stop), axis=1).ravel()
    farthest_over = np.minimum.reduceat(np.concatenate([farthest, [np.inf]]), bounds)[::2]
    survivors = candidates.take((np.maximum(at_first, at_last) >= farthest_over).nonzero()[0])
    return Candidates.of(spans, parts_in_front(spans, survivors, occluders))
