"""Puts the scene and the HUD on a surface, repainting only what has changed."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from engine.render import Renderer, Scene
from engine.ui import Art, Drawing

MAX_SCENE_PIXELS = 4_200_000  # past this the scene is drawn smaller and scaled up; text is not


class Screen:
    def __init__(self, surface: pygame.Surface, density: float, scene_share: float = 1.0) -> None:
        """`scene_share` is the scene's density as a share of the surface's."""
        self.surface, self.density = surface, density
        width, height = surface.size
        share = min(scene_share, 1 / math.ceil(math.sqrt(width * height / MAX_SCENE_PIXELS)))
        scene = pygame.Surface((math.ceil(width * share), math.ceil(height * share)))
        self._renderer = Renderer(scene, density * share)
        self._scene = scene if share == 1 else pygame.Surface(surface.size)
        self._scene_changed = False
        self._drawings: Sequence[Drawing] = []

    def draw_scene(self, scene: Scene) -> None:
        self._scene_changed = self._renderer.draw(scene)
        if self._scene_changed and self._scene is not self._renderer.surface:
            pygame.transform.scale(self._renderer.surface, self._scene.size, self._scene)

    def compose(self, drawings: Sequence[Drawing]) -> bool:
        """Lay the HUD over the latest scene. Returns whether any pixel may have changed."""
        stale = self.surface.get_rect()
        if not self._scene_changed:
            if drawings == self._drawings:
                return False
            if changed := [self._place(each)[1] for each in {*drawings} ^ {*self._drawings}]:
                stale = changed[0].unionall(changed)
        self._drawings, self._scene_changed = drawings, False

        self.surface.blit(self._scene, stale, stale)
        for drawing in drawings:
            picture, rect = self._place(drawing)
            clip = stale.clip(self._in_pixels(drawing.clip)) if drawing.clip else stale
            if clip.colliderect(rect):
                self.surface.set_clip(clip)
                picture.set_alpha(drawing.alpha)
                # pygame's own alpha blitter is six times slower in WebAssembly than SDL's.
                self.surface.blit(picture, rect, special_flags=pygame.BLEND_ALPHA_SDL2)
        self.surface.set_clip(None)
        return True

    def _place(self, drawing: Drawing) -> tuple[pygame.Surface, pygame.Rect]:
        picture = _rendered(drawing.art, self.density)
        width, height = picture.size
        left = math.floor(drawing.x * self.density - width * drawing.align + 0.5)
        top = math.floor(drawing.y * self.density - height / 2 + 0.5)
        return picture, pygame.Rect(left, top, width, height)

    def _in_pixels(self, rect: Sequence[float]) -> pygame.Rect:
        return pygame.Rect([round(number * self.density) for number in rect])


@lru_cache(maxsize=256)
def _rendered(art: Art, density: float) -> pygame.Surface:
    return art.render(density)
