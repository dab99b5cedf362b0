"""The array type, and the index tricks that stand in for loops over ragged data."""

from functools import cache
from typing import Any

import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]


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


def repeated(counts: Array, *columns: Array) -> list[Array]:
    """Each column's values repeated. A record costs no more to repeat than one number does."""
    table = np.empty(len(counts), _record(*(column.dtype for column in columns)))
    names = table.dtype.names or ()
    for name, column in zip(names, columns, strict=True):
        table[name] = column
    table = table.repeat(counts)
    return [table[name] for name in names]


@cache
def _record(*kinds: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype([(f"f{index}", kind) for index, kind in enumerate(kinds)], align=True)


def ranges_with(starts: Array, counts: Array, values: Array) -> tuple[Array, Array]:
    """As `ranges`, and beside each index the value of the range that it is in."""
    firsts, values = repeated(counts, starts - offsets(counts), values)
    return firsts + np.arange(len(firsts)), values


def clamp(values: Array, low: Array | float, high: Array | float) -> Array:
    """Clip in place, at a fraction of the call overhead of `np.clip`."""
    np.maximum(values, low, out=values)
    np.minimum(values, high, out=values)
    return values
