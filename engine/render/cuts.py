"""Cutting the line of pixels into pieces, and finding which pieces each interval covers."""

from functools import lru_cache

import numpy as np

from engine.arrays import Array, ranges_with
from engine.render import limits


class Cuts:
    """The line cut at every given position. Marking them is far cheaper than sorting them."""

    def __init__(self, length: int, *positions: Array) -> None:
        marks, self._piece_at = _scratch(1 << length.bit_length())
        for position in positions:
            marks[position] = True
        marks[length] = True
        cuts = marks[: length + 1].nonzero()[0]
        marks[: length + 1] = False
        self._piece_at[cuts] = np.arange(len(cuts), dtype=np.int32)
        self.starts, self.stops = cuts[:-1], cuts[1:]

    def covered(self, starts: Array, stops: Array) -> tuple[Array, Array]:
        """The first piece and the number of pieces of intervals whose ends are among the cuts.

        Valid until the next `Cuts` is made, since they share their scratch space.
        """
        first = self._piece_at.take(starts, mode="wrap").astype(np.intp, copy=False)
        return first, np.maximum(self._piece_at.take(stops, mode="wrap") - first, 0)


def overlaps(first: Array, counts: Array, *columns: Array) -> list[Array]:
    """A row for each piece that each interval covers: the piece, and the interval's columns."""
    limits.check(int(counts.sum(dtype=float)), limits.MAX_OVERLAPS, "overlaps between spans")
    return ranges_with(first, counts, *columns)


@lru_cache(maxsize=4)
def _scratch(length: int) -> tuple[Array, Array]:
    return np.zeros(length, bool), np.zeros(length, np.int32)
