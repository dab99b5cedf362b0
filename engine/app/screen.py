"""Puts the scene and the HUD on a surface, repainting only what has changed.

The scene is drawn on a surface of its own. Wherever it or the HUD differs from the last frame, that
part of it is copied to the screen, and the HUD's pictures are blended over the copy.
"""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from ..base.cache import MEGABYTE, ByteCache
from ..render import Renderer, Scene
from ..ui import Art, Drawing
from .upscaler import Upscaler

MAX_SCENE_PIXELS = 4_200_000  # past this the scene is drawn smaller and scaled up; text is not
SCREENFULS_CACHED = 5  # of HUD pictures: room for a veil, a few sheets and all their parts
LEAST_CACHED = 8 * MEGABYTE


class _Blit(NamedTuple):
    picture: pygame.Surface  # the part of some art that shows, with an opacity of its own
    rect: tuple[int, ...]


class Screen:
    def __init__(self, surface: pygame.Surface, density: float, scene_share: float = 1.0) -> None:
        """`scene_share` is the scene's density as a share of the surface's."""
        self.surface = surface
        self.density = density
        pixels = surface.width * surface.height
        share = min(scene_share, 1 / math.ceil(math.sqrt(pixels / MAX_SCENE_PIXELS)))
        self._upscaler = Upscaler(surface, share)
        self._renderer = Renderer(self._upscaler.small, density * share, incremental=True)
        self._dirty: list[Rect] = []
        self._blits: list[_Blit] = []  # the last frame's, from back to front
        self._blit_for: dict[Drawing, _Blit] = {}
        capacity = max(SCREENFULS_CACHED * _bytes_in(surface), LEAST_CACHED)
        self._pictures: ByteCache[Art, pygame.Surface] = ByteCache(capacity, _bytes_in)

    @property
    def is_baking(self) -> bool:
        """Whether frames are slower for now, since part of each goes to baking scenery."""
        return self._renderer.is_baking

    def draw_scene(self, scene: Scene, patience: float = math.inf) -> None:
        """Draw the scene. It reaches the surface at the next `compose`.

        Scenery is baked for `patience` seconds a frame, with a coarser picture shown meanwhile.
        """
        if changed := self._renderer.draw(scene, patience):
            self._dirty.append(self._upscaler.enlarged(changed))

    def compose(self, drawings: Sequence[Drawing], patience: float = math.inf) -> list[Rect]:
        """Lay the HUD over the latest scene. Returns the parts that may have changed.

        After `patience` seconds, new art that is still fading in is left for a later frame.
        """
        blits = self._blits_for(drawings, deadline=time.perf_counter() + patience)
        if blits != self._blits:
            changed = _difference(self._blits, blits)
            self._dirty += [self._upscaler.aligned(Rect(blit.rect)) for blit in changed]
        dirty = _merged(self._dirty)
        self._dirty, self._blits = [], blits

        for area in dirty:
            self._upscaler.show(area)
            self.surface.set_clip(area)
            # pygame's own alpha blitter is six times slower in WebAssembly than SDL's.
            self.surface.fblits(blits, pygame.BLEND_ALPHA_SDL2)
            self.surface.set_clip(None)
        return dirty

    def _blits_for(self, drawings: Sequence[Drawing], deadline: float) -> list[_Blit]:
        """A drawing that the last frame had too gets the very same blit, so it compares equal."""
        known, self._blit_for = self._blit_for, {}
        blits = []
        for drawing in drawings:
            if blit := known.get(drawing) or self._new_blit(drawing, deadline):
                blits.append(self._blit_for.setdefault(drawing, blit))
        return blits

    def _new_blit(self, drawing: Drawing, deadline: float) -> _Blit | None:
        art, x, y, align, alpha, clip = drawing
        if alpha < 255 and time.perf_counter() > deadline and art not in self._pictures:
            return None
        picture = self._pictures.get(art, lambda: art.render(self.density))
        left = math.floor(x * self.density - picture.width * align + 0.5)
        top = math.floor(y * self.density - picture.height / 2 + 0.5)
        visible = picture.get_rect(topleft=(left, top))
        if clip:
            visible = visible.clip(Rect([round(number * self.density) for number in clip]))
        if not visible:
            return None
        part = picture.subsurface(visible.move(-left, -top))
        part.set_alpha(alpha)
        return _Blit(part, tuple(visible))


def _bytes_in(surface: pygame.Surface) -> int:
    overhead = 1024  # of each surface, so that a flood of tiny ones is bounded too
    return surface.get_pitch() * surface.height + overhead


def _difference(before: Sequence[_Blit], after: Sequence[_Blit]) -> set[_Blit]:
    """The blits that have come, gone, or changed places in the order."""
    changed = set(before) ^ set(after)
    stayed_before = [blit for blit in before if blit not in changed]
    stayed_after = [blit for blit in after if blit not in changed]
    pairs = zip(stayed_before, stayed_after, strict=False)
    return changed | {blit for pair in pairs if pair[0] != pair[1] for blit in pair}


def _merged(rects: Sequence[Rect]) -> list[Rect]:
    """Rects that cover these and do not overlap."""
    merged: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
