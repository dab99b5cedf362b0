"""Adaptive subdivision: slice up the polygons that are too large to be shaded from their corners.

The scanline steps interpolate colours evenly across the screen. That is wrong for a polygon that
reaches into the distance, where perspective crowds its fog and colours together. It is also wrong
for one on which fog begins or ends, or a point light makes a spot. So this step estimates each
polygon's error, and slices the bad ones: on a grid near point lights, and then by depth.

Slices lie on fixed grids with spacings that are powers of two, so they do not crawl between frames.
"""

import math

import numpy as np

from ...base.arrays import Array, offsets, ranges
from ...base.colour import rgb
from .. import limits
from ..camera import NEAR, Camera
from ..lighting import Fog, Lighting, PointLight, normalised
from ..mesh import COLOUR, NORMAL, POSITION
from .faces import TEXTURE_NUMBER, Faces
from .geometry import MIN_AREA, visible_areas
from .vertex_lighting import reflected_light, unfogged_colours

TOLERANCE = 3 / 255  # of the range of a channel
SMALL_AREA = 24  # square pixels, under which a polygon is never sliced
MAX_DEPTH_SLICES = 64  # of one polygon, and up to twice that once rounded
MAX_GRID_SLICES = 6  # likewise, along each axis in one round
MAX_GRID_ROUNDS = 8


def subdivide(
    faces: Faces,
    areas: Array,
    solid: int,
    camera: Camera,
    lighting: Lighting,
    size: tuple[int, int],
) -> tuple[Faces, int]:
    """Return the faces in the same order with some in slices, and how many are now solid."""
    whole = parts = faces._replace(source=np.arange(len(faces.sizes)))
    if lighting.point_lights:
        parts, areas = _sliced_for_lamps(parts, areas, lighting.point_lights, camera, size)
    chosen, spacing = _depth_spacings(parts, areas, camera, lighting)
    if len(chosen):
        slices = _slice_by_depth(parts.take(chosen), spacing, lighting.fog)
        parts, areas = _replaced(parts, areas, chosen, slices, camera, size)
    if parts is whole:
        return faces, solid
    return parts._replace(source=faces.source[parts.source]), int((parts.source < solid).sum())


def _sliced_for_lamps(
    faces: Faces,
    areas: Array,
    lights: tuple[PointLight, ...],
    camera: Camera,
    size: tuple[int, int],
) -> tuple[Faces, Array]:
    """Slice polygons on a grid, and again more finely wherever a slice is still too near a lamp."""
    chosen, spacing = _grid_spacings(faces, areas, lights)
    if not len(chosen):
        return faces, areas
    coarse, finished = faces.take(chosen), []
    for _ in range(MAX_GRID_ROUNDS):
        slices = _slice_by_grid(coarse, spacing)
        again, spacing = _grid_spacings(slices, visible_areas(slices, camera, size), lights)
        coarse = slices.take(again)
        slices.points[2, ranges(offsets(slices.sizes)[again], coarse.sizes)] = (
            np.nan
        )  # to be culled
        finished.append(slices)
        if not len(again):
            break
    return _replaced(faces, areas, chosen, Faces.join([*finished, coarse]), camera, size)


def _replaced(
    faces: Faces, areas: Array, chosen: Array, slices: Faces, camera: Camera, size: tuple[int, int]
) -> tuple[Faces, Array]:
    """Put the slices that show in the places of the chosen polygons. Return the new areas too."""
    areas = np.concatenate([areas, visible_areas(slices, camera, size)])
    areas[chosen] = 0
    faces, kept = Faces.join([faces, slices]), (areas > MIN_AREA).nonzero()[0]
    limits.check(len(kept), limits.MAX_POLYGONS, "slices of polygons")
    kept = kept[faces.source[kept].argsort(kind="stable")]
    return faces.take(kept), areas[kept]


