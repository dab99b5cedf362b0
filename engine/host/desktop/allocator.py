"""Tuning the allocator for a loop that draws frames."""

import numpy as np

LARGE_BLOCK = 24 << 20  # bytes; more than any of a frame's arrays


def tune_allocator() -> None:
    """Have glibc keep the memory of each frame's arrays for the next frame.

    Until it has seen one large block freed, it gives that memory back to the system, and faulting
    it in again costs half as much as the arithmetic.
    """
    np.empty(LARGE_BLOCK, np.uint8)
