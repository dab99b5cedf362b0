"""Planar cast shadows, in two steps.

Before projection, the casters are flattened onto the ground along the light, into dark blended
polygons. After visibility, their spans are trimmed so that none overlaps another, and kept only
over the pieces that show the ground. So shadows neither double nor hang over the ground's edge.
"""

from collections.abc import Sequence

import numpy as np

from ...base.arrays import Array, offsets, radix_argsort
from ...base.colour import rgb
from .. import limits
from ..camera import Camera
from ..lighting import Lighting
from ..mesh import CHANNELS, EMISSIVE, EMPTY, OPACITY, POSITION, Mesh, join_to_draw
from ..shadows import CastShadows
from .faces import Faces
from .frustum import meshes_in_view
from .intervals import overlaps
from .polygons import Polygons, ShadowPlanes
from .spans import Spans
from .visibility import Candidates, Pieces

MIN_ELEVATION = 0.02  # the sine of the light's angle above the ground; a lower one casts nothing
MIN_CASTER_OPACITY = 0.5
MAX_SHADOW_OPACITY = 0.999  # a shadow must stay a blended polygon


def add_shadows(
    mesh: Mesh,
    shadows: Sequence[CastShadows],
    scene_meshes: Sequence[Mesh],
    camera: Camera,
    lighting: Lighting,
    size: tuple[int, int],
) -> tuple[Mesh, ShadowPlanes | None]:
    """Return the mesh with shadow polygons after its own, and the part that each polygon plays."""
    if not shadows:
        return mesh, None
    limits.check(len(shadows), limits.MAX_SHADOW_PLANES, "planes of cast shadows")
    parts = [mesh]
    receives = np.zeros(len(mesh.sizes), np.intp)
    for number, shadow in enumerate(shadows):
        is_on_ground = np.abs(_heights(mesh, shadow.plane())) <= shadow.tolerance
        receives[np.logical_and.reduceat(is_on_ground, offsets(mesh.sizes))] |= 1 << number
        casters = scene_meshes if shadow.casters is None else shadow.casters
        parts.append(_flattened(casters, shadow, camera, lighting, size))
    bits = np.array([0, *(1 << number for number in range(len(shadows)))], np.intp)
    casts = bits.repeat([len(part.sizes) for part in parts])
    return join_to_draw(parts), ShadowPlanes(len(shadows), casts, receives)


def _flattened(
    casters: Sequence[Mesh],
    shadow: CastShadows,
    camera: Camera,
    lighting: Lighting,
    size: tuple[int, int],
) -> Mesh:
    """Return the casters' polygons, slid along the light until they lie on the ground.

    Those that face away from the light end up facing down, and are culled like any back face.
    """
    plane, to_light = shadow.plane(), shadow.toward_light(lighting)
    elevation = plane[:3] @ to_light
    if elevation < MIN_ELEVATION:
        return EMPTY
    flatten = np.eye(3, 4) - np.outer(to_light, plane) / elevation
    mesh = join_to_draw(meshes_in_view(casters, camera, size, flatten))

    # Only what is above the ground casts a shadow on it.
    clearance = _heights(mesh, plane) - shadow.tolerance
    firsts = offsets(mesh.sizes)
    casts = np.maximum.reduceat(clearance, firsts) > 0
    casts &= mesh.corners[OPACITY, firsts] >= MIN_CASTER_OPACITY
    is_sunk = np.minimum.reduceat(clearance, firsts) < -2 * shadow.tolerance
    faces = Faces(mesh.positions, clearance[None], mesh.sizes, firsts)
    above, sunk = (faces.take((casts & chosen).nonzero()[0]) for chosen in (~is_sunk, is_sunk))
    if len(sunk.sizes):
        above = Faces.join([above, sunk.clipped(sunk.attributes[0] + shadow.tolerance)])

    opacity = min(shadow.opacity_under(lighting), MAX_SHADOW_OPACITY)
    corners = np.zeros((CHANNELS, above.points.shape[1]), np.float32)
    corners[POSITION] = flatten[:, :3] @ above.points + flatten[:, 3:]
    corners[EMISSIVE] = rgb(shadow.colour) * opacity
    corners[OPACITY] = opacity
    return Mesh(corners, above.sizes)


def _heights(mesh: Mesh, plane: Array) -> Array:
    heights: Array = plane[:3] @ mesh.positions + plane[3]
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
    casts = planes.casts[polygons.source[spans.polygon(blended.span)]]
    # Behind a clear backdrop is a picture, such as baked scenery, that is taken to be the ground.
    receives = np.append(planes.receives, 0 if backdrop_is_opaque else ~0)  # for its source of -1
    receives = receives[polygons.source[spans.polygon(solid.span)]]

    shadows = []
    for bit in (1 << number for number in range(planes.planes)):
        union = _disjoint(blended.take((casts == bit).nonzero()[0]))
        shadows.append(_over_receivers(union, solid, receives & bit != 0))
    others = (casts == 0).nonzero()[0]
    return shadows, blended.take(others) if len(others) else None


def _disjoint(candidates: Candidates) -> Pieces:
    """Return the union of some spans: from left to right, each less what earlier ones cover."""
    order = radix_argsort(candidates.start)
    start, stop, span = candidates.start[order], candidates.stop[order], candidates.span[order]
    start[1:] = np.maximum(start[1:], np.maximum.accumulate(stop[:-1]))
    kept = (start < stop).nonzero()[0]
    return Pieces(start[kept], stop[kept], span[kept])


def _over_receivers(shadow: Pieces, solid: Pieces, is_receiver: Array) -> Pieces:
    """Return the parts of the shadow that lie over those solid pieces that receive it."""
    ground = Pieces(*(column.compress(is_receiver) for column in solid))
    first, after = ground.touched_by(shadow.start, shadow.stop)
    piece, start, stop, span = overlaps(first, after - first, *shadow)
    return Pieces(
        np.maximum(start, ground.start[piece]), np.minimum(stop, ground.stop[piece]), span
    )
