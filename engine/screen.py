"""Puts the scene and the HUD on a surface, repainting only what has changed."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from engine.render import Renderer, Scene
from engine.ui import Art, Drawing

PICTURES_KEPT = 256
MAX_SCENE_PIXELS = 4_200_000  # past this the scene is drawn smaller and scaled up; text is not


class _Placed(NamedTuple):
    picture: pygame.Surface
    corner: tuple[int, int]
    alpha: int
    visible: tuple[int, ...]  # the rect that it shows in


class Screen:
    def __init__(self, surface: pygame.Surface, density: float, scene_share: float = 1.0) -> None:
        """`scene_share` is the scene's density as a share of the surface's."""
        self.surface, self.density = surface, density
        width, height = surface.size
        share = min(scene_share, 1 / math.ceil(math.sqrt(width * height / MAX_SCENE_PIXELS)))
        scene = pygame.Surface((math.ceil(width * share), math.ceil(height * share)))
        self._renderer = Renderer(scene, density * share)
        self._scene = scene if share == 1 else pygame.Surface(surface.size)
        self._stale: list[pygame.Rect] = []
        self._drawn: list[_Placed] = []
        self._pictures: dict[Art, pygame.Surface] = {}

    def draw_scene(self, scene: Scene) -> None:
        if changed := self._renderer.draw(scene):
            if self._scene is not self._renderer.surface:
                pygame.transform.scale(self._renderer.surface, self._scene.size, self._scene)
                zoom = self._scene.width / self._renderer.surface.width
                changed = _in_pixels(changed[:], zoom).inflate(8, 8)
            self._stale.append(changed)

    def compose(self, drawings: Sequence[Drawing], patience: float = math.inf) -> bool:
        """Lay the HUD over the latest scene. Returns whether any pixel may have changed.

        After `patience` seconds, new art that is still fading in is left for a later frame.
        """
        deadline = time.perf_counter() + patience
        drawn = [each for drawing in drawings if (each := self._place(drawing, deadline))]
        if drawn != self._drawn:
            changed = {*drawn} ^ {*self._drawn}
            stayed = (
                [each for each in both if each not in changed] for both in (drawn, self._drawn)
            )
            changed |= {now for now, then in zip(*stayed, strict=False) if now != then}  # reordered
            self._stale += [pygame.Rect(each.visible) for each in changed]
        stale, self._stale, self._drawn = _merged(self._stale), [], drawn

        footprints = [pygame.Rect(each.visible) for each in drawn]
        for area in stale:
            self.surface.blit(self._scene, area, area)
            for index in area.collidelistall(footprints):
                picture, (left, top), alpha, _ = drawn[index]
                part = area.clip(footprints[index])
                picture.set_alpha(alpha)
                # pygame's own alpha blitter is six times slower in WebAssembly than SDL's.
                self.surface.blit(picture, part, part.move(-left, -top), pygame.BLEND_ALPHA_SDL2)
        return bool(stale)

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
        width, height = picture.size
        left = math.floor(x * self.density - width * align + 0.5)
        top = math.floor(y * self.density - height / 2 + 0.5)
        visible: tuple[int, ...] = left, top, width, height
        if clip:
            visible = tuple(_in_pixels(clip, self.density).clip(visible))
        return _Placed(picture, (left, top), alpha, visible)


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
