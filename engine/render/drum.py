"""A pattern that turns on an upright cylinder of the scenery.

A pixel always sees the same angle and height of the cylinder, so that is worked out once. Each
frame then only slides the pattern sideways, looks it up, and multiplies the scenery by it.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame

from ..base.arrays import Array
from . import shapes
from .camera import Camera
from .scenery import Painter, Steps

TEXELS_A_PIXEL = 1.5  # across the middle of the cylinder, on average
MOST_COLUMNS = 3072  # texels once round
MOST_ROWS = 256  # texels from bottom to top
AVERAGE_ROWS = 16  # of the averaged pattern, from bottom to top
GRAZING = 0.3  # the cosine below which the pattern is too fine to draw, and is averaged
ROWS_A_STEP = 16  # of texels or of lookups, between two pauses in baking
GAIN_BITS = 7  # a stripe's gains are in fixed point, with this many bits of fraction
GAIN_FIELD = 10  # bits for each gain, so three fit in one number and none is over 8
LEVELS = np.arange(256, dtype=np.uint32)
GREY = np.uint32(0x01010101)  # times a level makes a pixel


class Stripe(NamedTuple):
    """A band of colour from the bottom of a `Drum` to its top, which turns with the pattern."""

    angle: float  # of its middle, in radians
    width: float  # in radians
    gain: tuple[float, float, float]  # multiplies the pattern's red, green and blue, up to white


@dataclass(frozen=True)
class Drum:
    """An `Animation` that stands on the Y axis, and darkens any scenery in front of it too.

    Its state is its turn about Y in radians, or a pair of that and a tuple of `Stripe`s, of which
    the later cover the earlier. Stripes cost time only in the frame in which they change.

    `pattern` takes (1, columns) angles from +Z toward +X and (rows, 1) heights, a few rows at a
    time. It returns the share of its light, from 0 to 1, that the scenery keeps at each.
    """

    radius: float
    bottom: float
    top: float
    pattern: Callable[[Array, Array], Array]

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """Sample the pattern, and work out which part of it each pixel sees."""
        wall = shapes.lathe([(self.radius, self.bottom), (self.radius, self.top)], 64)
        area = camera.bounds(wall.positions)
        area.height += area.height % 2
        columns = min(round(math.pi * area.width * TEXELS_A_PIXEL), MOST_COLUMNS)
        texture = _Texture(min(area.height // 2, MOST_ROWS), columns, picture.get_shifts()[:3])
        yield from texture.sample(self)

        # Two rows of pixels share each lookup, which suits a pattern that runs up and down.
        xs = np.arange(area.left, area.right) + 0.5
        ys = np.arange(area.top + 1, area.bottom, 2)[:, None]
        lookup = np.empty((len(ys), len(xs)), np.intp)
        for rows in _in_steps(len(ys)):
            lookup[rows] = texture.indices(*self._intersect(camera, xs, ys[rows]))
            yield
        shade = pygame.Surface(area.size, 0, picture)

        def paint(
            surface: pygame.Surface,
            origin: tuple[int, int],
            state: float | tuple[float, Sequence[Stripe]],
        ) -> pygame.Rect:
            turn, stripes = state if isinstance(state, tuple) else (state, ())
            texture.set_stripes(stripes)
            texels = texture.turned(turn)[lookup]  # twice as fast as `take`, in WebAssembly
            pygame.surfarray.pixels2d(shade).T.reshape(len(texels), 2, -1)[:] = texels[:, None]
            return surface.blit(shade, area.move(origin), special_flags=pygame.BLEND_RGB_MULT)

        return paint

    def _intersect(self, camera: Camera, xs: Array, ys: Array) -> tuple[Array, Array, Array]:
        """Find where the ray through each pixel meets the cylinder.

        Returns three (rows, columns) arrays: the angle as a share of a turn, the height as a share
        of the drum's, and the cosine between the ray and the surface, which is 0 if it passes by.
        """
        (x, y, z), (dx, dy, dz) = camera.rays(xs, ys)
        # Seen from above, this is a line meeting a circle: a t² + 2 b t + c = 0.
        a = dx * dx + dz * dz + 1e-12  # never 0, even for a ray straight down
        b = x * dx + z * dz
        c = x * x + z * z - self.radius**2
        root = np.sqrt(np.maximum(b * b - a * c, 0))
        t = -(b + root) / a
        around = np.arctan2(x + dx * t, z + dz * t) / math.tau + 1
        up = (y + dy * t - self.bottom) / (self.top - self.bottom)
        return around, up, root / (np.sqrt(a) * self.radius)


class _Texture:
    """The pattern as pixels, twice round so that turning it is only an offset into the array.

    Its rows are the pattern's, then `AVERAGE_ROWS` of averages, then a white one.
    """

    def __init__(self, rows: int, columns: int, shifts: Sequence[int]) -> None:
        self._rows = rows
        self._columns = columns
        self._shifts = shifts  # of red, green and blue in a pixel
        self._levels = np.empty((rows, columns), np.uint8)  # the pattern without stripes
        self._pixels = np.empty((rows + AVERAGE_ROWS + 1, 2, columns), np.uint32)
        self._stripes: Sequence[Stripe] = ()
        self._gains = self._column_gains(())

    def sample(self, drum: Drum) -> Steps[None]:
        angles = np.linspace(0, math.tau, self._columns, endpoint=False, dtype=np.float32)[None]
        heights = np.linspace(drum.bottom, drum.top, self._rows, dtype=np.float32)[:, None]
        for rows in _in_steps(self._rows):
            self._levels[rows] = np.clip(drum.pattern(angles, heights[rows]) * 255.0, 0, 255)
            self._pixels[rows] = self._levels[rows, None].astype(np.uint32) * GREY
            yield
        middles = (2 * np.arange(AVERAGE_ROWS) + 1) * self._rows // (2 * AVERAGE_ROWS)
        averages = self._levels[middles].mean(axis=1).astype(np.uint32)
        self._pixels[self._rows : -1] = averages[:, None, None] * GREY
        self._pixels[-1] = 255 * GREY

    def indices(self, around: Array, up: Array, cosine: Array) -> Array:
        """Return the texel for each of `Drum._intersect`'s points, before any turn."""
        averaged = self._rows + np.floor(up * AVERAGE_ROWS)
        row = np.where(cosine < GRAZING, averaged, np.floor(up * self._rows))
        row = np.where((cosine == 0) | (up < 0) | (up >= 1), len(self._pixels) - 1, row)
        column = (around * self._columns).astype(np.intp) % self._columns
        return row.astype(np.intp) * 2 * self._columns + column

    def turned(self, radians: float) -> Array:
        """Return the flat array in which `indices` finds the pattern, once it has turned."""
        return self._pixels.ravel()[round(-radians * self._columns / math.tau) % self._columns :]

    def set_stripes(self, stripes: Sequence[Stripe]) -> None:
        """Repaint each run of columns whose colour these stripes change."""
        if stripes == self._stripes:
            return
        gains = self._column_gains(stripes)
        changed = gains != self._gains
        self._stripes, self._gains = stripes, gains

        # Few gains differ, so each gets a palette of the pixel for every level.
        distinct = np.array(sorted({*gains[changed].tolist()}), np.uint32)
        palettes = np.zeros((len(distinct), 256), np.uint32)
        for channel, shift in enumerate(self._shifts):
            gain = distinct[:, None] >> channel * GAIN_FIELD & (1 << GAIN_FIELD) - 1
            palettes |= np.minimum(LEVELS * gain >> GAIN_BITS, 255) << shift
        ends = np.flatnonzero(np.diff(changed, prepend=False, append=False))
        for start, stop in ends.reshape(-1, 2).tolist():
            indices = 256 * distinct.searchsorted(gains[start:stop]) + self._levels[:, start:stop]
            self._pixels[: self._rows, :, start:stop] = palettes.ravel()[indices][:, None]

    def _column_gains(self, stripes: Sequence[Stripe]) -> Array:
        """Return each column's three gains as one number, blurred by a texel to smooth edges."""
        gains = np.ones((self._columns, 3), np.float32)
        for angle, width, gain in stripes:
            start = round((angle - width / 2) / math.tau * self._columns) % self._columns
            stop = start + round(width / math.tau * self._columns)
            gains[start:stop] = gains[: max(stop - self._columns, 0)] = gain
        blurred = (np.roll(gains, -1, axis=0) + gains + np.roll(gains, 1, axis=0)) / 3
        fixed = np.clip(blurred * (1 << GAIN_BITS) + 0.5, 0, (1 << GAIN_FIELD) - 1)
        red, green, blue = fixed.T.astype(np.uint32)
        packed: Array = red | green << GAIN_FIELD | blue << 2 * GAIN_FIELD
        return packed


def _in_steps(rows: int) -> list[slice]:
    return [slice(start, min(start + ROWS_A_STEP, rows)) for start in range(0, rows, ROWS_A_STEP)]
