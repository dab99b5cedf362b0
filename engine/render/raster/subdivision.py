"""Adaptive subdivision: slice up the polygons that are too large to be shaded from their corners.

The scanline steps interpolate evenly across the screen. That is wrong for a polygon that reaches
into the distance, where perspective crowds its fog, colours and texture together. It is also wrong
for one on which fog begins or ends, or a point light makes a spot. So this step estimates each
polygon's error, slices the bad ones, and repeats on the slices until all are close enough.

Slices lie on fixed grids with spacings that are powers of two, so they do not crawl between frames.
"""

import numpy as np

from ...base.arrays import Array, offsets
from ...base.colour import rgb
from .. import limits
from ..camera import Camera
from ..lighting import Fog, Lighting, PointLight, normalised
from ..mesh import COLOUR, NORMAL, POSITION
from .faces import TEXTURE_NUMBER, Faces
from .geometry import MIN_AREA, visible_areas
from .polygons import gradients
from .vertex_lighting import reflected_light, unfogged_colours

COLOUR_TOLERANCE = 3 / 255  # of the range of a channel
TEXTURE_TOLERANCE = 0.25  # pixels by which a texture may be out of place
MIPMAP_TOLERANCE = 0.25  # the logarithm of the ratio of depths that may share a mipmap level
SMALL_AREA = 24  # square pixels, under which a polygon is never sliced
MAX_DEPTH_SLICES = 32  # of one polygon in one round, and up to twice that once rounded
MAX_GRID_SLICES = 6  # likewise, along each axis
MAX_ROUNDS = 10


def subdivide(
    faces: Faces,
    areas: Array,
    solid: int,
    camera: Camera,
    lighting: Lighting,
    size: tuple[int, int],
) -> tuple[Faces, int]:
    """Return the faces in the same order with some in slices, and how many are now solid."""
    finished = []
    remaining = faces._replace(source=np.arange(len(faces.sizes)))
    for _ in range(MAX_ROUNDS):
        large = (areas > SMALL_AREA).nonzero()[0]
        if not len(large):
            break
        was_sliced, slices = _slice_inaccurate(remaining.take(large), camera, lighting, size)
        if not slices:
            break
        is_finished = np.ones(len(areas), bool)
        is_finished[large[was_sliced]] = False
        finished.append(remaining.take(is_finished.nonzero()[0]))

        remaining = Faces.join(slices)
        areas = visible_areas(remaining, camera, size)
        shown = (areas > MIN_AREA).nonzero()[0]
        remaining, areas = remaining.take(shown), areas[shown]
        limits.check(len(shown), limits.MAX_POLYGONS, "slices of polygons")
    if not finished:
        return faces, solid
    parts = Faces.join([*finished, remaining])
    parts = parts.take(parts.source.argsort(kind="stable"))
    return parts._replace(source=faces.source[parts.source]), int((parts.source < solid).sum())


def _slice_inaccurate(
    faces: Faces, camera: Camera, lighting: Lighting, size: tuple[int, int]
) -> tuple[Array, list[Faces]]:
    """Return which polygons need slicing, and their slices. Each is sliced for one cause."""
    near, far = _extremes(faces.points[2], faces.sizes)
    at_fog_edge, depth_slices = _depth_errors(faces, near, far, camera, lighting, size)
    by_depth = ~at_fog_edge & (depth_slices > 1)
    was_sliced = at_fog_edge | by_depth

    slices = []
    if lighting.fog and at_fog_edge.any():
        slices.append(_slice_at_fog_edges(faces.take(at_fog_edge.nonzero()[0]), lighting.fog))
    if by_depth.any():
        octaves = np.log2(far[by_depth] / near[by_depth])
        spacing = _power_of_two(octaves / np.minimum(depth_slices[by_depth], MAX_DEPTH_SLICES))
        slices.append(_slice_by_depth(faces.take(by_depth.nonzero()[0]), spacing))
    if lighting.point_lights:
        extent, grid_slices = _point_light_errors(faces, lighting.point_lights)
        by_grid = ~was_sliced & (grid_slices > 1)
        if by_grid.any():
            spacing = _power_of_two((extent / grid_slices.clip(1, MAX_GRID_SLICES))[by_grid])
            slices.append(_slice_by_grid(faces.take(by_grid.nonzero()[0]), spacing))
        was_sliced |= by_grid
    return was_sliced, slices


