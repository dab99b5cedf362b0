"""Shows a small picture on a larger surface, a part at a time."""

import itertools
import math

import pygame
from pygame import Rect


class Upscaler:
    """Scales `small`, which has `share` as many pixels each way, up onto `surface`.

    The two agree on a grid of cells, such as 2 pixels to 3. A part made of whole cells looks the
    same as it would if everything were enlarged at once.
    """

    def __init__(self, surface: pygame.Surface, share: float) -> None:
        self._surface = surface
        # A cell is `_cell` pixels of the surface across, and `_small_cell` of the small picture.
        self._cell = next(
            n for n in itertools.count(1) if math.isclose(share * n, round(share * n))
        )
        self._small_cell = round(share * self._cell)
        self.small = pygame.Surface(self._reduced(surface.get_rect()).size)
        # The last cells may be cut short. They are enlarged apart, or they would stretch the rest.
        width, height = (max(side - side % self._cell, self._cell) for side in surface.size)
        self._regions = [Rect(x, y, width, height) for x in (0, width) for y in (0, height)]

    def aligned(self, area: Rect) -> Rect:
        """The cells that this part of the surface touches."""
        return _regridded(area, self._cell, self._cell).clip(self._surface.get_rect())

    def enlarged(self, small_area: Rect) -> Rect:
        """The cells that show this part of the small picture."""
        return self.aligned(_regridded(small_area, self._small_cell, self._cell))

    def show(self, cells: Rect) -> None:
        """Paint these cells of the surface from the small picture."""
        if self._cell == 1:
            self._surface.blit(self.small, cells, cells)
            return
        for part in filter(None, map(cells.clip, self._regions)):
            source = self.small.subsurface(self._reduced(part))
            pygame.transform.scale(source, part.size, self._surface.subsurface(part))

    def _reduced(self, cells: Rect) -> Rect:
        return Rect([math.ceil(number * self._small_cell / self._cell) for number in cells])


def _regridded(area: Rect, cell: int, new_cell: int) -> Rect:
    """The cells that an area touches, on a grid whose cells are of another size."""
    left, top = area.left // cell, area.top // cell
    right, bottom = math.ceil(area.right / cell), math.ceil(area.bottom / cell)
    return Rect([number * new_cell for number in (left, top, right - left, bottom - top)])
