"""Palette atlases: textures that are only a table of flat or gently shaded swatches.

Many low-poly models take all their colours from one. Copying those colours to the corners gives
the same picture at no cost in texturing, and neighbouring swatches cannot bleed in the distance.
"""

from functools import lru_cache

import numpy as np

from ....base.arrays import Array
from ...texture import Texture

MAX_PALETTE_SIDE = 1024  # texels; a larger texture is taken to be a picture
SHARP_STEP = 10  # levels between neighbouring texels that make an edge
MAX_ERROR = 5  # levels by which a baked colour may differ from the texture's
LEAST_BAKED_SHARE = 0.75  # of the triangles; with fewer, the texture is a picture after all

# Where the colours are compared, as weights of a triangle's corners.
_PROBES = (
    np.array([(2, 2, 2), (3, 3, 0), (0, 3, 3), (3, 0, 3), (4, 1, 1), (1, 4, 1), (1, 1, 4)]) / 6
)


def bake_palette(texture: Texture, uv: Array) -> tuple[Array, Array]:
    """Find the triangles that look the same with their corners' colours as with the texture.

    `uv` is (triangles, 3, 2). Returns (triangles,) booleans, and the colours of the chosen
    triangles as (chosen, 3, 3) from 0 to 1.
    """
    nothing = np.zeros(len(uv), bool), np.zeros((0, 3, 3))
    if max(texture.size) > MAX_PALETTE_SIDE or not np.isfinite(uv).all():
        return nothing
    uv = uv - np.floor(uv.mean(axis=1, keepdims=True))  # the texture repeats
    is_baked = ((uv >= 0) & (uv <= 1)).all(axis=(1, 2))
    is_baked &= _edges_within(texture, _texel_at(texture, uv)) == 0
    if is_baked.mean() < LEAST_BAKED_SHARE:
        return nothing
    colours = _sample(texture, uv)
    is_baked &= np.abs(_PROBES @ colours - _sample(texture, _PROBES @ uv)).max((1, 2)) <= MAX_ERROR
    return is_baked, colours[is_baked] / 255


def _texel_at(texture: Texture, uv: Array) -> Array:
    size = np.array(texture.size)
    texels: Array = (uv * size).clip(0, size - 1).astype(np.intp)
    return texels


def _sample(texture: Texture, uv: Array) -> Array:
    x, y = np.moveaxis(_texel_at(texture, uv), -1, 0)
    colours: Array = texture.texels[y, x].astype(np.float32)
    return colours


def _edges_within(texture: Texture, corners: Array) -> Array:
    """Count the sharp steps inside the box round each triangle's (3, 2) texels."""
    (left, top), (right, bottom) = corners.min(axis=1).T, corners.max(axis=1).T
    across, down = _summed_edges(texture)
    count = _box_sum(across, left, top, right, bottom + 1)
    count += _box_sum(down, left, top, right + 1, bottom)
    return count


@lru_cache(maxsize=1)  # one atlas usually serves every primitive; at most 8 MB
def _summed_edges(texture: Texture) -> tuple[Array, Array]:
    """Return summed-area tables of the sharp steps to the next texel across, and down."""
    texels = texture.texels.astype(np.int16)
    across, down = (np.abs(np.diff(texels, axis=axis)) > SHARP_STEP for axis in (1, 0))
    return _summed_area(across), _summed_area(down)


def _summed_area(is_sharp: Array) -> Array:
    red, green, blue = np.moveaxis(is_sharp, 2, 0)
    table: Array = np.pad(red | green | blue, (1, 0)).cumsum(0, np.int32).cumsum(1, np.int32)
    return table


def _box_sum(table: Array, left: Array, top: Array, right: Array, bottom: Array) -> Array:
    total: Array = table[bottom, right] - table[top, right] - table[bottom, left] + table[top, left]
    return total
