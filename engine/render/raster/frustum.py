"""Frustum culling: drop whole meshes that are out of view, before any work on their corners."""

from collections.abc import Sequence

import numpy as np

from ...base.arrays import Array
from ..camera import NEAR, Camera
from ..mesh import Mesh

# Below these sizes, drawing is cheaper than testing.
MIN_SCENE_CORNERS = 4000
MIN_MESH_CORNERS = 128


def meshes_in_view(
    meshes: Sequence[Mesh], camera: Camera, size: tuple[int, int], matrix: Array | None = None
) -> Sequence[Mesh]:
    """Return the meshes that may show, once moved by the (3, 4) affine `matrix` if there is one."""
    counts = [mesh.corners.shape[1] for mesh in meshes]
    tested = [index for index, count in enumerate(counts) if count >= MIN_MESH_CORNERS]
    if sum(counts) < MIN_SCENE_CORNERS or not tested:
        return meshes
    planes = _planes(camera, size)
    if matrix is not None:
        planes = planes @ np.vstack([matrix, (0, 0, 0, 1)])
    normals, distances = planes[:, :3], planes[:, 3:]
    low, high = np.array([meshes[index].bounds for index in tested]).transpose(1, 2, 0)
    # A box is outside a plane if even its corner farthest along the normal is.
    with np.errstate(invalid="ignore"):  # an infinite mesh is kept, and reported by a later step
        farthest = np.maximum(normals, 0) @ high + np.minimum(normals, 0) @ low + distances
    outside = {tested[index] for index in (farthest < 0).any(axis=0).nonzero()[0]}
    return [mesh for index, mesh in enumerate(meshes) if index not in outside]


def _planes(camera: Camera, size: tuple[int, int]) -> Array:
    """Return (5, 4) planes in world space, with `plane · (x, y, z, 1) >= 0` for what is in view."""
    right, down, depth = np.hstack([camera.axes, camera.to_view(np.zeros((3, 1)))])
    one = np.array([0, 0, 0, 1])
    # In homogeneous coordinates a point is at (x / w, y / w) on the screen.
    w = one if camera.orthographic else depth
    x = right * camera.scale + w * camera.centre[0]
    y = down * camera.scale + w * camera.centre[1]
    return np.array([x, w * size[0] - x, y, w * size[1] - y, depth - NEAR * one])
