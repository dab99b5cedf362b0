"""Step 3: find the nearest span at every pixel, without visiting the pixels.

Between two neighbouring span ends the same spans overlap, and nearness is linear in each. So a
span that is nearest at both ends of such a piece is nearest all along it. Where the ends
disagree, two surfaces cross: split the piece there and ask again.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Array, clamp
from engine.render import limits
from engine.render.cuts import Cuts, overlaps
from engine.render.spans import LEFT, RIGHT, Spans

_SPAN_MASK = np.int64(limits.MAX_SPANS - 1)
CROWDED = 8  # pieces to a span, past which it pays to weed out hidden spans first


class Pieces(NamedTuple):
    """Stretches of pixels, `start` up to `stop`, and the span that each one shows."""

    start: Array
    stop: Array
    span: Array

    def where(self, chosen: Array) -> "Pieces":
        indices = chosen.nonzero()[0]
        return Pieces(*(column[indices] for column in self))


def nearest_pieces(spans: Spans) -> Pieces:
    """The solid spans that show, in order, covering every pixel once."""
    return _resolve(spans, np.arange(spans.rows, spans.solid), may_weed=True)


def parts_in_front(spans: Spans, chosen: Array, pieces: Pieces) -> Pieces:
    """The parts of the chosen spans that these pieces do not hide."""
    starts, stops = spans.pixel[LEFT][chosen], spans.pixel[RIGHT][chosen]
    first = pieces.stop.searchsorted(starts, side="right")
    counts = (pieces.start.searchsorted(stops) - first) * (stops > starts)
    span, piece = overlaps(chosen, first, counts)
    start = np.maximum(spans.pixel[LEFT][span], pieces.start[piece])
    stop = np.minimum(spans.pixel[RIGHT][span], pieces.stop[piece])
    rival = pieces.span[piece]
    lead = spans.base[span] - spans.base[rival]
    gain = spans.slope[span] - spans.slope[rival]
    ahead_first, ahead_last = lead + gain * start >= 0, lead + gain * (stop - 1) >= 0

    crossed = (ahead_first != ahead_last).nonzero()[0]
    split = _crossing(lead[crossed], gain[crossed], start[crossed], stop[crossed] - 1)
    start[crossed] = np.where(ahead_first[crossed], start[crossed], split)
    stop[crossed] = np.where(ahead_first[crossed], split, stop[crossed])
    return Pieces(start, stop, span).where(ahead_first | ahead_last)


def _resolve(spans: Spans, chosen: Array, *, may_weed: bool) -> Pieces:
    length = spans.width * spans.rows
    starts, stops = spans.pixel[LEFT][chosen], spans.pixel[RIGHT][chosen]
    cuts = Cuts(length, starts, stops, spans.pixel[LEFT, : spans.rows])
    first, counts = cuts.covered(starts, stops)
    if may_weed and counts.sum(dtype=float) > CROWDED * len(chosen) + spans.rows:
        # Pairs grow with the square of the overlap, but the nearest eighth hides most of the rest.
        middles = spans.base[chosen] + spans.slope[chosen] * (starts + stops) / 2
        few = len(chosen) // 8
        sample = _resolve(spans, chosen[np.argpartition(-middles, few)[:few]], may_weed=True)
        survivors = np.bincount(parts_in_front(spans, chosen, sample).span).nonzero()[0]
        return _resolve(spans, survivors, may_weed=False)

    start, span = _contest(spans, cuts.starts, cuts.stops - 1, *overlaps(chosen, first, counts))
    # Hidden ends leave neighbours that show the same span; join them.
    changes = np.concatenate([[True], span[1:] != span[:-1]]).nonzero()[0]
    start = start[changes]
    return Pieces(start, np.concatenate([start[1:], [length]]), span[changes])


def _contest(
    spans: Spans, start: Array, last: Array, span: Array, piece: Array
) -> tuple[Array, Array]:
    """Where the nearest span may change, in order, and which it is from there on."""
    left, right = _nearest(spans, span, piece, start, last)
    starts, winners = [start], [left]
    while (undecided := left != right).any():
        keep = undecided[piece].nonzero()[0]
        crossed = undecided.nonzero()[0]
        span, piece = span[keep], crossed.searchsorted(piece[keep])
        start, last, left, right = start[crossed], last[crossed], left[crossed], right[crossed]
        lead, gain = spans.base[left] - spans.base[right], spans.slope[left] - spans.slope[right]
        split = _crossing(lead, gain, start, last)
        before, after = _nearest(spans, span, piece, split - 1, split)
        starts.append(split)
        winners.append(after)
        # A third surface may show between the two, so both halves go round again.
        span, piece = np.concatenate([span, span]), np.concatenate([piece, piece + len(split)])
        start, last = np.concatenate([start, split]), np.concatenate([split - 1, last])
        left, right = np.concatenate([left, after]), np.concatenate([before, right])
    start = np.concatenate(starts)
    order = start.argsort(kind="stable")
    return start[order], np.concatenate(winners)[order]


def _nearest(spans: Spans, span: Array, piece: Array, *pixels: Array) -> list[Array]:
    """The nearest of each piece's spans, at each given pixel of that piece."""
    base, slope, name = spans.base[span], spans.slope[span], span.astype(np.int64)
    backdrop = pixels[0] // spans.width
    winners = []
    for pixel in pixels:
        # Positive floats order as their bits do, so the lowest bits can carry the span's number.
        key = (base + slope * pixel.astype(float)[piece]).view(np.int64)
        key &= ~_SPAN_MASK
        key |= name
        best = backdrop.astype(np.int64)
        np.maximum.at(best, piece, key)
        winners.append((best & _SPAN_MASK).astype(np.intp))
    return winners


def _crossing(lead: Array, gain: Array, start: Array, last: Array) -> Array:
    """The first pixel past where `lead + gain × pixel` is 0, leaving a pixel on either side."""
    pixel = np.ceil(-lead / np.where(gain == 0, 1, gain))
    return clamp(pixel, start + 1, last).astype(np.intp)
