"""The rasterizer, top to bottom.

numpy in WebAssembly cannot afford arithmetic on a million pixels, nor Python a loop over polygons.
So every step works on whole batches of *runs*, and pixels are touched only at the end.
"""

import numpy as np
import pygame

from . import lanes, limits, painting
from .edges import edges_in
from .geometry import Polygons, backdrop, washed
from .scene import Gradient
from .shading import shade
from .smoothing import smooth
from .spans import walk
from .visibility import blended_pieces, nearest_pieces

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
    picture = pygame.surfarray.pixels2d(surface).T[area.top : area.bottom, area.left : area.right]

    polygons = backdrop(gradient, surface.size).before(polygons)
    colours = lanes.pack(washed(polygons.channels, flash), surface.get_shifts())
    edges = edges_in(area, polygons, colours)
    for band in edges.bands(*area.size):
        window = picture[band.start : band.stop]
        pixels = window.ravel() if in_place else np.empty(window.size, np.uint32)
        spans = walk(edges, area.width, band)
        solid = nearest_pieces(spans)
        ramps = shade(spans, solid, blended_pieces(spans, solid))
        (painting.fill if gradient else painting.overlay)(pixels, ramps)
        if smooth_edges:
            smooth(pixels, edges, spans, ramps)
        if not in_place:
            window[:] = pixels.reshape(window.shape)
