"""Draws a scene's layers in order: background, shadows, meshes and glows."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect

from ..base.colour import levels
from .canvas import canvas_for, copy_back, is_plain
from .glow import place
from .raster.depth import DepthMap, blit_glows
from .raster.pipeline import project, rasterize
from .raster.polygons import NO_POLYGONS, Polygons, backdrop
from .scene import Scene, Snapshot
from .scenery_layer import SceneryLayer

DUSK = (levels("#2b2f5c"), levels("#0e1022"))  # the background where there is nothing to draw over


class Renderer:
    """Draws scenes on any surface: `Renderer(screen).draw(scene)`.

    `density` is the surface's pixels to a logical pixel, and `smooth` antialiases edges.

    An `incremental` renderer repaints only what has changed since its last scene. Nothing else may
    draw on its surface, and a scene with no background gets a plain one.
    """

    def __init__(
        self,
        surface: pygame.Surface,
        density: float = 1.0,
        *,
        smooth: bool = True,
        incremental: bool = False,
    ) -> None:
        self.surface = surface
        self.density = density
        self.smooth = smooth
        self._incremental = incremental
        self._layer: SceneryLayer | None = None
        # What the surface is known to show, if drawing is incremental.
        self._shown: Snapshot | None = None
        # The gradient or the scenery that it shows. None makes the next frame repaint everything.
        self._background: object = None
        self._area = Rect()  # where the background lies
        self._covered: list[Rect] = []  # the parts with more than that background on them

    @property
    def is_baking(self) -> bool:
        """For the engine: whether the last scene's scenery was a stand-in, while it is baked."""
        return bool(self._layer and not self._layer.is_ready)

    def draw(self, scene: Scene, patience: float = math.inf) -> Rect | None:
        """Draw a scene. Return the part of the surface that may have changed, if any.

        Scenery that must be baked again at a new scale gets `patience` seconds in each call, and
        its old picture is stretched to stand in until it is done. A negative one puts baking off.
        """
        surface = self.surface
        snapshot = Snapshot.of(scene, surface.size, self.density)
        has_background = bool(snapshot.scenery or snapshot.gradient)
        if self._incremental and not has_background:
            snapshot, has_background = snapshot._replace(gradient=DUSK), True
        if snapshot == self._shown or not surface.get_clip():
            return None
        self._shown = None

        canvas = (
            surface if is_plain(surface) else canvas_for(surface, keep_picture=not has_background)
        )
        if canvas is not surface or not self._incremental:
            self._background = None
        if snapshot.scenery:
            changed = self._draw_over_scenery(canvas, snapshot, scene.states, patience)
        else:
            self._layer = None
            changed = self._draw_over_gradient(canvas, snapshot)
        if canvas is not surface:
            copy_back(canvas, surface, changed)

        if self._incremental and not self.is_baking:
            self._shown = snapshot
        return changed or None

    def _draw_over_gradient(self, canvas: pygame.Surface, scene: Snapshot) -> Rect:
        """With no gradient, this draws over what the canvas shows."""
        screen = canvas.get_rect()
        polygons = _project(scene, screen.size)
        shadows = place(scene.soft_shadows, scene.camera, screen, shade=True)
        glows = place(scene.glows, scene.camera, screen)
        covered = [polygons.bounds(screen.size), *(each.rect for each in shadows + glows)]
        changed = _union(covered, screen)
        if scene.gradient:
            changed = _union([changed, self._dirty((scene.gradient, scene.flash), screen)], screen)
        self._covered = covered

        depth = DepthMap.if_needed(shadows + glows, scene.camera, screen.width)
        behind = backdrop(scene.gradient, screen.size, scene.flash)
        rasterize(canvas, changed, polygons, behind, smooth=self.smooth, depth=depth)
        blit_glows(canvas, shadows, pygame.BLEND_RGB_MULT, depth)
        blit_glows(canvas, glows, pygame.BLEND_RGB_ADD, depth)
        return changed

    def _draw_over_scenery(
        self, canvas: pygame.Surface, scene: Snapshot, states: Sequence[object], patience: float
    ) -> Rect:
        scenery = scene.scenery
        assert scenery
        # The baked picture slides by whole pixels, so everything else must too.
        centre = round(scene.camera.centre[0]), round(scene.camera.centre[1])
        scene = scene._replace(camera=scene.camera.centred(*centre))
        screen, view, layer = canvas.get_rect(), scene.camera.centred(0, 0), self._layer
        if not layer or (layer.scenery, layer.view, layer.size) != (scenery, view, screen.size):
            layer = self._layer = SceneryLayer(scenery, view, canvas, smooth=self.smooth)
        if not layer.is_ready:
            layer.bake(patience)
        polygons = _project(scene, screen.size)
        shadows = place(scene.soft_shadows, scene.camera, screen, shade=True)
        glows = place(scene.glows, scene.camera, screen)

        if layer.is_ready:
            area = layer.area(centre)
            dirty = self._dirty(layer, screen, area)
            layer.restore(canvas, centre, dirty)
            animated = layer.animate(canvas, area.topleft, states)
        else:
            dirty, animated, self._background = screen, [], None
            layer.show_stand_in(canvas, centre, states)
        bounds = polygons.bounds(screen.size)
        self._covered = [bounds, *animated, *(each.rect for each in shadows + glows)]

        blit_glows(canvas, shadows, pygame.BLEND_RGB_MULT, None)
        depth = DepthMap.if_needed(glows, scene.camera, screen.width)
        rasterize(
            canvas, bounds, polygons, backdrop((), screen.size), smooth=self.smooth, depth=depth
        )
        blit_glows(canvas, glows, pygame.BLEND_RGB_ADD, depth)
        return _union([dirty, *self._covered], screen)

    def _dirty(self, background: object, screen: Rect, area: Rect | None = None) -> Rect:
        """Return where the background must be put back, when it is to be drawn over `area`.

        That is wherever something was drawn on it in the last frame. If it has moved, it is also
        wherever it was or will be, and if it is another background it is everywhere.
        """
        area = area or screen
        dirty = screen
        if background == self._background:
            moved = [] if area == self._area else [area, self._area]
            dirty = _union(self._covered + moved, screen)
        self._background, self._area = background, area
        return dirty


def _project(scene: Snapshot, size: tuple[int, int]) -> Polygons:
    if not scene.meshes and not scene.cast_shadows and not (scene.occluders and scene.glows):
        return NO_POLYGONS
    meshes = (scene.occluders, *scene.meshes) if scene.occluders else scene.meshes
    return project(meshes, scene.camera, scene.lighting, size, scene.cast_shadows, scene.flash)


def _union(rects: list[Rect], screen: Rect) -> Rect:
    """Return the part of the screen round all the rectangles that are not empty."""
    rects = [rect for rect in map(screen.clip, rects) if rect]
    return rects[0].unionall(rects) if rects else Rect()
