"""The geometry that an OBJ file leaves to its reader."""

import numpy as np
from mapbox_earcut import triangulate_float64

from ....base.arrays import Array, offsets


def triangulate(vertices: Array, fans: Array, sizes: Array) -> Array:
    """Return (triangles, 3) indices into (n, 3) `vertices` that cover polygons of these sizes.

    `fans` is every polygon as a fan of triangles about its first corner. That covers it rightly
    unless it is concave, in which case some triangle faces backward, and it is cut anew.
    """
    counts = sizes - 2
    firsts = offsets(counts)
    a, b, c = vertices[fans].swapaxes(0, 1)
    areas = np.cross(b - a, c - a)
    normals = np.add.reduceat(areas, firsts)
    faces_backward = (areas * normals.repeat(counts, axis=0)).sum(axis=1) < 0
    is_concave = np.logical_or.reduceat(faces_backward, firsts)
    pieces = [fans[~is_concave.repeat(counts)]]
    for polygon in is_concave.nonzero()[0]:
        fan = fans[firsts[polygon] :][: counts[polygon]]
        outline = np.concatenate([fan[0, :2], fan[:, 2]])
        pieces.append(outline[_clip_ears(vertices[outline], normals[polygon])])
    return np.concatenate(pieces)


def _clip_ears(outline: Array, normal: Array) -> Array:
    flattened = np.ascontiguousarray(np.delete(outline, np.abs(normal).argmax(), axis=1))
    triangles = triangulate_float64(flattened, np.array([len(outline)], np.uint32)).reshape(-1, 3)
    a, b, c = outline[triangles].swapaxes(0, 1)
    faces_backward = np.cross(b - a, c - a) @ normal < 0
    return np.where(faces_backward[:, None], triangles[:, ::-1], triangles)


def smooth_normals(points: Array) -> Array:
    """Give each of (triangles, 3, 3) corners the mean normal of the triangles that meet there."""
    a, b, c = points.swapaxes(0, 1)
    # Viewing each point as one 24-byte value is far quicker than `unique` along an axis.
    keys = np.ascontiguousarray(points + 0.0, float).view("V24").ravel()
    distinct, vertex = np.unique(keys, return_inverse=True)
    sums = np.zeros((len(distinct), 3))
    np.add.at(sums, vertex, np.cross(b - a, c - a).repeat(3, axis=0))
    normals: Array = sums[vertex].reshape(points.shape)
    return normals
