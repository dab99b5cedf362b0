"""Step 4: find the nearest span at every pixel, without visiting the pixels.

Between two neighbouring span ends the same spans overlap, and nearness is linear in each. So a
span that is nearest at both ends of such a piece is nearest all along it. Where the ends
disagree, two surfaces cross: split the piece there and ask again.
"""

from typing import NamedTuple

import numpy as np

from ..base.arrays import Array, Table, clamp
from . import limits
from .cuts import cut, overlaps
from .spans import Spans

_SPAN_MASK = np.int64(limits.MAX_SPANS - 1)
CROWDED = 8  # pieces to a span, past which it pays to weed out hidden spans first


class Pieces(NamedTuple):
    """Stretches of pixels, `start` up to `stop`, and the span that each one shows."""

    start: Array
    stop: Array
    span: Array

    def across(self, rivals: "Rivals") -> tuple[Array, Array]:
        """For each rival, the first piece that it touches and the one after its last."""
        return self.stop.searchsorted(rivals.start, "right"), self.start.searchsorted(rivals.stop)


class Rivals(NamedTuple):
    """Some of the spans."""

    span: Array
    start: Array
    stop: Array
    base: Array
    slope: Array

    @staticmethod
    def among(spans: Spans, first: int, stop: int) -> "Rivals":
        columns = spans.start, spans.stop, spans.base, spans.slope
        return Rivals(np.arange(first, stop), *(column[first:stop] for column in columns))

    @staticmethod
    def of(spans: Spans, pieces: Pieces) -> "Rivals":
        start, stop, span = pieces
        return Rivals(span, start, stop, spans.base[span], spans.slope[span])

    def nearness_at_ends(self) -> tuple[Array, Array]:
        return self.base + self.slope * self.start, self.base + self.slope * (self.stop - 1)

    def at(self, indices: Array) -> "Rivals":
        return Rivals(*(column[indices] for column in self))


def nearest_pieces(spans: Spans) -> Pieces:
    """The solid spans that show, in order, covering every pixel once."""
    return _resolve(spans, Rivals.among(spans, spans.rows, spans.solid), may_weed=True)


def blended_pieces(spans: Spans, solid: Pieces) -> Pieces | None:
    """The parts of the blended spans that show, if there are any such spans."""
    if spans.solid == len(spans.base):
        return None
    return _parts_in_front(spans, Rivals.among(spans, spans.solid, len(spans.base)), solid)


def _parts_in_front(spans: Spans, rivals: Rivals, pieces: Pieces) -> Pieces:
    """The parts of the rivals that these pieces do not hide."""
    first, after = pieces.across(rivals)
    counts = (after - first) * (rivals.stop > rivals.start)
    piece, span, start, stop, base, slope = overlaps(first, counts, *rivals)
    piece_start, piece_stop, shown = Table(*pieces).at(piece)
    start, stop = np.maximum(start, piece_start), np.minimum(stop, piece_stop)
    lead, gain = base - spans.base[shown], slope - spans.slope[shown]
    ahead_first, ahead_last = lead + gain * start >= 0, lead + gain * (stop - 1) >= 0

    crossed = (ahead_first != ahead_last).nonzero()[0]
    split = _crossing(lead[crossed], gain[crossed], start[crossed], stop[crossed] - 1)
    start[crossed] = np.where(ahead_first[crossed], start[crossed], split)
    stop[crossed] = np.where(ahead_first[crossed], split, stop[crossed])
    return Pieces(*Table(start, stop, span).at((ahead_first | ahead_last).nonzero()[0]))


