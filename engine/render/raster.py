"""The rasterizer, top to bottom.

numpy in WebAssembly cannot afford arithmetic on a million pixels, nor Python a loop over polygons.
So every step works on whole batches of *runs*, and pixels are touched only at the end.
"""

import numpy as np
import pygame

from engine.render import lanes, limits, painting
from engine.render.geometry import Polygons, backdrop, washed
from engine.render.scene import Gradient
from engine.render.shading import shade
from engine.render.smoothing import smooth
from engine.render.spans import walk
from engine.render.visibility import Rivals, nearest_pieces, parts_in_front

NEARLY_ALL = 0.8  # of the width; whole rows need no copying into place, which then saves more


def rasterize(
    surface: pygame.Surface,
    area: pygame.Rect,
    polygons: Polygons,
    gradient: Gradient | None,
    flash: float,
    smooth_edges: bool,
) -> None:
    """Draw this area of a 32-bit surface, on a gradient or else over what is there."""
    if not area:
        return
    limits.check(area.width * area.height, limits.MAX_PIXELS, "pixels")
    in_place = not gradient or area.width > NEARLY_ALL * surface.width
    if in_place:
        area = pygame.Rect(0, area.top, surface.width, area.height)
    window = pygame.surfarray.pixels2d(surface).T[area.top : area.bottom, area.left : area.right]
    pixels = window.ravel() if in_place else np.empty(window.size, np.uint32)

    polygons = backdrop(gradient, surface.size).before(polygons)
    colours = lanes.pack(washed(polygons.channels, flash), surface.get_shifts())
    spans = walk(polygons, colours, area)
    solid = nearest_pieces(spans)
    blended = None
    if spans.solid < len(spans.base):
        blended = parts_in_front(spans, Rivals.among(spans, spans.solid, len(spans.base)), solid)
    ramps = shade(spans, solid, blended)
    (painting.fill if gradient else painting.overlay)(pixels, ramps)
    if smooth_edges:
        smooth(pixels, spans, ramps)
    if not in_place:
        window[:] = pixels.reshape(window.shape)
