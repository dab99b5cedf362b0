"""Turn ramps into runs of one texel each.

As in Quake, u/depth, v/depth and 1/depth are interpolated, and the division that gives (u, v) is
done only once in a while: here once a ramp, with long ramps split where depth changes much. Within
a ramp, the pixels at which it crosses from one texel to the next are then evenly spaced. A run
starts at each of them, and takes one fetch, however long it is.
"""

from typing import NamedTuple

import numpy as np

from ...base.arrays import Array, Records, clip_in_place, lengths_from, offsets, ranges_with
from . import packed
from .edges import Edges
from .mipmaps import atlas_of
from .painting import Runs
from .polygons import LIGHT, TEXTURE, UVQ, Polygons, gradients
from .shading import Ramps
from .spans import Spans
from .visibility import Pieces

TOLERANCE = 0.2  # pixels by which perspective may put a texture out of place
MAX_TEXELS_A_PIXEL = 1.07  # past this, the next mipmap level is used
MIN_SPEED = 1e-8  # texels a pixel, added so that every speed can be divided by
SHADING_STEP_BITS = 2  # runs differ by under 4 levels of shading, which a texture hides
LIGHT_BITS = 7  # light is packed with 128 for 1, so that it can brighten a texture up to twice
UV_BITS = 19  # of fraction in a 32-bit texture coordinate, which leaves room for 4,096 texels
AMOUNT_BITS = 20  # of fraction in the amount of a ramp's gradient


def split_for_perspective(spans: Spans, pieces: Pieces) -> Pieces:
    """Split the pieces along which depth changes too much for a texture to be spaced evenly."""
    start, stop, span = pieces
    slope, lengths = spans.slope[span], stop - start
    least = spans.intercept[span] + slope * start + np.minimum(slope * (lengths - 1), 0)
    # Over n pixels, the error is n²/4 times the share by which nearness changes in one.
    bend = np.abs(slope) / np.maximum(least, 1e-9)
    counts = np.ceil(lengths * np.sqrt(clip_in_place(bend / (4 * TOLERANCE), 1e-12, 1)))
    if counts.max() == 1:
        return pieces
    nth, start, stride, span = ranges_with(
        np.zeros(len(start)), counts.astype(np.intp), start, lengths / counts, span
    )
    bounds = np.concatenate([start + (nth * stride).astype(np.intp), stop[-1:]])
    return Pieces(bounds[:-1], bounds[1:], span)


class _Mapping(NamedTuple):
    """How a texture lies along each of some ramps."""

    uv: Array  # (2, ramps) in texels, at the first pixel
    uv_step: Array  # (2, ramps) the change in one pixel
    light: Array  # (2, ramps) packed, at the first pixel and at the last
    level: list[Array]  # the mask, `row_major` and offset of its mipmap level: see `Atlas`


