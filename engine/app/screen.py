"""Puts the scene and the HUD on a surface, repainting only what has changed.

The scene is drawn on a surface of its own. Wherever it or the HUD differs from the last frame, that
part of it is copied to the screen, and the HUD's pictures are blended over the copy.
"""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from ..render import Renderer, Scene
from ..ui import Drawing
from . import blending
from .art_cache import ArtCache
from .upscaler import Upscaler

MAX_SCENE_PIXELS = 4_200_000  # past this the scene is drawn smaller and scaled up; text is not
NEW_SCREEN_PATIENCE = 3  # times the usual, so that a whole HUD is back within a few frames


class _Blit(NamedTuple):
    picture: pygame.Surface  # the part of some art that shows, with an opacity of its own
    rect: tuple[int, ...]


class Screen:
    def __init__(
        self,
        surface: pygame.Surface,
        density: float,
        scene_share: float = 1.0,
        previous: Screen | None = None,
    ) -> None:
        """`scene_share` is the scene's density as a share of the surface's.

        `previous` is the screen that this replaces, at another size or density.
        """
        self.surface = surface
        self.density = density
        pixels = surface.width * surface.height
        share = min(scene_share, 1 / math.ceil(math.sqrt(pixels / MAX_SCENE_PIXELS)))
        self._upscaler = Upscaler(surface, share)
        self._renderer = Renderer(self._upscaler.small, density * share, incremental=True)
        self._dirty: list[Rect] = []
        self._blits: list[_Blit] = []  # the last frame's, from back to front
        self._blit_for: dict[Drawing, _Blit] = {}
        earlier_art = previous._art_cache if previous else None
        self._art_cache: ArtCache = ArtCache(surface, density, earlier_art)

    @property
    def is_baking(self) -> bool:
        """Whether frames are slower for now, since part of each goes to baking scenery."""
        return self._renderer.is_baking

    @property
    def has_whole_hud(self) -> bool:
        """Whether it no longer borrows any of the HUD's pictures from the screen before."""
        return self._art_cache.previous is None

    def draw_scene(self, scene: Scene, patience: float = math.inf) -> None:
        """Draw the scene. It reaches the surface at the next `compose`.

        Scenery is baked for `patience` seconds a frame, with a coarser picture shown meanwhile.
        """
        if not isinstance(scene, Scene):
            given = type(scene).__name__
            raise TypeError(f"scene() gave {given}: end it with return Scene(meshes=[...])")
        if changed := self._renderer.draw(scene, patience):
            self._dirty.append(self._upscaler.enlarged(changed))

    def compose(self, drawings: Sequence[Drawing], patience: float = math.inf) -> list[Rect]:
        """Lay the HUD over the latest scene. Returns the parts that may have changed.

        After `patience` seconds, new art is left for a later frame if it is still fading in, or if
        the whole screen is new. The previous screen's picture of it, if any, stands in meanwhile.
        """
        blits = self._blits_for(drawings, patience)
        if blits != self._blits:
            changed = _difference(self._blits, blits)
            self._dirty += [self._upscaler.aligned(Rect(blit.rect)) for blit in changed]
        dirty = _merged(self._dirty)
        self._dirty, self._blits = [], blits

        for area in dirty:
            self._upscaler.show(area)
            self.surface.set_clip(area)
            self.surface.fblits(blits, blending.BLEND)
            self.surface.set_clip(None)
        return dirty

    def _blits_for(self, drawings: Sequence[Drawing], patience: float) -> list[_Blit]:
        """A drawing that the last frame had too gets the very same blit, so it compares equal."""
        art_cache = self._art_cache
        is_new_screen = art_cache.previous is not None
        deadline = time.perf_counter() + patience * (NEW_SCREEN_PATIENCE if is_new_screen else 1)
        known, self._blit_for = self._blit_for, {}
        blits, is_complete = [], True
        for drawing in drawings:
            if blit := known.get(drawing):
                self._blit_for[drawing] = blit
            elif (
                (is_new_screen or drawing.alpha < 255)
                and time.perf_counter() > deadline
                and not art_cache.has(drawing.art)
            ):
                is_complete = False
                stand_in = art_cache.stand_in(drawing.art)
                blit = self._part_of(stand_in, drawing) if stand_in else None
            elif blit := self._new_blit(drawing):
                self._blit_for[drawing] = blit
            if blit:
                blits.append(blit)
        if is_complete:
            art_cache.previous = None
        return blits

    def _new_blit(self, drawing: Drawing) -> _Blit | None:
        rendered = self._art_cache.get(drawing.art)
        if drawing.clip or drawing.alpha < 255:
            return self._part_of(rendered.picture, drawing)
        return _Blit(rendered.whole, tuple(self._rect_of(rendered.picture, drawing)))

    def _part_of(self, picture: pygame.Surface, drawing: Drawing) -> _Blit | None:
        """What shows of a picture, with the drawing's opacity."""
        visible = whole = self._rect_of(picture, drawing)
        if drawing.clip:
            visible = whole.clip(Rect([round(number * self.density) for number in drawing.clip]))
        if not visible:
            return None
        part = blending.faded_part(picture, visible.move(-whole.left, -whole.top), drawing.alpha)
        return _Blit(part, tuple(visible))

    def _rect_of(self, picture: pygame.Surface, drawing: Drawing) -> Rect:
        left = math.floor(drawing.x * self.density - picture.width * drawing.align + 0.5)
        top = math.floor(drawing.y * self.density - picture.height / 2 + 0.5)
        return picture.get_rect(topleft=(left, top))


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
