"""Draws scenes, redrawing only what has changed since the last one."""

from dataclasses import replace

import pygame
from pygame import Rect

from .baking import BakedScenery
from .camera import Camera
from .geometry import project
from .glow import place
from .mesh import EMPTY, join
from .raster import rasterize
from .scene import Scene
from .scenery import Scenery


class Renderer:
    """Keeps `surface`, which is 32-bit and drawn on by nothing else, showing the latest scene."""

    def __init__(self, surface: pygame.Surface, density: float = 1.0, *, smooth: bool = True):
        self.surface, self.density, self.smooth = surface, density, smooth
        self._shown: Scene | None = None
        self._baked: BakedScenery | None = None
        self._background: object = None
        self._area = Rect()
        self._covered: list[Rect] = []

    def draw(self, scene: Scene) -> Rect | None:
        """Returns the part of the surface that has changed, if any has."""
        # Copied, since a game may change its lists and hand them in again.
        scene = replace(scene, meshes=[*scene.meshes], glows=[*scene.glows], states=[*scene.states])
        if scene == self._shown:
            return None
        self._shown = scene
        camera = scene.camera.magnified(self.density)
        if isinstance(scene.background, Scenery):
            return self._draw_over_scenery(scene, scene.background, camera)
        polygons = project(join(scene.meshes), camera, scene.lighting, self.surface.size)
        glows = place(scene.glows, camera)
        covered = [polygons.bounds(self.surface.size), *(rect for _, rect in glows)]
        stale = self._stale((scene.background, scene.flash), Rect(), covered)
        rasterize(self.surface, stale, polygons, scene.background, scene.flash, self.smooth)
        self.surface.fblits(glows, pygame.BLEND_RGB_ADD)
        return stale or None

    def _draw_over_scenery(self, scene: Scene, scenery: Scenery, camera: Camera) -> Rect | None:
        # The baked picture slides by whole pixels, so everything else must too.
        centre = round(camera.centre[0]), round(camera.centre[1])
        camera, view = camera.centred(*centre), camera.centred(0, 0)
        if not self._baked or (self._baked.scenery, self._baked.view) != (scenery, view):
            self._baked = BakedScenery(scenery, view, self.surface, smooth=self.smooth)
        mesh = join([scene.occluders or scenery.occluders or EMPTY, *scene.meshes])
        polygons = project(mesh, camera, scene.lighting, self.surface.size)
        shadows, glows = place(scene.shadows, camera, negative=True), place(scene.glows, camera)
        bounds = polygons.bounds(self.surface.size)
        covered = [bounds, *(rect for _, rect in shadows + glows)]
        stale = self._stale(self._baked, self._baked.area.move(centre), covered)

        self.surface.set_clip(stale)
        self._baked.show(self.surface, *centre)
        self.surface.set_clip(None)
        painted = [rect for rect in self._baked.animate(self.surface, *centre, scene) if rect]
        covered += painted
        stale = stale.unionall(painted) if stale or not painted else painted[0].unionall(painted)
        self.surface.fblits(shadows, pygame.BLEND_RGB_MULT)
        rasterize(self.surface, bounds, polygons, None, scene.flash, self.smooth)
        self.surface.fblits(glows, pygame.BLEND_RGB_ADD)
        return stale or None

    def _stale(self, background: object, area: Rect, covered: list[Rect]) -> Rect:
        """All but what showed only this background, over this area, last time and still will."""
        stale = self.surface.get_rect()
        if background == self._background:
            slid = [] if area == self._area else [area, self._area]
            first, *rest = [rect for rect in covered + self._covered + slid if rect] or [Rect()]
            stale = stale.clip(first.unionall(rest))
        self._background, self._area, self._covered = background, area, covered
        return stale
