"""Turn ramps into runs of one texel each.

Subdivision has already cut textured polygons small enough for (u, v) to change evenly along a row,
and for one mipmap level to suit each. So the pixels at which a ramp crosses from one texel to the
next are evenly spaced. A run starts at each of them, and takes one fetch, however long it is.
"""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Array, Records, clip_in_place, offsets, ranges_with
from . import packed
from .edges import Edges
from .mipmaps import atlas_of
from .painting import GRADIENT_STEP, Runs
from .polygons import Polygons, gradients
from .shading import Ramps
from .spans import Spans

LIGHT_BITS = 7  # light is packed with 128 for 1, so that it can brighten a texture up to twice
UV_BITS = 19  # of fraction in a 32-bit texture coordinate, which leaves room for 4,096 texels
MIPMAP_BIAS = -0.1  # levels; a texel may be slightly smaller than a pixel


class _Mapping(NamedTuple):
    """How a texture lies along each of some ramps."""

    uv: Array  # (2, ramps) in texels, at the first pixel
    uv_step: Array  # (2, ramps) the change in one pixel
    first_light: Array  # packed, at the first pixel and at the last
    last_light: Array
    level: Array  # in the atlas


class Sampler:
    """The textures of one picture's polygons."""

    def __init__(self, polygons: Polygons, edges: Edges, shifts: tuple[int, ...]) -> None:
        assert polygons.mapping is not None
        atlas = self._atlas = atlas_of(polygons.textures, shifts)
        self._levels = Records(atlas.offset, atlas.width, atlas.height - 1)
        uv, number, light = polygons.mapping[:2], polygons.mapping[2], polygons.mapping[3:]
        texture = number[offsets(polygons.sizes)].astype(np.intp)

        # Choose the first level in which one step of a pixel, either way, is at most one texel.
        largest = atlas.first_level[texture]
        sides = np.array([atlas.width, atlas.height])
        x, y, _ = polygons.points
        steps = np.array(gradients(x, y, uv.astype(float), polygons.sizes))
        texels_a_pixel = np.abs(steps * sides[:, largest]).max(axis=(0, 1))
        halvings = np.ceil(np.log2(np.maximum(texels_a_pixel, 1)) + MIPMAP_BIAS).astype(np.intp)
        level = np.minimum(largest + halvings, atlas.last_level[texture])
        # The last level is one texel, and so needs no coordinates.
        scale = sides[:, level] * (level < atlas.last_level[texture])
        u, v = uv * scale.repeat(polygons.sizes, axis=1).astype(float)

        light = clip_in_place(
            np.vstack([light, np.ones_like(number)]) * ((1 << LIGHT_BITS) / 255), 0, 1
        )
        corners = Records(u, v, packed.pack(light * (number > 0), shifts))
        (u0, v0, light0), (u1, v1, light1) = corners.take(edges.top), corners.take(edges.bottom)
        _, y0, _, _, _, dy, _, _ = edges.lines.take(np.arange(len(u0)))
        self._edges = Records(
            y0,
            1 / dy,
            u0,
            v0,
            u1 - u0,
            v1 - v0,
            *packed.gradient(light0, light1),
            level[edges.polygon],
        )

    def runs(self, spans: Spans, ramps: Ramps) -> Runs:
        """Return runs of lit texels, or of nothing if untextured, under the ramps' own colours."""
        mapping = self._mapping(spans, ramps)
        bounds = _run_bounds(ramps, mapping)
        counts = np.diff(bounds.searchsorted(ramps.stop), prepend=0)

        # A run is sampled at its middle, so distances along a ramp are in half pixels.
        (u, v), (u_step, v_step) = _to_fixed_point(mapping.uv), _to_fixed_point(mapping.uv_step / 2)
        rate = packed.UNIT / 2 / np.maximum(ramps.stop - ramps.start - 1, 1).astype(np.float32)
        origin, u, v, u_step, v_step, offset, width, last_row, rate, *colours = Records(
            (2 * ramps.start + 1).astype(np.int32),
            *(u, v, u_step, v_step),
            *self._levels.take(mapping.level),
            rate,
            *packed.gradient(mapping.first_light, mapping.last_light),
            *packed.gradient(ramps.first, ramps.last),
        ).repeat(counts)
        light, light_change, colour, colour_change = colours
        distance = (bounds[:-1] + bounds[1:]).astype(np.int32) - origin

        column = (u + u_step * distance >> UV_BITS) & (width - 1)
        row = (v + v_step * distance >> UV_BITS) & last_row
        texels = self._atlas.pixels.take(offset + row * width + column, mode="wrap")
        amount = distance.astype(np.float32) * rate
        lit = _lit(packed.from_pixels(texels), packed.interpolate(light, light_change, amount))
        return Runs(
            bounds[:-1], packed.over(packed.interpolate(colour, colour_change, amount), lit)
        )

    def _mapping(self, spans: Spans, ramps: Ramps) -> _Mapping:
        """Interpolate down the edges on both sides of each ramp's span, and then across it."""
        ends = ramps.layers[0]
        row = ramps.start // spans.width + spans.band.start
        sides = []
        for edge in ends.left_edge, ends.right_edge:
            y0, per_row, u, v, du, dv, light, light_change, level = self._edges.take(edge)
            along = (row - y0) * per_row
            light = packed.interpolate(light, light_change, along * packed.UNIT)
            sides.append((np.array([u + du * along, v + dv * along]), light))
        (left_uv, left_light), (right_uv, right_light) = sides

        uv_step = (right_uv - left_uv) * (ends.rate / packed.UNIT)
        first, last = ramps.start - ends.left, ramps.stop - 1 - ends.left
        light, change = packed.gradient(left_light, right_light)
        first_light, last_light = (
            packed.interpolate(light, change, x * ends.rate) for x in (first, last)
        )
        return _Mapping(left_uv + uv_step * first, uv_step, first_light, last_light, level)


