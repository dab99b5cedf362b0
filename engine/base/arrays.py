"""The array type, and the index arithmetic that replaces Python loops over ragged data.

Ragged data, such as polygons with different numbers of corners, is stored as one flat array with
the groups end to end, beside an array of the groups' sizes.
"""

from functools import cache
from typing import Any

import numpy as np

from .defuse import defuse_numpy

__all__ = ["Array"]

Array = np.ndarray[Any, np.dtype[Any]]
"""A numpy array of any shape and type, for annotations."""

defuse_numpy()  # on import, since a game may load its models before it calls `start`


def offsets(counts: Array) -> Array:
    """Return where each group starts: sizes [2, 3, 1] give [0, 2, 5]."""
    starts: Array = np.add.accumulate(counts) - counts
    return starts


def lengths_from(starts: Array, end: int) -> Array:
    """Undo `offsets`: groups that start at [0, 2, 5] and end at 6 have the sizes [2, 3, 1]."""
    sizes = end - starts
    sizes[:-1] = starts[1:] - starts[:-1]
    return sizes


def constant(value: float, kind: type = np.int64) -> Array:
    """Return a number as an array. A Python number doubles the cost of a call on few elements."""
    return np.array(value, kind)


def ranges(starts: Array, counts: Array) -> Array:
    """Join every `range(start, start + count)`: [10, 20] and [2, 3] give [10, 11, 20, 21, 22]."""
    indices: Array = (starts - offsets(counts)).repeat(counts)
    indices += np.arange(len(indices))
    return indices


def ranges_with(starts: Array, counts: Array, *columns: Array) -> list[Array]:
    """Return `ranges(starts, counts)`, then each column with its values repeated to match.

    This is the loop `for each range: for each index in it:` as whole arrays.
    """
    shifts, *values = Records(starts - offsets(counts), *columns).repeat(counts)
    return [shifts + np.arange(len(shifts), dtype=shifts.dtype), *values]


def following(sizes: Array) -> Array:
    """Return the next corner round each polygon: sizes [3, 4] give [1, 2, 0, 4, 5, 6, 3]."""
    ends = np.add.accumulate(sizes)
    successors = np.arange(1, ends[-1] + 1 if len(ends) else 1)
    successors[ends - 1] = ends - sizes
    return successors


def radix_argsort(keys: Array) -> Array:
    """Return the indices that sort integers from 0 to 2³¹, keeping equal ones in their order."""
    # numpy sorts 16-bit keys by counting, which is twenty times as fast as comparing 32-bit ones.
    return np.lexsort([keys.astype(np.uint16), (keys >> 16).astype(np.uint16)])


def take_columns(rows: Array, indices: Array) -> Array:
    """Return `rows[:, indices]`. Fetching each column as one block is twice as fast."""
    columns: Array = rows.T.take(indices, axis=0, mode="wrap").T.copy()
    return columns


def clip_in_place(values: Array, low: Array | float, high: Array | float) -> Array:
    """Limit `values` to a range and return them, at a fraction of the overhead of `np.clip`."""
    np.maximum(values, low, out=values)
    np.minimum(values, high, out=values)
    return values


class Records:
    """Columns of equal length, interleaved into one record for each index.

    In WebAssembly a fetch by index costs eight times as much as arithmetic, whether it fetches one
    number or a whole record. So columns that are fetched together are stored together.
    """

    def __init__(self, *columns: Array) -> None:
        self._names, record = _record_type(*[column.dtype for column in columns])
        self._records = records = np.empty(len(columns[0]), record)
        for name, column in zip(self._names, columns, strict=True):
            records[name] = column

    def take(self, indices: Array) -> list[Array]:
        """Return `column[indices]` for every column."""
        records = self._records.take(indices, mode="wrap")  # the mode that checks least
        return [records[name] for name in self._names]

    def repeat(self, counts: Array) -> list[Array]:
        """Return `column.repeat(counts)` for every column."""
        records = self._records.repeat(counts)
        return [records[name] for name in self._names]


@cache
def _record_type(*fields: np.dtype[Any]) -> tuple[list[str], np.dtype[Any]]:
    names = [f"f{index}" for index in range(len(fields))]
    return names, np.dtype(list(zip(names, fields, strict=True)), align=True)
