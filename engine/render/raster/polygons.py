"""Lit polygons on the screen: what the geometry steps make, and the scanline steps draw."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from ...base.arrays import Array, following, offsets, ranges
from ...base.colour import Levels, rgb
from ..texture import Texture

NO_SOURCE = -1  # the source of the backdrop, which is in no mesh
ANTIALIASING_MARGIN = 2  # pixels past a polygon's corners that it may touch

# The rows of `Polygons.mapping`.
UVQ = slice(0, 3)  # u × q, v × q and q, where q is 1/depth in perspective and otherwise 1
TEXTURE = 3  # its number, or 0 for none
LIGHT = slice(4, 7)  # the red, green and blue that multiply the texture


class ShadowPlanes(NamedTuple):
    """The planes that cast shadows fall on. A shadow on the nth has source `len(receives) + n`."""

    planes: int  # how many there are
    receives: Array  # for each source polygon, a bit for each plane that it lies in


class Polygons(NamedTuple):
    """The solid ones come first, then the blended ones from far to near."""

    points: Array  # (3, corners) x, y and nearness
    colours: Array  # (4, corners) red, green, blue and opacity, premultiplied, from 0 to 1
    sizes: Array  # (polygons,) how many corners each has
    source: Array  # (polygons,) which of the mesh's polygons each is, or is a part of
    solid: int  # how many are solid
    mapping: Array | None = None  # (7, corners) if there are textures; see `UVQ` and below
    textures: tuple[Texture, ...] = ()
    shadow_planes: ShadowPlanes | None = None

    @staticmethod
    def join(parts: Sequence[Polygons]) -> Polygons:
        """Return the polygons of all the parts. Only the last may have blended ones or shadows."""
        points, colours, sizes, source, solid, _, textures, shadow_planes = zip(*parts, strict=True)
        mapping = None
        if any(textures):
            mapping = np.hstack([part._mapping_or_zeros() for part in parts])
        return Polygons(
            np.concatenate(points, axis=1),
            np.concatenate(colours, axis=1),
            np.concatenate(sizes),
            np.concatenate(source),
            sum(solid),
            mapping,
            max(textures, key=len),
            shadow_planes[-1],
        )

    def take(self, polygons: Array) -> Polygons:
        """Return the polygons with these indices, of which the solid ones must come first."""
        sizes = self.sizes[polygons]
        corners = ranges(offsets(self.sizes)[polygons], sizes)
        return self._replace(
            points=self.points.take(corners, axis=1),
            colours=self.colours.take(corners, axis=1),
            sizes=sizes,
            source=self.source[polygons],
            solid=int((polygons < self.solid).sum()),
            mapping=None if self.mapping is None else self.mapping.take(corners, axis=1),
        )

    def bounds(self, size: tuple[int, int]) -> pygame.Rect:
        """Return the pixels that the polygons can touch on a surface of this size."""
        if not len(self.sizes):
            return pygame.Rect()
        x0, y0 = self.points[:2].min(axis=1).tolist()
        x1, y1 = self.points[:2].max(axis=1).tolist()
        left, top = (int(max(least - ANTIALIASING_MARGIN, 0)) for least in (x0, y0))
        right = int(min(x1 + ANTIALIASING_MARGIN + 1, size[0]))
        bottom = int(min(y1 + ANTIALIASING_MARGIN + 1, size[1]))
        return pygame.Rect(left, top, right - left, bottom - top)

    def _mapping_or_zeros(self) -> Array:
        zeros = LIGHT.stop, self.points.shape[1]
        return np.zeros(zeros) if self.mapping is None else self.mapping


NO_POLYGONS = Polygons(
    np.zeros((3, 0)), np.zeros((4, 0), np.float32), np.zeros(0, np.intp), np.zeros(0, np.intp), 0
)


def gradients(x: Array, y: Array, values: Array, sizes: Array) -> tuple[Array, Array]:
    """Return how much values change in one pixel rightward, and in one downward, on each polygon.

    `values` is (..., corners), and the results are (..., polygons). They are the means over each
    polygon, by Green's theorem, so they need no choice of three good corners.
    """
    firsts, after = offsets(sizes), following(sizes)
    dx, dy = x[after] - x, y[after] - y
    area = np.add.reduceat((x + x[after]) * dy, firsts)
    per_area = 1 / np.where(area == 0, np.inf, area)
    sums = values + values.take(after, axis=-1)
    rightward = np.add.reduceat(sums * dy, firsts, axis=-1) * per_area
    downward = np.add.reduceat(sums * dx, firsts, axis=-1) * -per_area
    return rightward, downward


@lru_cache(maxsize=4)
def backdrop(gradient: Sequence[Levels], size: tuple[int, int], flash: float = 0.0) -> Polygons:
    """Return stripes across the screen, behind everything. With no colours they are clear."""
    width, height = size
    stops = np.zeros((4, max(len(gradient), 2)), np.float32)
    if gradient:
        stops[:3] = np.hstack([rgb(colour) for colour in gradient])
        stops[3] = 1
        stops += (1 - stops) * min(max(flash, 0), 1)
    stripes = stops.shape[1] - 1
    stop = (np.arange(stripes)[:, None] + (0, 1, 1, 0)).ravel()  # each corner's colour stop
    points = np.array([[0, 0, width, width] * stripes, stop * height / stripes, 0 * stop])
    sizes, source = np.full(stripes, 4, np.intp), np.full(stripes, NO_SOURCE, np.intp)
    return Polygons(points, stops[:, stop], sizes, source, stripes)
