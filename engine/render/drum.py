"""A pattern that turns on an upright cylinder of the scenery, by looking it up."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pygame

from ..base.arrays import Array, clamp
from . import shapes
from .camera import Camera
from .scenery import Painter, Steps

TEXELS_A_PIXEL, MOST_COLUMNS, MOST_ROWS = 1.5, 3072, 512
GREY = np.uint32(0x01010101)  # times a level makes a pixel
GRAZING = 0.3  # the cosine below which the pattern is too fine to draw, and is averaged


@dataclass(frozen=True)
class Drum:
    """An `Animation` whose state is its turn about Y, in radians.

    It stands on the Y axis, and darkens any scenery in front of it too.

    `pattern` takes a row of angles from +Z toward +X and a column of heights. It returns the
    share of its light, from 0 to 1, that the scenery keeps at each.
    """

    radius: float
    bottom: float
    top: float
    pattern: Callable[[Array, Array], Array]

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """Work out which part of the pattern each pixel sees."""
        yield
        return BakedDrum(self, camera, picture).darken


class BakedDrum:
    """Each pixel always sees the same angle and height, so turning only slides the pattern.

    Two rows share each lookup, which suits a pattern that runs up and down.
    """

    def __init__(self, drum: Drum, view: Camera, like: pygame.Surface) -> None:
        wall = shapes.lathe([(drum.radius, drum.bottom), (drum.radius, drum.top)], 64)
        self.area = view.bounds(wall.positions)
        self.area.height += self.area.height % 2
        self._picture = pygame.Surface(self.area.size, 0, like)
        self._columns = min(round(math.pi * self.area.width * TEXELS_A_PIXEL), MOST_COLUMNS)
        rows = min(self.area.height // 2, MOST_ROWS)
        self._texels = _texels(drum, self._columns, rows)

        angle, height, cosine = _seen(drum, view, self.area)
        row = np.floor((height - drum.bottom) / (drum.top - drum.bottom) * rows)
        row[(cosine == 0) | (row < 0) | (row >= rows)] = rows  # the white one
        row += (cosine < GRAZING) * (rows + 1)  # among the averages
        column = (angle * self._columns / math.tau).astype(np.intp) % self._columns
        self._lookup = row.astype(np.intp) * 2 * self._columns + column

    def darken(self, surface: pygame.Surface, origin: tuple[int, int], turn: float) -> pygame.Rect:
        slid = self._texels[round(-turn * self._columns / math.tau) % self._columns :]
        rows = slid.take(self._lookup, mode="wrap") * GREY
        pygame.surfarray.pixels2d(self._picture).T.reshape(len(rows), 2, -1)[:] = rows[:, None]
        return surface.blit(
            self._picture, self.area.move(origin), special_flags=pygame.BLEND_RGB_MULT
        )


def _texels(drum: Drum, columns: int, rows: int) -> Array:
    """Levels of grey, twice round: the rows and a white one, then the same rows averaged."""
    angles = np.linspace(0, math.tau, columns, endpoint=False, dtype=np.float32)[None]
    heights = np.linspace(drum.bottom, drum.top, rows, dtype=np.float32)[:, None]
    levels = np.full((2, rows + 1, 2, columns), 255, np.uint8)
    sharp, averaged = levels[:, :rows]
    sharp[:] = clamp(drum.pattern(angles, heights) * 255.0, 0, 255)[:, None]
    averaged[:] = sharp[:, :1, ::8].mean(axis=2, keepdims=True)
    return levels.ravel()


def _seen(drum: Drum, view: Camera, area: pygame.Rect) -> tuple[Array, Array, Array]:
    """Where each pixel's ray meets the cylinder, and how squarely: 0 if it passes by."""
    (x, y, z), (dx, dy, dz) = view.rays(
        np.arange(area.left, area.right) + 0.5, np.arange(area.top + 1, area.bottom, 2)[:, None]
    )
    reach = dx * dx + dz * dz + 1e-12  # a ray straight down has none
    toward = x * dx + z * dz
    root = np.sqrt(np.maximum(toward * toward - reach * (x * x + z * z - drum.radius**2), 0))
    distance = -(toward + root) / reach
    angle = np.arctan2(x + dx * distance, z + dz * distance) + math.tau
    return angle, y + dy * distance, root / (np.sqrt(reach) * drum.radius)
