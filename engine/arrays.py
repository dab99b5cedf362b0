"""The array type, and the index tricks that stand in for loops over ragged data."""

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


def repeated(counts: Array, *columns: Array) -> Array:
    """Each column's values repeated. A row of them costs no more to repeat than one number."""
    table = np.empty((len(counts), len(columns)), columns[0].dtype)
    for index, column in enumerate(columns):
        table[:, index] = column
    return table.repeat(counts, axis=0).T


def pick(values: Array, indices: Array) -> Array:
    """`values[indices]` without the bounds check, which is 40% of the cost in WebAssembly."""
    return values.take(indices, axis=0, mode="wrap")


def clamp(values: Array, low: Array | float, high: Array | float) -> Array:
    """Clip in place, at a fraction of the call overhead of `np.clip`."""
    np.maximum(values, low, out=values)
    np.minimum(values, high, out=values)
    return values
