"""The screen as a game sees it, in logical pixels."""

from dataclasses import dataclass

from pygame import FRect

from .events import NO_INSETS, Insets, Size

__all__ = ["View"]


@dataclass(frozen=True)
class View:
    size: Size
    insets: Insets = NO_INSETS
    touch: bool = False  # the device has a touch screen, or a finger has been seen
    calm: bool = False  # the player has asked for less motion: no shake and no flash

    def pixels(self, density: float) -> Size:
        return max(round(self.size[0] * density), 1), max(round(self.size[1] * density), 1)

    @property
    def area(self) -> FRect:
        return FRect((0, 0), self.size)

    @property
    def safe(self) -> FRect:
        """The part that no notch or system bar covers."""
        top, right, bottom, left = self.insets
        return FRect(left, top, self.size[0] - left - right, self.size[1] - top - bottom)
