"""Pictures to wrap round meshes."""

import os
from os import PathLike

import numpy as np
import pygame

from ..base.arrays import Array
from ..base.errors import UserError
from ..base.paths import find_asset

MAX_TEXTURE_SIDE = 4096  # texels

TextureSource = str | PathLike[str] | pygame.Surface | Array


class Texture:
    """An opaque picture that repeats, for `Mesh.textured`. Make it once and share it.

    `picture` is a file's path, a surface, or a (height, width, 3 or 4) array of levels from 0 to
    255 or of floats from 0 to 1. It is copied, and its alpha is ignored.

    Texture coordinates run from (u, v) = (0, 0) at its top left to (1, 1) at its bottom right.
    """

    def __init__(self, picture: TextureSource) -> None:
        if isinstance(picture, str | PathLike):
            picture = read_picture(picture)
        if isinstance(picture, pygame.Surface):
            flat = np.frombuffer(pygame.image.tobytes(picture, "RGB"), np.uint8)
            picture = flat.reshape(picture.height, picture.width, 3)
        if not isinstance(picture, np.ndarray | list):
            raise TypeError(
                f"a texture is made from a file's name, a surface or an array, not from a "
                f'{type(picture).__name__}: write Texture("bricks.png")'
            )
        self.texels = _as_texels(np.asarray(picture))  # (height, width, 3) uint8, read-only

    @property
    def size(self) -> tuple[int, int]:
        """The width and height, in texels."""
        height, width, _ = self.texels.shape
        return width, height


def read_picture(path: str | PathLike[str]) -> pygame.Surface:
    """Read a picture from the project or its assets, or refuse it in one line."""
    try:
        return pygame.image.load(find_asset(os.fspath(path)))
    except (OSError, pygame.error) as error:
        raise UserError(f"cannot read the picture {path}: {error}") from None


def _as_texels(array: Array) -> Array:
    if array.ndim != 3 or array.shape[2] not in (3, 4) or not array.size:
        raise ValueError(f"a texture's array must be (height, width, 3), not {array.shape}")
    height, width, _ = array.shape
    if max(width, height) > MAX_TEXTURE_SIDE:
        raise UserError(
            f"a {width}×{height} texture is over the limit of {MAX_TEXTURE_SIDE} a side"
        )
    array = array[..., :3]
    if array.dtype.kind == "f":
        # Shading a picture of fractions easily takes a few of them a little over 1.
        array = np.rint(array * 255 if array.max() < 2 else array)
    texels: Array = np.ascontiguousarray(array.clip(0, 255), np.uint8)
    texels.flags.writeable = False
    return texels