def _depth_spacings(
    faces: Faces, areas: Array, camera: Camera, lighting: Lighting
) -> tuple[Array, Array]:
    """Return the polygons to slice by depth, and the octaves of depth between the slices of each.

    Take a slice across which the logarithm of depth changes by d, and the colour by `slope` × d.
    Its middle on the screen is off its true middle by d/4 of its length: an error of slope × d²/4.
    """
    fog, perspective = lighting.fog, not camera.orthographic
    near, far = _extremes(faces.points[2], faces.sizes)
    thickening = fog.thickness(far) - fog.thickness(near) if fog else 0 * far
    is_deep = (far > near * (1 + 4 * TOLERANCE)) & perspective | (thickening > TOLERANCE)
    deep = (is_deep & (areas > SMALL_AREA)).nonzero()[0]
    if not len(deep):
        return deep, deep
    faces, near, far, thickening = faces.take(deep), near[deep], far[deep], thickening[deep]

    colours = unfogged_colours(faces.attributes, reflected_light(faces.attributes, lighting))
    darkest, brightest = _extremes(colours, faces.sizes)
    slope = (brightest - darkest).max(axis=0) * far / (far - near)  # where it is steepest
    curvature, at_fog_edge = slope * perspective, False
    if fog:
        fog_colour = rgb(fog.colour) * brightest[3]
        contrast = np.maximum(brightest[:3] - fog_colour, fog_colour - darkest[:3]).max(axis=0)
        if faces.has_textures:
            contrast[faces.attributes[TEXTURE_NUMBER][offsets(faces.sizes)] > 0] = 1
        fog_slope = np.minimum(far, fog.end) / (fog.end - fog.start) * (thickening > 0)
        # Fog bends in perspective too, and the product of fog and a gradient bends in any view.
        curvature += fog_slope * (contrast * perspective + slope)
        share_in_fog = thickening * (fog.end - fog.start) / (far - near)
        at_fog_edge = contrast * thickening * (1 - share_in_fog) > TOLERANCE

    octaves = np.log2(far / near)
    spacing = np.sqrt(4 * TOLERANCE / (curvature + 1e-9)) / math.log(2)
    chosen = (octaves > spacing) | at_fog_edge
    spacing = np.minimum(np.maximum(spacing, octaves / MAX_DEPTH_SLICES), 1)
    return deep[chosen], _power_of_two(spacing[chosen])


def _slice_by_depth(faces: Faces, spacing: Array, fog: Fog | None) -> Faces:
    """Slice each polygon every so many octaves of depth, up to where nothing but fog shows."""
    # The octaves within the fog are stretched to a whole number, so both its ends are on any grid.
    start = math.log2(max(fog.start, NEAR)) if fog else 0
    end = max(math.log2(max(fog.end, NEAR)), start + 1e-6) if fog else 1
    last = math.ceil(end - start)
    octaves, grid = (start - 99, start, end, end + 99), (-99, 0, last, last + 99)

    depth, spacing = faces.points[2], spacing.repeat(faces.sizes)
    on_grid = np.minimum(np.interp(np.log2(depth), octaves, grid), last if fog else math.inf)
    return faces.sliced(
        depth,
        np.floor(on_grid / spacing),
        lambda slab, corner: np.exp2(np.interp(slab * spacing[corner], grid, octaves)),
    )[0]


def _grid_spacings(
    faces: Faces, areas: Array, lights: tuple[PointLight, ...]
) -> tuple[Array, Array]:
    """Return the polygons to slice for point lights, and the units between the slices of each."""
    firsts = offsets(faces.sizes)
    low, high = _extremes(faces.attributes[POSITION], faces.sizes)
    first = faces.attributes[: NORMAL.stop, firsts]
    normals = normalised(first[NORMAL])
    curvature = np.zeros(len(firsts))
    for light in lights:
        position = np.array(light.position)[:, None]
        height = np.abs(((position - first[POSITION]) * normals).sum(axis=0))
        to_box = np.maximum(np.maximum(low - position, position - high), 0)
        distance = np.maximum(np.sqrt((to_box * to_box).sum(axis=0)), height) + 1e-9
        # The largest second derivative of the light along a plane at this height below it.
        peak = 2 * abs(light.strength) * rgb(light.colour).max() * height / distance**3
        curvature += peak * (distance < light.reach)
    reflectance = np.maximum.reduceat(faces.attributes[COLOUR].max(axis=0), firsts)
    extent = (high - low).max(axis=0)
    slices = extent * np.sqrt(np.abs(reflectance) * curvature / 8 / TOLERANCE)
    chosen = ((slices > 1) & (areas > SMALL_AREA)).nonzero()[0]
    return chosen, _power_of_two(extent[chosen] / np.minimum(slices[chosen], MAX_GRID_SLICES))


def _slice_by_grid(faces: Faces, spacing: Array) -> Faces:
    """Slice each polygon along the world's three axes, every so many units."""
    source = faces.source
    faces = faces._replace(source=np.arange(len(source)))
    for axis in range(3):
        cells = faces.attributes[axis] / spacing[faces.source].repeat(faces.sizes)
        low, high = _extremes(cells, faces.sizes)
        # A corner that is on a grid line, give or take rounding, needs no cut.
        first, last = np.floor(low + 0.01), np.floor(high - 0.01)
        if (last > first).any():
            slabs = np.maximum(
                np.minimum(np.floor(cells), last.repeat(faces.sizes)), first.repeat(faces.sizes)
            )
            faces, _ = faces.sliced(cells, slabs, lambda slab, corner: slab)
    return faces._replace(source=source[faces.source])


def _extremes(values: Array, sizes: Array) -> tuple[Array, Array]:
    """Return the least and the greatest of (..., corners) values on each polygon."""
    firsts = offsets(sizes)
    return np.minimum.reduceat(values, firsts, -1), np.maximum.reduceat(values, firsts, -1)


def _power_of_two(values: Array) -> Array:
    """Round down to powers of two."""
    rounded: Array = np.exp2(np.floor(np.log2(values, dtype=float)))
    return rounded
