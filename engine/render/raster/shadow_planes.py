"""Planar cast shadows, in two steps.

Before projection, the casters are flattened onto the ground along the light, into dark blended
polygons. After visibility, their spans are trimmed so that none overlaps another, and kept only
over the pieces that show the ground. So shadows neither double nor hang over the ground's edge.
"""

from collections.abc import Sequence

import numpy as np

from ...base.arrays import Array, radix_argsort
from ...base.colour import rgb
from .. import limits
from ..camera import Camera
from ..lighting import Lighting
from ..mesh import EMISSIVE, EMPTY, OPACITY, POSITION, Mesh
from ..shadows import CastShadows
from .faces import Faces, true_of_every_corner
from .frustum import meshes_in_view
from .geometry import MIN_AREA, clip_near, visible_areas
from .intervals import overlaps
from .polygons import Polygons, ShadowPlanes
from .spans import Spans
from .visibility import Candidates, Pieces

MIN_ELEVATION = 0.02  # the sine of the light's angle above the ground; a lower one casts nothing
MIN_CASTER_OPACITY = 0.5
MAX_SHADOW_OPACITY = 0.999  # a shadow must stay a blended polygon


def add_shadows(
    faces: Faces,
    areas: Array,
    shadows: Sequence[CastShadows],
    scene_meshes: Sequence[Mesh],
    camera: Camera,
    lighting: Lighting,
    size: tuple[int, int],
) -> tuple[Faces, Array, ShadowPlanes]:
    """Return the faces and their areas with the shadows after them, and the part each plays."""
    limits.check(len(shadows), limits.MAX_SHADOW_PLANES, "planes of cast shadows")
    receives = np.zeros(faces.source.max(initial=-1) + 1, np.intp)
    parts, part_areas = [faces], [areas]
    for number, shadow in enumerate(shadows):
        is_on_ground = _heights(faces.attributes[POSITION], shadow) == 0
        receivers = faces.source[true_of_every_corner(faces.sizes, is_on_ground)[:, 0]]
        receives[receivers] |= 1 << number

        casters = scene_meshes if shadow.casters is None else shadow.casters
        flat, flat_areas = _flattened(casters, shadow, camera, lighting, size)
        opacity = min(shadow.opacity_under(lighting), MAX_SHADOW_OPACITY)
        attributes = np.zeros((len(faces.attributes), flat.points.shape[1]), np.float32)
        attributes[EMISSIVE], attributes[OPACITY] = rgb(shadow.colour) * opacity, opacity
        source = np.full_like(flat.source, len(receives) + number)
        parts.append(flat._replace(attributes=attributes, source=source))
        part_areas.append(flat_areas)
    return Faces.join(parts), np.concatenate(part_areas), ShadowPlanes(len(shadows), receives)


def _flattened(
    casters: Sequence[Mesh],
    shadow: CastShadows,
    camera: Camera,
    lighting: Lighting,
    size: tuple[int, int],
) -> tuple[Faces, Array]:
    """Slide the casters along the light onto the ground. Return what shows, and its areas.

    Polygons that face away from the light end up facing down, and are culled like any back face.
    """
    plane, to_light = shadow.plane(), shadow.toward_light(lighting)
    elevation = plane[:3] @ to_light
    flatten = np.eye(3, 4) - np.outer(to_light, plane) / max(elevation, MIN_ELEVATION)
    casters = meshes_in_view(casters, camera, size, flatten) if elevation >= MIN_ELEVATION else ()
    corners = np.concatenate([mesh.corners for mesh in (EMPTY, *casters)], axis=1)
    sizes = np.concatenate([mesh.sizes for mesh in (EMPTY, *casters)])

    heights = _heights(corners[POSITION], shadow)
    is_low, is_faint = heights <= 0, corners[OPACITY] < MIN_CASTER_OPACITY
    casts = true_of_every_corner(sizes, is_low, is_faint).view(np.uint32)[:, 0] == 0
    points = camera.to_view(flatten[:, :3] @ corners[POSITION] + flatten[:, 3:])
    # Only what is above the ground casts a shadow on it.
    faces = clip_near(Faces(points, corners[:0], sizes, np.arange(len(sizes))).clipped(heights))
    areas = visible_areas(faces, camera, size)
    shown = ((areas > MIN_AREA) & casts[faces.source]).nonzero()[0]
    return faces.take(shown), areas[shown]


def _heights(positions: Array, shadow: CastShadows) -> Array:
    """Return how far (3, n) points are above the ground, or 0 for those that count as on it."""
    plane = shadow.plane()
    heights: Array = plane[:3] @ positions + plane[3]
    heights *= np.abs(heights) > shadow.tolerance
    return heights


def shadow_pieces(
    spans: Spans, solid: Pieces, polygons: Polygons, backdrop_is_opaque: bool
) -> tuple[list[Pieces], Candidates | None]:
    """Return the visible shadows on each plane, and the blended spans that are not shadows."""
    if spans.solid == len(spans.start):
        return [], None
    blended = Candidates.between(spans, spans.solid, len(spans.start))
    planes = polygons.shadow_planes
    if planes is None:
        return [], blended
    plane = polygons.source[spans.polygon(blended.span)] - len(planes.receives)
    # Behind a clear backdrop is a picture, such as baked scenery, that is taken to be the ground.
    # The backdrop's source is -1, so its bits go last.
    receives = np.concatenate([planes.receives, [0 if backdrop_is_opaque else ~0]])
    receives = receives[polygons.source[spans.polygon(solid.span)]]

    shadows = []
    for number in range(planes.planes):
        union = _disjoint(spans, blended.span[plane == number])
        shadows.append(_over_receivers(union, solid, receives & 1 << number != 0))
    others = (plane < 0).nonzero()[0]
    return shadows, blended.take(others) if len(others) else None


def _disjoint(spans: Spans, span: Array) -> Pieces:
    """Return the union of some spans: from left to right, each less what earlier ones cover."""
    span = span[radix_argsort(spans.start[span])]
    start, stop = spans.start[span], spans.stop[span]
    start[1:] = np.maximum(start[1:], np.maximum.accumulate(stop[:-1]))
    kept = start < stop
    return Pieces(start[kept], stop[kept], span[kept])


def _over_receivers(shadow: Pieces, solid: Pieces, is_receiver: Array) -> Pieces:
    """Return the parts of the shadow that lie over those solid pieces that receive it."""
    ground = Pieces(*(column[is_receiver] for column in solid))
    first, after = ground.touched_by(shadow.start, shadow.stop)
    piece, start, stop, span = overlaps(first, after - first, *shadow)
    return Pieces(
        np.maximum(start, ground.start[piece]), np.minimum(stop, ground.stop[piece]), span
    )
