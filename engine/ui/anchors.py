"""Placing a thing by one of its corners, one of its sides or its centre."""

from collections.abc import Mapping

from pygame import FRect

from ..base.events import Point

ANCHORS = (
    *("topleft", "midtop", "topright"),
    *("midleft", "center", "midright"),
    *("bottomleft", "midbottom", "bottomright"),
)


def anchored(size: tuple[float, float], anchor: Mapping[str, Point]) -> FRect:
    """A rect of this size, placed by a keyword argument such as `center=(x, y)`."""
    if len(anchor) != 1 or next(iter(anchor)) not in ANCHORS:
        raise TypeError(
            f"cannot place it by {' and '.join(anchor)}: write one of {', '.join(ANCHORS)},"
            " as in center=(100, 40); a size or a colour goes in the style"
        )
    return FRect((0, 0), size).move_to(**anchor)
