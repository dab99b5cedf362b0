"""Find the nearest span at every pixel, without visiting the pixels.

Cut the line at both ends of every span. Within one piece the same spans overlap, and nearness is
linear in each, so a span that is nearest at both ends of the piece is nearest all along it. Where
the ends disagree, two surfaces intersect: split the piece there and test both halves again.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...base.arrays import Array, Records, clip_in_place
from .. import limits
from .intervals import Cuts, cut, overlaps
from .spans import Spans

_SPAN_MASK = np.int64(limits.MAX_SPANS - 1)  # the low bits of a key, which hold a span's index


class Pieces(NamedTuple):
    """Stretches of the line, from `start` up to `stop`, and the span that each shows."""

    start: Array
    stop: Array
    span: Array

    def touched_by(self, start: Array, stop: Array) -> tuple[Array, Array]:
        """Of sorted pieces, return the first under each interval and the one after its last."""
        return self.stop.searchsorted(start, "right"), self.start.searchsorted(stop)


class Candidates(NamedTuple):
    """Spans, or parts of them, that may be visible."""

    span: Array
    start: Array
    stop: Array
    intercept: Array
    slope: Array

    @staticmethod
    def between(spans: Spans, first: int, stop: int) -> Candidates:
        """Return the whole spans with a range of indices."""
        columns = spans.start, spans.stop, spans.intercept, spans.slope
        return Candidates(np.arange(first, stop), *(column[first:stop] for column in columns))

    @staticmethod
    def of(spans: Spans, pieces: Pieces) -> Candidates:
        """Return the parts of spans that these pieces show."""
        start, stop, span = pieces
        return Candidates(span, start, stop, spans.intercept[span], spans.slope[span])

    def take(self, indices: Array) -> Candidates:
        """Return the candidates with these indices."""
        return Candidates(*(column[indices] for column in self))

    def nearness_at_ends(self) -> tuple[Array, Array]:
        """Return the nearness at each candidate's first pixel and at its last."""
        first, last = self.start, self.stop - 1
        return self.intercept + self.slope * first, self.intercept + self.slope * last


def cut_rows(spans: Spans, candidates: Candidates) -> Cuts:
    """Cut the line at the ends of every candidate and of every row."""
    row_ends = np.arange(0, spans.width * len(spans.band) + 1, spans.width)
    return cut(candidates.start, candidates.stop, row_ends)


def nearest_pieces(spans: Spans, candidates: Candidates, cuts: Cuts) -> Pieces:
    """Return pieces that cover the line in order, each showing a candidate or else the backdrop."""
    span = candidates.span.astype(np.int64)
    pairs = overlaps(
        cuts.first_piece, cuts.piece_count, span, candidates.intercept, candidates.slope
    )
    changes = _changes_of_span(spans, cuts.positions[:-1], cuts.positions[1:] - 1, *pairs)

    # The ends of hidden spans leave neighbouring pieces that show the same span. Merge them.
    span = changes & _SPAN_MASK
    changes = changes[np.concatenate([[True], span[1:] != span[:-1]])]
    bounds = np.concatenate([changes >> limits.SPAN_BITS, cuts.positions[-1:]], dtype=np.intp)
    return Pieces(bounds[:-1], bounds[1:], (changes & _SPAN_MASK).astype(np.intp))


def visible_blended_pieces(spans: Spans, blended: Candidates | None, solid: Pieces) -> list[Pieces]:
    """Return the parts of any blended spans that no solid one hides, from far to near."""
    return [] if blended is None else [parts_in_front(spans, blended, solid)]