def _depth_errors(
    faces: Faces, near: Array, far: Array, camera: Camera, lighting: Lighting, size: tuple[int, int]
) -> tuple[Array, Array]:
    """Return which polygons need a cut where fog begins or ends, and how many slices by depth.

    Both perspective and fog bend a straight gradient. The error of n slices is 1/n² of the whole's.
    """
    colours = unfogged_colours(faces.attributes, reflected_light(faces.attributes, lighting))
    darkest, brightest = _extremes(colours, faces.sizes)
    contrast = (brightest - darkest).max(axis=0)
    # The middle of a polygon on the screen is off its true middle by this share of its length.
    bend = np.log(far / near) * (0 if camera.orthographic else 1 / 4)
    is_textured = np.zeros(len(near), bool)
    if faces.has_textures:
        is_textured = faces.attributes[TEXTURE_NUMBER, offsets(faces.sizes)] > 0

    error, at_fog_edge = contrast * bend, np.zeros(len(near), bool)
    if fog := lighting.fog:
        thickening = fog.thickness(far) - fog.thickness(near)
        fog_colour = rgb(fog.colour) * brightest[3]
        against_fog = np.maximum(brightest[:3] - fog_colour, fog_colour - darkest[:3]).max(axis=0)
        fog_contrast = thickening * np.maximum(against_fog, is_textured)
        error += fog_contrast * bend + contrast * thickening / 4
        share_in_fog = thickening * (fog.end - fog.start) / np.maximum(far - near, 1e-9)
        at_fog_edge = fog_contrast * (1 - share_in_fog) > COLOUR_TOLERANCE
    slices = np.sqrt(error / COLOUR_TOLERANCE)

    if is_textured.any() and not camera.orthographic:
        x, y, nearness = camera.to_screen(faces.points)
        steepness = np.hypot(*gradients(x, y, nearness, faces.sizes))
        # How many pixels lie between the polygon's near side and its far side.
        length = np.minimum((1 / near - 1 / far) / (steepness + 1e-30), sum(size))
        for_texture = np.maximum(
            np.sqrt(length * bend / TEXTURE_TOLERANCE), 4 * bend / MIPMAP_TOLERANCE
        )
        slices = np.maximum(slices, np.minimum(for_texture, length) * is_textured)
    return at_fog_edge, slices


def _point_light_errors(faces: Faces, lights: tuple[PointLight, ...]) -> tuple[Array, Array]:
    """Return each polygon's extent in the world, and how many slices across it needs."""
    firsts = offsets(faces.sizes)
    low, high = _extremes(faces.attributes[POSITION], faces.sizes)
    first = faces.attributes.take(firsts, axis=1)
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
    return extent, extent * np.sqrt(np.abs(reflectance) * curvature / 8 / COLOUR_TOLERANCE)


def _slice_at_fog_edges(faces: Faces, fog: Fog) -> Faces:
    depth, floors = faces.points[2], np.array([0, fog.start, fog.end, 0])
    slabs = floors[1:3].searchsorted(depth)
    return faces.sliced(depth, slabs, lambda slab, corner: floors[slab])[0]


def _slice_by_depth(faces: Faces, octaves: Array) -> Faces:
    """Slice each polygon every so many doublings of depth."""
    depth, octaves = faces.points[2], octaves.repeat(faces.sizes)
    slabs = np.floor(np.log2(depth) / octaves)
    return faces.sliced(depth, slabs, lambda slab, corner: np.exp2(slab * octaves[corner]))[0]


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
