"""The rasterizer, from meshes to pixels.

numpy in WebAssembly cannot afford arithmetic on a million pixels, nor Python a loop over polygons.
So this is a scanline renderer with no depth buffer. Each step handles every row at once, as whole
arrays, and only the last two touch pixels. Here is one row, which crosses three polygons. A is
partly behind B, and c is see-through and in front:

    spans    ............................................   the backdrop, behind everything
                 AAAAAAAAAAAAAAAA                           one span for each polygon
                           BBBBBBBBBBBBBBBB
                                     cccccccccccccc
    pieces   ....AAAAAAAAAABBBBBBBBBBBBBBBB..............   the nearest solid span
                                     cccccccccccccc         blended spans in front of it
    ramps    [--][--------][--------][----][------][----]   a colour at each end
    runs     00001112223334555556666677788899999999000000   one colour each

The rows lie end to end as one long line, so a *position* is `row × width + x`. Depth is kept as
*nearness*, which is 1/depth in perspective, since that is linear along a row.
"""

from collections.abc import Sequence

import numpy as np
import pygame

from .. import limits
from ..camera import Camera
from ..lighting import Lighting
from ..mesh import Mesh, join_to_draw
from ..shadows import CastShadows
from . import painting
from .antialiasing import antialias, find_seams
from .depth import DepthMap
from .edges import find_edges
from .faces import Faces
from .frustum import meshes_in_view
from .geometry import clip_near, cull_and_sort
from .occlusion import visible_solid_pieces
from .polygons import Polygons
from .shading import shade
from .shadow_planes import add_shadows, shadow_pieces
from .spans import walk_edges
from .subdivision import subdivide
from .texturing import Sampler, split_for_perspective
from .vertex_lighting import add_distant_light, to_polygons
from .visibility import visible_blended_pieces

# Whole rows can be drawn straight into the surface. Past this share of the width, that saves more
# than drawing fewer columns does.
WHOLE_ROWS_FROM = 0.8


def project(
    meshes: Sequence[Mesh],
    camera: Camera,
    lighting: Lighting,
    size: tuple[int, int],
    shadows: Sequence[CastShadows] = (),
    flash: float = 0.0,
) -> Polygons:
    """Turn meshes into lit polygons on a screen of this size. `camera` is in its pixels."""
    mesh = join_to_draw(meshes_in_view(meshes, camera, size))
    limits.check(len(mesh.sizes), limits.MAX_POLYGONS, "polygons")

    faces = clip_near(Faces.of(mesh, camera))
    faces, areas, solid = cull_and_sort(faces, camera, size)
    planes = None
    if shadows:
        faces, areas, planes = add_shadows(faces, areas, shadows, meshes, camera, lighting, size)
    faces = add_distant_light(faces, camera, lighting)
    if lighting.subdivide:
        faces, solid = subdivide(faces, areas, solid, camera, lighting, size)
    return to_polygons(faces, solid, camera, lighting, flash, mesh.textures, planes)


def rasterize(
    surface: pygame.Surface,
    area: pygame.Rect,
    polygons: Polygons,
    backdrop: Polygons,
    *,
    smooth: bool,
    depth: DepthMap | None = None,
) -> None:
    """Draw this area of a plain 32-bit surface. A clear backdrop leaves what is there showing.

    If given a `depth` map, this records in it what is visible where.
    """
    if not area:
        return
    limits.check(area.width * area.height, limits.MAX_PIXELS, "pixels")
    is_opaque = backdrop.colours[3, 0] > 0
    whole_rows = not is_opaque or area.width > WHOLE_ROWS_FROM * surface.width
    if whole_rows:
        area = pygame.Rect(0, area.top, surface.width, area.height)
    picture = pygame.surfarray.pixels2d(surface).T[area.top : area.bottom, area.left : area.right]

    polygons = Polygons.join([backdrop, polygons])
    edges = find_edges(polygons, area, surface.get_shifts())
    sampler = Sampler(polygons, edges, surface.get_shifts()) if polygons.textures else None
    for band in edges.bands(*area.size):
        rows = picture[band.start : band.stop]
        pixels = rows.ravel() if whole_rows else np.empty(rows.size, np.uint32)

        spans = walk_edges(edges, area.width, band)
        solid = visible_solid_pieces(spans)
        if sampler:
            solid = split_for_perspective(spans, solid)
        shadowed, blended = shadow_pieces(spans, solid, polygons, is_opaque)
        ramps = shade(spans, solid, [*shadowed, *visible_blended_pieces(spans, blended, solid)])
        runs = sampler.runs(spans, ramps) if sampler else painting.gradient_runs(ramps)
        if is_opaque:
            painting.fill(pixels, runs)
        else:
            painting.overlay(pixels, runs)
        if smooth:
            antialias(pixels, find_seams(pixels, polygons, spans, ramps), spans, ramps)

        if not whole_rows:
            rows[:] = pixels.reshape(rows.shape)
        if depth:
            depth.record(polygons, spans, solid, area)