def _run_bounds(ramps: Ramps, mapping: _Mapping) -> Array:
    """Return, in order, every position at which a ramp, a texel or a step of shading starts."""
    end = int(ramps.stop[-1])
    is_bound = np.zeros(end + 2, bool)
    is_bound[ramps.stop] = is_bound[0] = True
    gaps = ramps.stop - ramps.start - 1  # between a ramp's first pixel and its last

    contrast = 2 * packed.contrast(mapping.first_light, mapping.last_light)
    steps = (contrast + packed.contrast(ramps.first, ramps.last)) // (2 * GRADIENT_STEP)
    # Each of these begins at some fraction, and starts a run whenever it passes a whole number.
    speeds = [*np.abs(mapping.uv_step), (steps + 0.99) / np.maximum(gaps, 1)]
    fractions = mapping.uv * np.sign(mapping.uv_step)
    fractions -= np.floor(fractions)
    for fraction, speed in zip([*fractions, 0.0], speeds, strict=True):
        speed = clip_in_place(speed, 1e-9, 1)
        counts = (fraction + speed * gaps).astype(np.intp)
        spacing = 1 / speed
        first = ramps.start + 0.999 + (1 - fraction) * spacing  # the 0.999 rounds up
        nth, first, spacing = ranges_with(np.zeros(len(counts)), counts, first, spacing)
        is_bound[(first + nth * spacing).astype(np.intp)] = True
    return is_bound[: end + 1].nonzero()[0]


def _to_fixed_point(texels: Array) -> Array:
    """Overflow drops whole repeats of the texture, and so does no harm."""
    return (texels * (1 << UV_BITS)).astype(np.int64).astype(np.int32)


def _lit(texels: Array, light: Array) -> Array:
    """Multiply packed texels by packed light, channel by channel, in place."""
    channels = texels.view(np.uint16)
    channels *= light.view(np.uint16)
    texels += packed.ONES << LIGHT_BITS - 1
    texels >>= LIGHT_BITS
    texels &= packed.ONES * 0x1FF
    return packed.saturated(texels)