def _resolve(spans: Spans, rivals: Rivals, *, may_weed: bool) -> Pieces:
    length = spans.width * spans.rows
    cuts, first, counts = cut(rivals.start, rivals.stop, np.arange(0, length + 1, spans.width))
    if may_weed and counts.sum(dtype=float) > CROWDED * len(counts) + spans.rows:
        return _resolve(spans, _weeded(spans, rivals), may_weed=False)

    pairs = overlaps(first, counts, rivals.span.astype(np.int64), rivals.base, rivals.slope)
    changes = _contest(spans, cuts[:-1], cuts[1:] - 1, *pairs)
    # Hidden ends leave neighbours that show the same span; join them.
    span = changes & _SPAN_MASK
    changes = changes.compress(np.concatenate([[True], span[1:] != span[:-1]]))
    bounds = np.concatenate([changes >> limits.SPAN_BITS, [length]], dtype=np.intp)
    return Pieces(bounds[:-1], bounds[1:], (changes & _SPAN_MASK).astype(np.intp))


def _weeded(spans: Spans, rivals: Rivals) -> Rivals:
    """Pairs grow with the square of the overlap, but the nearest eighth hides most of the rest."""
    ends = rivals.nearness_at_ends()
    few = len(rivals.span) // 8
    sample = _resolve(spans, rivals.at(np.argpartition(-np.add(*ends), few)[:few]), may_weed=True)

    # Most are farther than all that shows across them, and need no closer look.
    farthest = np.minimum(*Rivals.of(spans, sample).nearness_at_ends())
    across = np.stack(sample.across(rivals), axis=1)
    cover = np.minimum.reduceat(np.append(farthest, np.inf), across.ravel())[::2]
    hopeful = rivals.at((np.maximum(*ends) >= cover).nonzero()[0])
    return Rivals.of(spans, _parts_in_front(spans, hopeful, sample))


def _contest(spans: Spans, start: Array, last: Array, piece: Array, *rival: Array) -> Array:
    """Each place where the nearest span may change, in order, with that span in its low bits.

    There is a row of `piece` and `rival` (span, base and slope) for each span over each piece.
    """
    left, right = _nearest(spans, start, last, piece, *rival)
    changes = [start.astype(np.int64) << limits.SPAN_BITS | left]
    while len(crossed := (undecided := left != right).nonzero()[0]):
        keep = undecided.take(piece, mode="wrap").nonzero()[0]
        piece, rival = crossed.searchsorted(piece[keep]), tuple(each[keep] for each in rival)
        start, last, left, right = start[crossed], last[crossed], left[crossed], right[crossed]
        lead, gain = spans.base[left] - spans.base[right], spans.slope[left] - spans.slope[right]
        split = _crossing(lead, gain, start, last)
        before, after = _nearest(spans, split - 1, split, piece, *rival)
        changes.append(split.astype(np.int64) << limits.SPAN_BITS | after)
        # A third surface may show between the two, so both halves go round again.
        piece = np.concatenate([piece, piece + len(split)])
        rival = tuple(np.concatenate([each, each]) for each in rival)
        start, last = np.concatenate([start, split]), np.concatenate([split - 1, last])
        left, right = np.concatenate([left, after]), np.concatenate([before, right])
    return np.sort(np.concatenate(changes), kind="stable")


def _nearest(
    spans: Spans, first: Array, last: Array, piece: Array, span: Array, base: Array, slope: Array
) -> list[Array]:
    """The nearest of each piece's spans, at two pixels of that piece."""
    backdrop = (first // spans.width).astype(np.int64)
    winners = []
    for pixel in Table(first.astype(float), last.astype(float)).at(piece):
        # Positive floats order as their bits do, so the lowest bits can carry the span's number.
        key = (base + slope * pixel).view(np.int64)
        key &= ~_SPAN_MASK
        key |= span
        best = backdrop.copy()
        np.maximum.at(best, piece, key)
        winners.append(best & _SPAN_MASK)
    return winners


def _crossing(lead: Array, gain: Array, start: Array, last: Array) -> Array:
    """The first pixel past where `lead + gain × pixel` is 0, leaving a pixel on either side."""
    pixel = np.ceil(-lead / np.where(gain == 0, 1, gain))
    return clamp(pixel, start + 1, last).astype(np.intp)