class Sampler:
    """The textures of one picture's polygons."""

    def __init__(self, polygons: Polygons, edges: Edges, shifts: tuple[int, ...]) -> None:
        assert polygons.mapping is not None
        atlas = atlas_of(polygons.textures, shifts)
        self._texels, self._levels = atlas.pixels, atlas.levels
        uvq, number = polygons.mapping[UVQ], polygons.mapping[TEXTURE]
        texture = number[offsets(polygons.sizes)].astype(np.intp)
        _, downward = gradients(polygons.points[0], polygons.points[1], uvq, polygons.sizes)
        self._polygons = Records(*downward, *atlas.textures.take(texture))

        light = np.ones((4, len(number)))
        light[:3] = polygons.mapping[LIGHT]
        light = clip_in_place(light * (number > 0) * ((1 << LIGHT_BITS) / 255), 0, 1)
        corners = Records(*uvq, packed.pack(light, shifts))
        (*top, top_light), (*bottom, bottom_light) = map(corners.take, (edges.top, edges.bottom))
        changes = (end - start for start, end in zip(top, bottom, strict=True))
        self._edges = Records(
            *edges.rows, *packed.gradient(top_light, bottom_light), *top, *changes, edges.polygon
        )

    def runs(self, spans: Spans, ramps: Ramps) -> Runs:
        """Return runs of lit texels, or of nothing if untextured, under the ramps' own colours."""
        uv, uv_step, lights, level = self._mapping(spans, ramps)
        lights = packed.shown_through(np.array([ramps.first, ramps.last]), lights)
        light, light_change = packed.gradient(lights[0], lights[1])
        colour, colour_change = packed.gradient(ramps.first, ramps.last)
        gaps = ramps.stop - ramps.start - 1.0  # between a ramp's first pixel and its last
        contrast = 2 * packed.contrast(*lights) + packed.contrast(ramps.first, ramps.last)
        bounds = _run_bounds(ramps, gaps, uv, uv_step, contrast)

        # A run is sampled at its middle, so positions from here are in half pixels. Each value is
        # extrapolated back to position 0. That overflows, but by as much as it will again.
        first = ramps.start.astype(np.int64) * 2 + 1
        uv_step = _fixed_point(uv_step, UV_BITS - 1)
        rate = ((packed.UNIT << AMOUNT_BITS - 1) / np.maximum(gaps, 1)).astype(np.int64)
        counts = lengths_from(bounds.searchsorted(ramps.start), len(bounds) - 1)
        uv, uv_step, mask, row_major, offset, amount, rate, *shades = Records(
            *(_fixed_point(uv, UV_BITS) - uv_step * first, uv_step, *level, -rate * first, rate),
            *(light, light_change, colour, colour_change),
        ).repeat(counts)
        middle = (bounds[:-1] + bounds[1:]).astype(np.int64)

        index = ((uv + uv_step * middle >> UV_BITS & mask) * row_major >> 32) + offset
        texels = packed.from_pixels(self._texels.take(index.astype(np.intp), mode="wrap"))
        amount = amount + rate * middle >> AMOUNT_BITS
        texels = _lit(texels, packed.interpolate(shades[0], shades[1], amount))
        texels += packed.interpolate(shades[2], shades[3], amount)
        return Runs(bounds[:-1], packed.saturated(texels))

    def _mapping(self, spans: Spans, ramps: Ramps) -> _Mapping:
        """Interpolate down the edges on both sides of each ramp's span, and then across it."""
        ends = ramps.layers[0]
        row = np.floor((ramps.start + 0.5) / spans.width) + spans.band.start
        left, left_light, polygon = self._down_edges(ends.left_edge, row)
        right, right_light, _ = self._down_edges(ends.right_edge, row)
        x = np.array([ramps.start, ramps.stop - 1]) - ends.left
        light = packed.interpolate(*packed.gradient(left_light, right_light), x * ends.rate)

        # Divide by q at the ramp's middle. The quotient rule gives the steps to the next pixels.
        rightward = (right - left) * (ends.rate / packed.UNIT)
        uvq = left + rightward * ((x[0] + x[1]) / 2)
        depth = 1 / (uvq[2] + 1e-30)
        uv = uvq[:2] * depth
        *downward, width, height, first_level, last_level = self._polygons.take(polygon)
        uv_step = (rightward[:2] - uv * rightward[2]) * depth
        row_step = (np.array(downward[:2]) - uv * downward[2]) * depth

        # Choose the first level in which one step of a pixel, either way, is at most one texel.
        u_speed, v_speed = np.maximum(np.abs(uv_step), np.abs(row_step))
        _, halvings = np.frexp(np.maximum(u_speed * width, v_speed * height) / MAX_TEXELS_A_PIXEL)
        number = clip_in_place(first_level + halvings, first_level, last_level)
        u_scale, v_scale, *level = self._levels.take(number)
        scale = np.array([u_scale, v_scale])
        uv -= uv_step * ((x[1] - x[0]) / 2)
        return _Mapping(uv * scale, uv_step * scale, light, level)

    def _down_edges(self, edge: Array, row: Array) -> tuple[Array, Array, Array]:
        """Return (3, n) u × q, v × q and q, the light, and the polygon, where edges cross rows."""
        top, per_row, light, light_change, *uvq, polygon = self._edges.take(edge)
        amount = (row - top) * per_row
        values = np.array(uvq[3:])
        values *= amount / packed.UNIT
        for value, at_top in zip(values, uvq, strict=False):
            value += at_top
        return values, packed.interpolate(light, light_change, amount), polygon


def _run_bounds(ramps: Ramps, gaps: Array, uv: Array, uv_step: Array, contrast: Array) -> Array:
    """Return, in order, every position at which a ramp or a texel starts, and the line's end."""
    speeds, phases = np.abs(uv_step) + MIN_SPEED, uv * np.sign(uv_step)
    # Where texels are too long for a ramp's colours to look smooth, each is cut into equal parts.
    parts = np.floor((contrast >> SHADING_STEP_BITS) / (speeds[0] * gaps + MIN_SPEED)) + 1
    speeds[0] *= parts
    phases[0] *= parts

    # Each coordinate starts a run whenever it passes a whole number.
    phases -= np.floor(phases)
    speeds = np.minimum(speeds, 1)
    counts = (phases + speeds * gaps).astype(np.intp).ravel()
    spacing = 1 / speeds
    first = ramps.start + 0.999 + (1 - phases) * spacing  # the 0.999 rounds up
    spacing = np.minimum(spacing, gaps).ravel()  # which keeps the next line's product precise
    first, spacing = Records(first.ravel() - spacing * offsets(counts), spacing).repeat(counts)

    is_bound = np.zeros(ramps.stop[-1] + 1, bool)
    is_bound[(first + spacing * np.arange(len(first), dtype=float)).astype(np.intp)] = True
    is_bound[ramps.stop] = is_bound[0] = True
    return is_bound.nonzero()[0]


def _fixed_point(uv: Array, bits: int) -> Array:
    """Put u and v in the two halves of 64-bit integers. Overflow drops only whole repeats."""
    u, v = (uv * float(1 << bits)).astype(np.int64)
    both: Array = u + (v << 32)
    return both


def _lit(texels: Array, light: Array) -> Array:
    """Multiply packed texels by packed light, channel by channel, in place. It can pass 255."""
    channels = texels.view(np.uint16)
    channels *= light.view(np.uint16)
    texels >>= LIGHT_BITS
    texels &= packed.ONES * 0x1FF
    return texels
