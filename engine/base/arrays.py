"""The array type, and the index tricks that stand in for loops over ragged data."""

from functools import cache
from typing import Any

import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]

# Until it has seen one large block freed, glibc gives each frame's arrays back to the system, and
# faulting them in again costs as much as half of the arithmetic.
np.empty(24 << 20, np.uint8)


def offsets(counts: Array) -> Array:
    """Where each group starts when groups of these sizes lie end to end."""
    starts: Array = np.add.accumulate(counts) - counts
    return starts


def ranges(starts: Array, counts: Array) -> Array:
    """Every `range(start, start + count)`, end to end."""
    indices: Array = (starts - offsets(counts)).repeat(counts)
    indices += np.arange(len(indices))
    return indices


def following(sizes: Array) -> Array:
    """For each corner of polygons laid end to end, the next corner round its polygon."""
    ends = np.add.accumulate(sizes)
    successors = np.arange(1, sizes.sum() + 1)
    successors[ends - 1] = ends - sizes
    return successors


class Table:
    """Columns packed into rows, since a whole row is fetched or repeated as fast as one number."""

    def __init__(self, *columns: Array) -> None:
        self._names, row = _row(*[column.dtype for column in columns])
        self._rows = rows = np.empty(len(columns[0]), row)
        for name, column in zip(self._names, columns, strict=True):
            rows[name] = column

    def at(self, indices: Array) -> list[Array]:
        rows = self._rows.take(indices, mode="wrap")  # the mode that checks least
        return [rows[name] for name in self._names]

    def repeated(self, counts: Array) -> list[Array]:
        rows = self._rows.repeat(counts)
        return [rows[name] for name in self._names]


@cache
def _row(*kinds: np.dtype[Any]) -> tuple[list[str], np.dtype[Any]]:
    names = [f"f{index}" for index in range(len(kinds))]
    return names, np.dtype(list(zip(names, kinds, strict=True)), align=True)


def ranges_with(starts: Array, counts: Array, *columns: Array) -> list[Array]:
    """As `ranges`, and beside each index the columns' values for the range that it is in."""
    firsts, *values = Table(starts - offsets(counts), *columns).repeated(counts)
    return [firsts + np.arange(len(firsts), dtype=firsts.dtype), *values]


def clamp(values: Array, low: Array | float, high: Array | float) -> Array:
    """Clip in place, at a fraction of the call overhead of `np.clip`."""
    np.maximum(values, low, out=values)
    np.minimum(values, high, out=values)
    return values
