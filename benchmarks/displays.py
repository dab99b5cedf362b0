"""The screens that are measured."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.base.events import Size


class Quality(NamedTuple):
    """The densities at which a page draws, in device pixels to a logical pixel."""

    text: float
    scene: float

    def __str__(self) -> str:
        return f"{self.text:.3g} / {self.scene:.3g}"


@dataclass(frozen=True)
class Display:
    size: Size  # logical pixels
    density: int

    @property
    def pixels(self) -> Size:
        return self.size[0] * self.density, self.size[1] * self.density

    @property
    def sharpest(self) -> Quality:
        return Quality(self.density, self.density)

    def __str__(self) -> str:
        return "{}x{}".format(*self.pixels)


PHONE = Display((390, 844), 2)
MONITOR = Display((1920, 1080), 1)
SLOW_PHONE = Quality(1.5, 1)  # the coarsest that a page ever draws
