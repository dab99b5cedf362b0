"""A pool of light that flickers on baked scenery."""

from dataclasses import dataclass

import pygame

from ..base.motion import clamp
from .camera import Camera
from .glow import Glow, place
from .scenery import Painter, Steps

BRIGHTNESS_STEPS = 6  # patches baked for each pool


@dataclass(frozen=True)
class LightPool:
    """An `Animation` that brightens the scenery under a glow. Its state is from 0 to 1.

    It is drawn as a rectangular patch, so it hides any earlier animation that it overlaps.
    """

    glow: Glow

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """Make patches of the picture under the glow, each a step brighter than the last."""
        patches, area = [], pygame.Rect()
        for light, rect, *_ in place([self.glow], camera):
            area = rect.clip(picture.get_rect())
            bright = pygame.Surface(area.size, 0, picture)
            bright.blit(picture, (0, 0), area)
            dim = bright.copy()
            bright.blit(light, rect.move(-area.x, -area.y), special_flags=pygame.BLEND_RGB_MULT)
            bright.blit(dim, special_flags=pygame.BLEND_RGB_ADD)
            for step in range(1, BRIGHTNESS_STEPS + 1):
                yield
                bright.set_alpha(255 * step // BRIGHTNESS_STEPS)
                patches.append(dim.copy())
                patches[-1].blit(bright, special_flags=pygame.BLEND_ALPHA_SDL2)

        def paint(surface: pygame.Surface, origin: tuple[int, int], state: float) -> pygame.Rect:
            step = round(clamp(state) * len(patches))
            return surface.blit(patches[step - 1], area.move(origin)) if step else pygame.Rect()

        return paint
