"""Icons and illustrations from PNG files."""

from typing import NamedTuple

import pygame

from ..base.cache import MEGABYTE, ByteCache
from ..base.colour import Colour, levels
from ..render.texture import read_picture
from .panel import Panel, PanelStyle

_loaded: ByteCache[str, pygame.Surface] = ByteCache(
    16 * MEGABYTE, lambda picture: picture.get_pitch() * picture.height
)


class Picture(NamedTuple):
    """An image file, for `ui.draw`. It is cropped about its centre to fill its size."""

    path: str  # the name of an asset
    width: float
    height: float
    tint: Colour | None = None  # multiplied in, so a white icon takes this colour
    radius: float = 0

    def render(self, density: float) -> pygame.Surface:
        """Draw it with `density` device pixels to a logical pixel."""
        size = max(round(self.width * density), 1), max(round(self.height * density), 1)
        source = load_picture(self.path)
        crop = pygame.Rect((0, 0), size).fit(source.get_rect())
        picture = pygame.transform.smoothscale(source.subsurface(crop), size)
        if self.tint:
            picture.fill(levels(self.tint), special_flags=pygame.BLEND_RGBA_MULT)
        return round_corners(picture, self.radius * density) if self.radius else picture


def round_corners(picture: pygame.Surface, radius: float) -> pygame.Surface:
    """A copy with smoothly rounded corners. The radius is in the picture's own pixels."""
    rounded = Panel(*picture.size, PanelStyle("#ffffff", radius)).render(1)
    rounded.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return rounded


def load_picture(path: str) -> pygame.Surface:
    """The picture in an asset. It is shared, so draw only on a copy."""
    return _loaded.get(path, lambda: _load(path))


def _load(path: str) -> pygame.Surface:
    """With an alpha channel, in the layout that blends fastest, whatever the file has."""
    image = read_picture(path)
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")
