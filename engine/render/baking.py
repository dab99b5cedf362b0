"""Scenery drawn once, so that each frame only copies it."""

import pygame

from . import limits
from .camera import NEAR, Camera
from .geometry import project
from .glow import place
from .light_pool import LightPool
from .raster import rasterize
from .scene import Scene
from .scenery import Painter, Scenery, Steps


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
        animations = [*scenery.animations, *map(LightPool, scenery.pools)]
        animations += [scenery.drum] if scenery.drum else []
        self._painters = [_finished(each.bake(self._picture, camera)) for each in animations]
        # In WebAssembly, copying a plain sheet is three times as fast as filling.
        self._surround = pygame.Surface(like.size, 0, like)
        self._surround.fill(scenery.surround)

    def show(self, surface: pygame.Surface, x: int, y: int) -> None:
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

    def animate(self, surface: pygame.Surface, x: int, y: int, scene: Scene) -> list[pygame.Rect]:
        states = [*scene.states, *scene.flicker, scene.turn]
        origin = self.area.move(x, y).topleft
        return [paint(surface, origin, s) for paint, s in zip(self._painters, states, strict=False)]


def _finished(steps: Steps[Painter]) -> Painter:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            painter: Painter = end.value
            return painter
