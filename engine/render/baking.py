"""Scenery drawn once, so that each frame only copies it."""

import pygame

from ..base.motion import clamp
from . import limits
from .camera import NEAR, Camera
from .drum import BakedDrum
from .geometry import project
from .glow import Placed, place
from .raster import rasterize
from .scene import Scene, Scenery

FLICKER_LEVELS = 6  # patches kept for each pool of light


class BakedScenery:
    """A picture of the whole of some scenery, seen by a camera centred on (0, 0)."""

    def __init__(self, scenery: Scenery, view: Camera, like: pygame.Surface, *, smooth: bool):
        self.scenery, self.view = scenery, view
        depths = view.to_view(scenery.mesh.positions)[2]
        if not (depths.size and depths.min() >= NEAR):
            raise limits.RenderLimitError("scenery must be a mesh wholly in front of the eye")
        bounds = view.bounds(scenery.mesh.positions)
        limits.check(bounds.width * bounds.height, limits.MAX_PIXELS, "pixels of baked scenery")
        halos = [rect for _, rect in place([*scenery.glows, *scenery.pools], view)]
        self.area = bounds.unionall(halos)

        self._picture = pygame.Surface(self.area.size, 0, like)
        camera = view.centred(-self.area.x, -self.area.y)
        polygons = project(scenery.mesh, camera, scenery.lighting, self.area.size)
        rasterize(self._picture, self._picture.get_rect(), polygons, (scenery.surround,), 0, smooth)
        self._picture.fblits(place(scenery.glows, camera), pygame.BLEND_RGB_ADD)
        self._pools = [self._patches(*pool) for pool in place(scenery.pools, camera)]
        self._drums = [BakedDrum(scenery.drum, view, like)] if scenery.drum else []
        # In WebAssembly, copying a plain sheet is three times as fast as filling.
        self._surround = pygame.Surface(like.size, 0, like)
        self._surround.fill(scenery.surround)

    def restless(self, x: int, y: int) -> list[pygame.Rect]:
        """Where it flickers or turns."""
        pools = [patches[0][1].move(self.area.topleft) for patches in self._pools]
        return [rect.move(x, y) for rect in pools + [drum.area for drum in self._drums]]

    def show(self, surface: pygame.Surface, x: int, y: int, scene: Scene) -> None:
        area = self.area.move(x, y)
        surface.blit(self._picture, area)
        covered = area.clip(surface.get_rect())
        width, height = surface.size
        for margin in (
            (0, 0, width, covered.top),
            (0, covered.bottom, width, height),
            (0, covered.top, covered.left, covered.height),
            (covered.right, covered.top, width, covered.height),
        ):
            surface.blit(self._surround, margin, margin)
        for patches, strength in zip(self._pools, scene.flicker, strict=False):
            if level := round(clamp(strength) * len(patches)):
                patch, rect = patches[level - 1]
                surface.blit(patch, rect.move(area.topleft))
        for drum in self._drums:
            drum.darken(surface, x, y, scene.turn)

    def _patches(self, light: pygame.Surface, rect: pygame.Rect) -> list[Placed]:
        """The picture under a pool, a step brighter each time."""
        dim = self._picture.subsurface(rect)
        bright = dim.copy()
        bright.blit(light, special_flags=pygame.BLEND_RGB_MULT)
        bright.blit(dim, special_flags=pygame.BLEND_RGB_ADD)
        patches = [dim.copy() for _ in range(FLICKER_LEVELS)]
        for level, patch in enumerate(patches, start=1):
            bright.set_alpha(255 * level // FLICKER_LEVELS)
            patch.blit(bright, special_flags=pygame.BLEND_ALPHA_SDL2)
        return [(patch, rect) for patch in patches]
