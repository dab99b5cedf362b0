"""Colour arithmetic on four channels at once.

A colour in "lanes" is one 64-bit integer with each 8-bit channel in its own 16 bits. The spare
bits let one multiplication scale all four. Opacity is the top lane, and is already multiplied in.
"""

import numpy as np

from ..base.arrays import Array

_ONES = np.int64(0x0001_0001_0001_0001)
_LEVELS = np.int64(0x00FF_00FF_00FF_00FF)
_HALVES = np.int64(0x0080_0080_0080_0080)
OPAQUE = np.int64(0xFF << 48)  # the least colour that nothing shows through
WHOLE = 256  # the `amount` that stands for 1


def pack(channels: Array, shifts: tuple[int, ...]) -> Array:
    """From (4, n) red, green, blue and opacity, each 0 to 1, for a surface with these shifts."""
    red, green, blue, opacity = (channels * 255 + 0.5).astype(np.int64)
    return from_pixels(red << shifts[0] | green << shifts[1] | blue << shifts[2] | opacity << 24)


def from_pixels(pixels: Array) -> Array:
    colours = pixels.astype(np.int64)
    colours |= colours << 24
    colours &= _LEVELS
    return colours


def to_pixels(colours: Array) -> Array:
    pixels: Array = (colours | colours >> 24).astype(np.uint32)
    return pixels


def blend(start: Array, end: Array) -> tuple[Array, Array]:
    """`start` as a fine colour, whose lanes are in 256ths of a level, and the gap to `end`."""
    return (start << 8) + _HALVES, end - start


def part_way(fine: Array, gap: Array, amount: Array) -> Array:
    """A blend's colour: its start at an amount of 0, and its end at WHOLE."""
    colours = amount.astype(np.int64)
    colours *= gap
    colours += fine
    return coarse(colours)


def coarse(fine: Array) -> Array:
    """From fine colours, in place."""
    fine >>= 8
    fine &= _LEVELS
    return fine


def over(front: Array, behind: Array) -> Array:
    """`front` laid on `behind`. Added light stops at white."""
    opacity = front >> 48
    colours: Array = behind * (WHOLE - opacity - (opacity >> 7))
    colours += _HALVES
    colours = coarse(colours) + front
    colours |= (colours >> 8 & _ONES) * 255
    colours &= _LEVELS
    return colours


def unlike(first: Array, second: Array) -> Array:
    """Whether any channel differs by about 8 levels or more."""
    differs: Array = (first - second + _ONES * 0x108) & _ONES * 0x1F0 != _ONES * 0x100
    return differs


def contrast(first: Array, second: Array) -> Array:
    """The largest difference in any channel."""
    gaps = np.abs(first.view(np.int16) - second.view(np.int16))
    gaps = np.maximum(gaps[0::2], gaps[1::2])
    largest: Array = np.maximum(gaps[0::2], gaps[1::2])
    return largest
