"""Draws scenes, redrawing only what has changed since the last one."""

import math
from dataclasses import replace

import pygame

from engine.render.baking import BakedScenery
from engine.render.camera import Camera
from engine.render.geometry import Polygons, project
from engine.render.glow import Placed, place
from engine.render.mesh import join
from engine.render.raster import rasterize
from engine.render.scene import Gradient, Scene, Scenery


class Renderer:
    """Keeps `surface`, which is 32-bit and drawn on by nothing else, showing the latest scene."""

    def __init__(self, surface: pygame.Surface, density: float = 1.0, *, smooth: bool = True):
        self.surface, self.density, self.smooth = surface, density, smooth
        self._shown: Scene | None = None
        self._busy_rows = range(0)
        self._baked: BakedScenery | None = None

    def draw(self, scene: Scene) -> bool:
        """Whether the picture changed."""
        if scene == self._shown:
            return False
        camera = scene.camera.magnified(self.density)
        if isinstance(scene.background, Scenery):
            self._draw_over_scenery(scene, scene.background, camera)
        else:
            self._draw_on_gradient(scene, scene.background, camera)
        self._shown = scene
        return True

    def _draw_on_gradient(self, scene: Scene, gradient: Gradient, camera: Camera) -> None:
        polygons = project(join(scene.meshes), camera, scene.lighting, self.surface.size)
        glows = place(scene.glows, camera)
        busy = _rows_touched(polygons, glows, self.surface.height)
        rows, shown = range(self.surface.height), self._shown
        if shown and (shown.background, shown.flash) == (gradient, scene.flash):
            # Rows that held only the gradient, and still do, stay as they are.
            earlier = self._busy_rows
            rows = range(min(busy.start, earlier.start), max(busy.stop, earlier.stop))
        rasterize(
            self.surface, polygons, gradient, rows, flash=scene.flash, smooth_edges=self.smooth
        )
        self.surface.fblits(glows, pygame.BLEND_RGB_ADD)
        self._busy_rows = busy

    def _draw_over_scenery(self, scene: Scene, scenery: Scenery, camera: Camera) -> None:
        # The baked picture slides by whole pixels, so everything else must too.
        x, y = round(camera.centre[0]), round(camera.centre[1])
        camera, view = replace(camera, centre=(x, y)), replace(camera, centre=(0, 0))
        if not self._baked or (self._baked.scenery, self._baked.view) != (scenery, view):
            self._baked = BakedScenery(scenery, view, self.surface, smooth=self.smooth)
        self._baked.show(self.surface, x, y, scene.flicker)
        self.surface.fblits(place(scene.shadows, camera, negative=True), pygame.BLEND_RGB_MULT)
        mesh = join([scene.occluders or scenery.occluders, *scene.meshes])
        polygons = project(mesh, camera, scene.lighting, self.surface.size)
        rows = _rows_touched(polygons, [], self.surface.height)
        rasterize(self.surface, polygons, None, rows, flash=scene.flash, smooth_edges=self.smooth)
        self.surface.fblits(place(scene.glows, camera), pygame.BLEND_RGB_ADD)


def _rows_touched(polygons: Polygons, glows: list[Placed], height: int) -> range:
    y = polygons.points[1]
    top = min([y.min(initial=height), *(rect.top for _, rect in glows)])
    bottom = max([y.max(initial=0), *(rect.bottom for _, rect in glows)])
    return range(max(math.floor(top), 0), min(math.ceil(bottom), height))
