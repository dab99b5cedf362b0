"""The HUD's art as pictures, each drawn once for a screen."""

from __future__ import annotations

from functools import cached_property

import pygame

from ..base.cache import MEGABYTE, ByteCache
from ..ui import Art
from . import blending

SCREENFULS_CACHED = 8  # room for a veil, a few sheets and all their parts
LEAST_CACHED = 16 * MEGABYTE
SURFACE_OVERHEAD = 1024  # bytes, counted so that a flood of tiny pictures is bounded too


class Rendered:
    """A piece of art at one density."""

    def __init__(self, picture: pygame.Surface) -> None:
        self.picture = picture

    @cached_property
    def whole(self) -> pygame.Surface:
        """The picture for when it is neither cut nor faded."""
        return blending.for_many_blits(self.picture)


class ArtCache:
    """Keeps what was drawn most recently, and borrows from the cache of the screen before."""

    def __init__(self, surface: pygame.Surface, density: float, previous: ArtCache | None) -> None:
        capacity = max(SCREENFULS_CACHED * _bytes_in(surface), LEAST_CACHED)
        self._rendered: ByteCache[Art, Rendered] = ByteCache(capacity, _bytes_in_rendered)
        self._surface = surface
        self._density = density
        self.previous = previous
        if previous:
            previous.previous = None  # or a run of resizes would keep every old cache alive

    def has(self, art: Art) -> bool:
        """Whether the art is already rendered at this density, so that `get` is quick."""
        return art in self._rendered or self._can_borrow(art)

    def get(self, art: Art) -> Rendered:
        return self._rendered.get(art, lambda: self._render(art))

    def stand_in(self, art: Art) -> pygame.Surface | None:
        """The art as the screen before had it, stretched to this density."""
        if self.previous and art in self.previous._rendered:
            stretch = self._density / self.previous._density
            return pygame.transform.scale_by(self.previous.get(art).picture, stretch)
        return None

    def _can_borrow(self, art: Art) -> bool:
        previous = self.previous
        return bool(previous and previous._density == self._density and art in previous._rendered)

    def _render(self, art: Art) -> Rendered:
        if self.previous and self._can_borrow(art):
            return self.previous.get(art)
        if not hasattr(art, "render"):
            raise TypeError(f'ui.draw cannot draw {art!r}: give it Picture("coin.png", 40, 40)')
        return Rendered(blending.in_colour_order_of(self._surface, art.render(self._density)))


def _bytes_in_rendered(rendered: Rendered) -> int:
    return 2 * _bytes_in(rendered.picture)  # its `whole` may be a copy


def _bytes_in(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.height + SURFACE_OVERHEAD
