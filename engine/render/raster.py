"""The rasterizer, top to bottom.

numpy in WebAssembly cannot afford arithmetic on a million pixels, nor Python a loop over polygons.
So every step works on whole batches of *runs*, and pixels are touched only at the end.
"""

import numpy as np
import pygame

from engine.render import limits, painting
from engine.render.geometry import Polygons, backdrop
from engine.render.scene import Gradient
from engine.render.shading import shade
from engine.render.smoothing import smooth
from engine.render.spans import walk
from engine.render.visibility import nearest_pieces, parts_in_front


def rasterize(
    surface: pygame.Surface,
    polygons: Polygons,
    gradient: Gradient | None,
    rows: range,
    *,
    flash: float = 0.0,
    smooth_edges: bool = True,
) -> None:
    """Draw these rows of a 32-bit surface, on a gradient or else over what is there."""
    if not rows:
        return
    width, height = surface.size
    limits.check(width * height, limits.MAX_PIXELS, "pixels")
    pixels = pygame.surfarray.pixels2d(surface).T.reshape(-1)[
        rows.start * width : rows.stop * width
    ]

    area = pygame.Rect(0, rows.start, width, len(rows))
    polygons = backdrop(gradient, surface.size).before(polygons)
    spans = walk(polygons, polygons.colours(surface.get_shifts(), flash), area)
    solid = nearest_pieces(spans)
    see_through = np.arange(spans.solid, len(spans.base))
    blended = parts_in_front(spans, see_through, solid) if len(see_through) else None
    paint = painting.fill if gradient else painting.overlay
    ramps = shade(spans, solid, blended)
    paint(pixels, ramps)
    if smooth_edges:
        smooth(pixels, spans, ramps)
