"""Cutting the line of pixels into pieces, and finding which pieces each interval covers."""

import numpy as np

from ..base.arrays import Array, offsets, ranges_with
from . import limits


def cut(starts: Array, stops: Array, others: Array) -> tuple[Array, Array, Array]:
    """The distinct positions in order, and each interval's first piece and number of pieces."""
    positions = np.concatenate([starts, stops, others])
    # numpy sorts 16-bit keys by counting, which is twenty times as fast as comparing.
    order = np.lexsort([positions.astype(np.uint16), (positions >> 16).astype(np.uint16)])
    ordered = positions.take(order, mode="wrap")
    is_last = np.concatenate([ordered[:-1] != ordered[1:], [True]])
    piece = np.empty_like(positions)
    piece[order] = offsets(is_last.astype(np.intp))
    first, stop = piece[: 2 * len(starts)].reshape(2, -1)
    return ordered.compress(is_last), first, np.maximum(stop - first, 0)


def overlaps(first: Array, counts: Array, *columns: Array) -> list[Array]:
    """A row for each piece that each interval covers: the piece, and the interval's columns."""
    limits.check(int(counts.sum(dtype=float)), limits.MAX_OVERLAPS, "overlaps between spans")
    return ranges_with(first, counts, *columns)
