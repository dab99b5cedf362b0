"""The screens that are measured."""

from dataclasses import dataclass

from engine.base.events import Size


@dataclass(frozen=True)
class Display:
    size: Size  # logical pixels
    density: int

    @property
    def pixels(self) -> Size:
        return self.size[0] * self.density, self.size[1] * self.density

    def __str__(self) -> str:
        return "{}x{}".format(*self.pixels)


PHONE = Display((390, 844), 2)
MONITOR = Display((1920, 1080), 1)
