"""Puts the scene and the HUD on a surface, repainting only what has changed."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from ..render import Renderer, Scene
from ..ui import Art, Drawing
from .upscaler import Upscaler

PICTURES_KEPT = 256
MAX_SCENE_PIXELS = 4_200_000  # past this the scene is drawn smaller and scaled up; text is not


class _Placed(NamedTuple):
    picture: pygame.Surface  # the part of the art that shows, with an opacity of its own
    rect: tuple[int, ...]


class Screen:
    def __init__(self, surface: pygame.Surface, density: float, scene_share: float = 1.0) -> None:
        """`scene_share` is the scene's density as a share of the surface's."""
        self.surface, self.density = surface, density
        width, height = surface.size
        share = min(scene_share, 1 / math.ceil(math.sqrt(width * height / MAX_SCENE_PIXELS)))
        self._scene = Upscaler(surface, share)
        self._renderer = Renderer(self._scene.small, density * share)
        self._stale: list[pygame.Rect] = []
        self._drawn: list[_Placed] = []
        self._placed: dict[Drawing, _Placed] = {}
        self._pictures: dict[Art, pygame.Surface] = {}

    def draw_scene(self, scene: Scene) -> None:
        if changed := self._renderer.draw(scene):
            self._stale.append(self._scene.enlarged(changed))

    def compose(self, drawings: Sequence[Drawing], patience: float = math.inf) -> list[pygame.Rect]:
        """Lay the HUD over the latest scene. Returns the parts that may have changed.

        After `patience` seconds, new art that is still fading in is left for a later frame.
        """
        deadline, known = time.perf_counter() + patience, self._placed
        self._placed, drawn = {}, []
        for drawing in drawings:
            if placed := known.get(drawing) or self._place(drawing, deadline):
                drawn.append(self._placed.setdefault(drawing, placed))
        if drawn != self._drawn:
            changed = {*drawn} ^ {*self._drawn}
            stayed = (
                [each for each in both if each not in changed] for both in (drawn, self._drawn)
            )
            changed |= {now for now, then in zip(*stayed, strict=False) if now != then}  # reordered
            self._stale += [self._scene.aligned(pygame.Rect(each.rect)) for each in changed]
        stale, self._stale, self._drawn = _merged(self._stale), [], drawn

        for area in stale:
            self._scene.show(area)
            self.surface.set_clip(area)
            # pygame's own alpha blitter is six times slower in WebAssembly than SDL's.
            self.surface.fblits(drawn, pygame.BLEND_ALPHA_SDL2)
            self.surface.set_clip(None)
        return stale

    def _place(self, drawing: Drawing, deadline: float) -> _Placed | None:
        art, x, y, align, alpha, clip = drawing
        # Taken out and put back, so that the first in the dict is the longest unused.
        picture = self._pictures.pop(art, None)
        if picture is None:
            if alpha < 255 and time.perf_counter() > deadline:
                return None
            picture = art.render(self.density)
            if len(self._pictures) >= PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
        self._pictures[art] = picture
        left = math.floor(x * self.density - picture.width * align + 0.5)
        top = math.floor(y * self.density - picture.height / 2 + 0.5)
        visible = picture.get_rect(topleft=(left, top))
        if clip:
            visible = visible.clip(_in_pixels(clip, self.density))
        if not visible:
            return None
        part = picture.subsurface(visible.move(-left, -top))
        part.set_alpha(alpha)
        return _Placed(part, tuple(visible))


def _in_pixels(rect: Sequence[float], density: float) -> pygame.Rect:
    return pygame.Rect([round(number * density) for number in rect])


def _merged(rects: Sequence[pygame.Rect]) -> list[pygame.Rect]:
    """Rects that cover these and do not overlap."""
    merged: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
