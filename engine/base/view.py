"""The screen as a game sees it, in logical pixels."""

import math
from dataclasses import dataclass, replace

from pygame import FRect

from .events import NO_INSETS, Insets, Point, Size
from .motion import clamp

__all__ = ["Point", "Size", "View"]


@dataclass(frozen=True)
class View:
    """The screen's size, and what is known of the player."""

    size: Size  # logical pixels
    insets: Insets = NO_INSETS  # what notches cover at the top, right, bottom and left
    touch: bool = False  # the device has a touch screen, or a finger has been seen
    calm: bool = False  # the player has asked for less motion: no shake and no flash
    language: str = "en"  # the one in use, such as "pt-BR"

    def pixels(self, density: float) -> Size:
        """The size in device pixels, at `density` of them to a logical pixel."""
        return max(round(self.size[0] * density), 1), max(round(self.size[1] * density), 1)

    @property
    def upright(self) -> bool:
        """Whether the screen is at least as tall as it is wide."""
        return self.size[1] >= self.size[0]

    @property
    def area(self) -> FRect:
        """The whole screen."""
        return FRect((0, 0), self.size)

    @property
    def safe(self) -> FRect:
        """The part that no notch or system bar covers."""
        top, right, bottom, left = self.insets
        return FRect(left, top, self.size[0] - left - right, self.size[1] - top - bottom)

    def zoom_to_fit(self, width: float, height: float, most: float = math.inf) -> float:
        """The factor for `ui.zoomed` at which a HUD of this size fills the safe area, from 1 up."""
        safe = self.safe
        return clamp(min(safe.width / width, safe.height / height), 1, most)

    def shrunk(self, factor: float) -> "View":
        """The view that is seen inside `ui.zoomed(factor)`."""
        if factor == 1:
            return self
        width, height = self.size
        top, right, bottom, left = self.insets
        size = max(round(width / factor), 1), max(round(height / factor), 1)
        insets = top / factor, right / factor, bottom / factor, left / factor
        return replace(self, size=size, insets=insets)
