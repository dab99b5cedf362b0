"""Draws the whole of some scenery into one picture, in steps that can be spread over frames."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pygame

from ..base.arrays import Array, offsets
from ..base.colour import levels
from . import limits
from .camera import NEAR, Camera
from .glow import place
from .mesh import OPACITY, Mesh
from .raster.depth import DepthMap, blit_glows
from .raster.pipeline import project, rasterize
from .raster.polygons import Polygons, backdrop
from .scenery import Painter, Scenery, Steps

# The work in one step. Each is a few milliseconds in a browser.
STEP_POLYGONS = 800
STEP_SPANS = 5000
PIXELS_A_SPAN = 60  # painting this many pixels costs about as much as one span
HURRIED_STEP = 8  # times as much, when nothing is waiting, since each step has a cost of its own


@dataclass(frozen=True)
class Baked:
    """A picture of some scenery, and the painters of its animations."""

    view: Camera  # that took it, centred on (0, 0)
    smooth: bool
    picture: pygame.Surface
    area: pygame.Rect  # that the picture covers, as seen by that camera
    painters: list[Painter]


def bake(
    scenery: Scenery, view: Camera, like: pygame.Surface, *, smooth: bool, hurried: bool
) -> Steps[Baked]:
    """Bake scenery as `view` sees it, in the pixel format of the surface `like`."""
    step = HURRIED_STEP if hurried else 1
    chunks, areas = [], []
    for polygons in _in_chunks(scenery.mesh, STEP_POLYGONS * step):
        chunks.append(chunk := scenery.mesh.take(polygons))
        if not view.to_view(chunk.positions)[2].min() >= NEAR:
            break
        areas.append(view.bounds(chunk.positions))
        yield
    if not chunks or len(areas) < len(chunks):
        raise limits.RenderLimitError("scenery must be a mesh wholly in front of the eye")
    for glow in scenery.glows:
        areas += [placed.rect for placed in place([glow], view)]
        yield
    area = areas[0].unionall(areas)
    limits.check(area.width * area.height, limits.MAX_PIXELS, "pixels of baked scenery")

    camera, parts = view.centred(-area.x, -area.y), []
    for chunk in chunks:
        parts.append(project([chunk], camera, scenery.lighting, area.size))
        yield
    picture = pygame.Surface(area.size, 0, like)
    yield from _draw_in_strips(picture, Polygons.join(parts), camera, scenery, smooth, step)

    painters = []
    for animation in scenery.animations:
        painters.append((yield from animation.bake(picture, camera)))
    return Baked(view, smooth, picture, area, painters)


def _in_chunks(mesh: Mesh, size: int) -> list[Array]:
    """Share out a mesh's polygons. Blended ones must be sorted together, so come last."""
    is_solid = np.minimum.reduceat(mesh.corners[OPACITY], offsets(mesh.sizes)) >= 1
    solid, blended = is_solid.nonzero()[0], (~is_solid).nonzero()[0]
    chunks = [solid[first : first + size] for first in range(0, len(solid), size)]
    return [*chunks, blended] if len(blended) else chunks


def _draw_in_strips(
    picture: pygame.Surface,
    polygons: Polygons,
    camera: Camera,
    scenery: Scenery,
    smooth: bool,
    step: int,
) -> Steps[None]:
    width, height = picture.size
    glows = place(scenery.glows, camera)
    firsts = offsets(polygons.sizes)
    top = np.minimum.reduceat(polygons.points[1], firsts).astype(np.intp)
    bottom = np.maximum.reduceat(polygons.points[1], firsts).astype(np.intp) + 1
    spans = np.cumsum(
        np.bincount(top, minlength=height + 1) - np.bincount(bottom, minlength=height + 1)
    )
    strip = np.cumsum(spans[:height] + width / PIXELS_A_SPAN) // (STEP_SPANS * step)  # of each row
    surround = backdrop((levels(scenery.surround),), picture.size)

    for first, stop in pairwise([0, *(np.diff(strip).nonzero()[0] + 1).tolist(), height]):
        yield
        area = pygame.Rect(0, first, width, stop - first)
        crossing = polygons.take(((top < stop) & (bottom > first)).nonzero()[0])
        depth = DepthMap.if_needed(glows, camera, width)
        rasterize(picture, area, crossing, surround, smooth=smooth, depth=depth)
        picture.set_clip(area)
        blit_glows(picture, glows, pygame.BLEND_RGB_ADD, depth)
        picture.set_clip(None)
