"""Joining pairs of triangles into the quads that an exporter cut them from.

A frame costs as much as the rows of all its polygons, and a quad has half those of its triangles.

    a ─── d     Two triangles are joined if they share their longest edge, a to c, and the quad
    │ ╲   │     looks the same: it is convex, and d has the position, normal, colour and texture
    │   ╲ │     coordinates that the triangle a, b, c would give it if it reached that far.
    b ─── c
"""

import numpy as np

from ...base.arrays import Array
from ..mesh import CHANNELS, COLOUR, NORMAL, POSITION, Mesh

# How far d may be from what is foretold.
MAX_BEND = 0.002  # as a share of the diagonal
MAX_NORMAL_ERROR = 0.03  # of a unit normal, along each axis
MAX_COLOUR_ERROR = 2 / 255
MAX_UV_ERROR = 1 / 1024  # of the whole texture


def join_into_quads(triangles: Mesh) -> Mesh:
    """Return a mesh that looks the same, in the same order, with quads wherever they will do."""
    corners = _corners_from_longest_edge(triangles)
    first, second = _pairs_across_longest_edge(triangles.positions, corners)
    # The first triangle is c, a, b, and the second is a, c, d.
    is_quad = _look_like_quads(triangles, corners[first], corners[second])
    first, second = first[is_quad], second[is_quad]

    polygons = np.full((len(corners), 4), -1, np.intp)
    polygons[:, :3] = np.arange(corners.size).reshape(-1, 3)
    polygons[first] = np.column_stack([corners[first][:, [1, 2, 0]], corners[second, 2]])
    polygons = np.delete(polygons, second, axis=0)
    kept, sizes = polygons[polygons >= 0], (polygons >= 0).sum(axis=1, dtype=np.intp)
    mapping = None if triangles.mapping is None else triangles.mapping.take(kept, axis=1)
    return Mesh(triangles.corners.take(kept, axis=1), sizes, mapping, triangles.textures)


def _corners_from_longest_edge(triangles: Mesh) -> Array:
    """Return (triangles, 3) indices of corners, of which the first two end the longest edge."""
    points = triangles.positions.reshape(3, -1, 3)
    longest = np.square(np.roll(points, -1, axis=2) - points).sum(axis=0).argmax(axis=1)
    corners: Array = 3 * np.arange(len(longest))[:, None] + (longest[:, None] + (0, 1, 2)) % 3
    return corners


def _pairs_across_longest_edge(positions: Array, corners: Array) -> tuple[Array, Array]:
    """Return the triangles whose longest edges have the same middle. None is in two pairs."""
    middles = positions[:, corners[:, 0]] + positions[:, corners[:, 1]]
    order = np.lexsort(middles)
    is_like_next = np.count_nonzero(np.diff(middles[:, order]), axis=0) == 0
    is_like_next[1:] &= ~is_like_next[:-1]
    return order[:-1][is_like_next], order[1:][is_like_next]


def _look_like_quads(mesh: Mesh, first: Array, second: Array) -> Array:
    """Take the (pairs, 3) corners c, a, b and a, c, d to (pairs,) booleans."""
    values = np.vstack([mesh.corners, *([] if mesh.mapping is None else [mesh.mapping])])
    values[NORMAL] /= np.linalg.norm(values[NORMAL], axis=0) + 1e-30
    c, a, b, other_a, other_c, d = (values.take(each, axis=1) for each in (*first.T, *second.T))

    # Write d as b + s (a - b) + t (c - b). It is beyond the diagonal if s + t is over 1.
    ba, bc, bd = ((each[POSITION] - b[POSITION]).astype(float) for each in (a, c, d))
    normal = np.cross(ba, bc, axis=0)
    area = np.square(normal).sum(axis=0)
    per_area = normal / np.where(area > 0, area, np.inf)
    s = (np.cross(bd, bc, axis=0) * per_area).sum(axis=0).astype(np.float32)
    t = (np.cross(ba, bd, axis=0) * per_area).sum(axis=0).astype(np.float32)
    is_convex = (s > 0) & (t > 0) & (s + t > 1)

    errors = np.abs(b + s * (a - b) + t * (c - b) - d)
    errors = np.maximum(errors, np.maximum(np.abs(a - other_a), np.abs(c - other_c)))
    is_quad: Array = (
        is_convex
        & (errors[POSITION] <= MAX_BEND * np.linalg.norm(ba - bc, axis=0)).all(axis=0)
        & (errors[NORMAL] <= MAX_NORMAL_ERROR).all(axis=0)
        & (errors[COLOUR.start : CHANNELS] <= MAX_COLOUR_ERROR).all(axis=0)
        & (errors[CHANNELS:] <= MAX_UV_ERROR).all(axis=0)
    )
    return is_quad
