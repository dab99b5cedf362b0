"""Each texture at every size from whole down to one texel, in one array to fetch from."""

from functools import partial
from typing import NamedTuple

import numpy as np

from ...base.arrays import Array, Records, offsets
from ...base.cache import MEGABYTE, ByteCache
from ..texture import Texture

CHAINS_CAPACITY = 32 * MEGABYTE
ATLASES_CAPACITY = 32 * MEGABYTE
# A side that is not a power of two is stretched to one. To at least this many texels, so that the
# squares of a small picture stay equal.
MIN_STRETCHED_SIDE = 256


class Atlas(NamedTuple):
    """The levels of some textures, end to end. Texture 0 is one clear texel, for no texture."""

    pixels: Array  # each level row by row
    textures: Records  # each one's width and height, and the indices of its first and last levels
    # Each one's texels to a unit of u and of v, and three numbers that find a texel in `pixels`.
    # With a column and a row in the low and high halves of an integer, the texel is at
    # `((integer & mask) * row_major >> 32) + offset`. The mask wraps, as sides are powers of two.
    levels: Records


_chains: ByteCache[object, list[Array]] = ByteCache(
    CHAINS_CAPACITY, lambda levels: sum(level.nbytes for level in levels)
)
_atlases: ByteCache[object, Atlas] = ByteCache(ATLASES_CAPACITY, lambda atlas: atlas.pixels.nbytes)


def atlas_of(textures: tuple[Texture, ...], shifts: tuple[int, ...]) -> Atlas:
    """Return the textures' atlas, in the pixel format of a surface with these shifts."""
    return _atlases.get((textures, shifts), lambda: _make_atlas(textures, shifts))


def _make_atlas(textures: tuple[Texture, ...], shifts: tuple[int, ...]) -> Atlas:
    chains = [[np.zeros((1, 1), np.uint32)]]
    chains += [
        _chains.get((texture, shifts), partial(_make_chain, texture, shifts))
        for texture in textures
    ]
    levels = [level for chain in chains for level in chain]
    counts = np.array([len(chain) for chain in chains], np.intp)
    height, width = np.array([level.shape for level in levels], np.int64).T
    pixels = np.concatenate([level.ravel() for level in levels])
    first, sides = offsets(counts), np.array([width, height], float)
    scales = sides * (sides > 1)  # a side of one texel needs no coordinate
    mask, row_major = (height - 1 << 32) + width - 1, (1 << 32) + width
    return Atlas(
        pixels,
        Records(*sides[:, first], first, first + counts - 1),
        Records(*scales, mask, row_major, offsets(width * height)),
    )


def _make_chain(texture: Texture, shifts: tuple[int, ...]) -> list[Array]:
    """Return (height, width) pixels for each level, each the average of the last in 2×2 blocks."""
    texels = texture.texels
    for axis in 0, 1:
        side = texels.shape[axis]
        stretched = 1 << (side - 1).bit_length()
        if stretched != side:
            stretched = max(stretched, MIN_STRETCHED_SIDE)
            texels = texels.take((2 * np.arange(stretched) + 1) * side // (2 * stretched), axis)

    levels = [_to_pixels(texels, shifts)]
    while texels.shape[:2] != (1, 1):
        rows = texels.astype(np.uint16)
        rows = rows[0::2] + rows[1::2] if len(rows) > 1 else 2 * rows
        sums = rows[:, 0::2] + rows[:, 1::2] if rows.shape[1] > 1 else 2 * rows
        # Rounding halves up and down by turns keeps the small levels from drifting brighter.
        texels = (sums + 1 + len(levels) % 2) >> 2
        levels.append(_to_pixels(texels, shifts))
    return levels


def _to_pixels(texels: Array, shifts: tuple[int, ...]) -> Array:
    channels = np.full((*texels.shape[:2], 4), 255, np.uint8)
    for channel in range(3):
        channels[..., shifts[channel] // 8] = texels[..., channel]
    return channels.view(np.uint32)[..., 0]
