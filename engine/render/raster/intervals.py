"""Cut the line of pixels at the ends of some intervals, and find the pieces that each covers.

intervals   AAAAAAAAAAAA            cuts are at 0, 8, 12 and 20
                    BBBBBBBBBBBB
pieces      00000000111122222222    A covers pieces 0 and 1, and B covers 1 and 2
"""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Array, offsets, radix_argsort, ranges_with
from .. import limits


class Cuts(NamedTuple):
    """Piece n runs from `positions[n]` up to `positions[n + 1]`."""

    positions: Array
    first_piece: Array  # for each interval
    piece_count: Array


def cut(starts: Array, stops: Array, also_at: Array) -> Cuts:
    """Cut at both ends of every interval, and at some other positions."""
    positions = np.concatenate([starts, stops, also_at])
    order = radix_argsort(positions)
    ordered = positions.take(order, mode="wrap")
    is_last = np.concatenate([ordered[:-1] != ordered[1:], [True]])  # of those that are equal
    piece = np.empty_like(positions)
    piece[order] = offsets(is_last.astype(np.intp))
    first, stop = piece[: 2 * len(starts)].reshape(2, -1)
    return Cuts(ordered[is_last], first, np.maximum(stop - first, 0))


def overlaps(first_piece: Array, piece_count: Array, *columns: Array) -> list[Array]:
    """List every piece under every interval: the piece, then the interval's columns."""
    limits.check(int(piece_count.sum(dtype=float)), limits.MAX_OVERLAPS, "overlaps between spans")
    return ranges_with(first_piece, piece_count, *columns)
