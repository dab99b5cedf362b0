"""Dividing a rect among the things that share it."""

from collections.abc import Sequence

from pygame import FRect


def columns(rect: FRect, shares: Sequence[float], gap: float) -> list[FRect]:
    """Side by side, with widths in proportion to `shares`."""
    unit = (rect.width - gap * (len(shares) - 1)) / sum(shares)
    return [
        FRect(rect.left + sum(shares[:i]) * unit + i * gap, rect.top, share * unit, rect.height)
        for i, share in enumerate(shares)
    ]


def grid(rect: FRect, across: int, down: int, gap: float) -> list[FRect]:
    """Equal cells, in reading order."""
    height = (rect.height - gap * (down - 1)) / down
    rows = (
        FRect(rect.left, rect.top + i * (height + gap), rect.width, height) for i in range(down)
    )
    return [cell for row in rows for cell in columns(row, [1] * across, gap)]