def parts_in_front(spans: Spans, candidates: Candidates, pieces: Pieces) -> Pieces:
    """Return the parts of the candidates that are at least as near as the pieces under them."""
    first, after = pieces.touched_by(candidates.start, candidates.stop)
    counts = (after - first) * (candidates.stop > candidates.start)
    piece, span, start, stop, intercept, slope = overlaps(first, counts, *candidates)
    piece_start, piece_stop, shown = Records(*pieces).take(piece)
    start, stop = np.maximum(start, piece_start), np.minimum(stop, piece_stop)
    lead = intercept - spans.intercept[shown], slope - spans.slope[shown]
    in_front = trim_to_positive(*lead, start, stop)
    return Pieces(*Records(start, stop, span).take(in_front))


def trim_to_positive(intercept: Array, slope: Array, start: Array, stop: Array) -> Array:
    """Trim intervals in place to where a line is not below 0. Return the indices of those left."""
    at_first, at_last = intercept + slope * start >= 0, intercept + slope * (stop - 1) >= 0
    crossed = (at_first != at_last).nonzero()[0]
    split = _zero_crossing(intercept[crossed], slope[crossed], start[crossed], stop[crossed] - 1)
    start[crossed] = np.where(at_first[crossed], start[crossed], split)
    stop[crossed] = np.where(at_first[crossed], split, stop[crossed])
    remaining: Array = (at_first | at_last).nonzero()[0]
    return remaining


def _changes_of_span(spans: Spans, first: Array, last: Array, piece: Array, *pair: Array) -> Array:
    """Return sorted keys: the high bits are a position, and the low the span nearest from there on.

    `first` and `last` are the end pixels of each piece. `piece` and `pair` (span, intercept and
    slope) have a value for each span over each piece.
    """
    left, right = _nearest_at(spans, first, last, piece, *pair)
    changes = [first.astype(np.int64) << limits.SPAN_BITS | left]
    while len(crossed := (is_crossed := left != right).nonzero()[0]):
        # Keep only the pieces in which surfaces intersect, and renumber them.
        kept = is_crossed.take(piece, mode="wrap").nonzero()[0]
        piece, pair = crossed.searchsorted(piece[kept]), tuple(column[kept] for column in pair)
        first, last, left, right = first[crossed], last[crossed], left[crossed], right[crossed]

        lead = (
            spans.intercept[left] - spans.intercept[right],
            spans.slope[left] - spans.slope[right],
        )
        split = _zero_crossing(*lead, first, last)
        before, after = _nearest_at(spans, split - 1, split, piece, *pair)
        changes.append(split.astype(np.int64) << limits.SPAN_BITS | after)
        if (before == left).all() and (after == right).all():
            break

        # A third surface shows between the two, so both halves go round again.
        piece = np.concatenate([piece, piece + len(split)])
        pair = tuple(np.concatenate([column, column]) for column in pair)
        first, last = np.concatenate([first, split]), np.concatenate([split - 1, last])
        left, right = np.concatenate([left, after]), np.concatenate([before, right])
    return np.sort(np.concatenate(changes), kind="stable") if changes[1:] else changes[0]


def _nearest_at(
    spans: Spans,
    first: Array,
    last: Array,
    piece: Array,
    span: Array,
    intercept: Array,
    slope: Array,
) -> list[Array]:
    """Return the nearest of each piece's spans at two positions in that piece: the depth test."""
    backdrop = (first // spans.width).astype(np.int64)  # its span's index is the row's
    winners = []
    for position in Records(first.astype(float), last.astype(float)).take(piece):
        # Positive floats sort as their bits do, so the lowest bits can carry the span's index.
        key = (intercept + slope * position).view(np.int64)
        key &= ~_SPAN_MASK
        key |= span
        best = backdrop.copy()
        np.maximum.at(best, piece, key)
        winners.append(best & _SPAN_MASK)
    return winners


def _zero_crossing(intercept: Array, slope: Array, first: Array, last: Array) -> Array:
    """Return the first pixel past where a line crosses 0, leaving a pixel on either side."""
    position = np.ceil(-intercept / np.where(slope == 0, 1, slope))
    return clip_in_place(position, first + 1, last).astype(np.intp)
