"""Colour arithmetic on four channels at once.

A *packed* colour is a 64-bit integer with each 8-bit channel in its own 16 bits. The spare bits let
one multiplication scale all four. Opacity is the top channel, and the others are premultiplied by
it. A *fixed-point* colour is the same with 8 bits of fraction below each channel.
"""

from functools import cache

import numpy as np

from ...base.arrays import Array, constant

UNIT = 256  # 1 in fixed point
ONES = 0x0001_0001_0001_0001  # 1 in each channel
OPAQUE = constant(0xFF << 48)  # the least packed colour that nothing shows through

_LEVELS = constant(ONES * 0xFF)  # the bits that the channels use
_HALVES = constant(ONES * 0x80)  # one half in fixed point, for rounding
_FRACTION_BITS = constant(8)
_SPREAD = constant(24)  # bits between a pixel's odd bytes and their packed places


def pack(colours: Array, shifts: tuple[int, ...]) -> Array:
    """Pack (4, n) red, green, blue and opacity from 0 to 1, for a surface with these shifts."""
    packed: Array = _place_values(shifts) @ (colours * 255 + 0.5).astype(np.int64)
    return packed


@cache
def _place_values(shifts: tuple[int, ...]) -> Array:
    return from_pixels(np.array([1 << shift for shift in (*shifts[:3], 24)], np.uint32))


def from_pixels(pixels: Array) -> Array:
    """Spread 32-bit pixels into packed colours. The middle two channels change places."""
    colours = pixels.astype(np.int64)
    colours |= colours << _SPREAD
    colours &= _LEVELS
    return colours


def to_pixels(colours: Array) -> Array:
    """Undo `from_pixels`."""
    pixels: Array = (colours | colours >> _SPREAD).astype(np.uint32)
    return pixels


def gradient(start: Array, end: Array) -> tuple[Array, Array]:
    """Prepare to interpolate: return `start` in fixed point, and the change from it to `end`."""
    return (start << _FRACTION_BITS) + _HALVES, end - start


def interpolate(origin: Array, change: Array, amount: Array) -> Array:
    """Return a `gradient`'s colour: its start at an amount of 0, and its end at `UNIT`."""
    colours: Array = amount.astype(np.int64, copy=False) * change
    colours += origin
    return from_fixed_point(colours)


def from_fixed_point(colours: Array) -> Array:
    """Drop the fractions, in place."""
    colours >>= _FRACTION_BITS
    colours &= _LEVELS
    return colours


def over(front: Array, behind: Array) -> Array:
    """Composite `front` over `behind`. Added light stops at white."""
    colours = shown_through(front, behind)
    colours += front
    return saturated(colours)


def shown_through(front: Array, behind: Array) -> Array:
    """Return as much of `behind` as the opacity of `front` lets through."""
    opacity = front >> 48
    colours: Array = behind * (UNIT - opacity - (opacity >> 7))  # the last term makes 255 into 256
    colours += _HALVES
    return from_fixed_point(colours)


def saturated(colours: Array) -> Array:
    """Limit channels to 255, in place."""
    overflow = colours + ONES * 0xF00 >> 12 & ONES  # 1 in each channel from 256 to 4,095
    colours |= overflow * 255
    colours &= _LEVELS
    return colours


def differ(first: Array, second: Array) -> Array:
    """Return whether any channel differs by about 8 levels or more."""
    # Adding 0x108 takes differences from -8 to 7, and no others, to 0x100 through 0x10F.
    differs: Array = (first - second + ONES * 0x108) & ONES * 0x1F0 != ONES * 0x100
    return differs


def contrast(first: Array, second: Array) -> Array:
    """Return the largest difference in any channel."""
    differences = np.abs(first.view(np.int16) - second.view(np.int16))
    pairs = np.maximum(differences[0::2], differences[1::2])
    largest: Array = np.maximum(pairs[0::2], pairs[1::2])
    return largest
