"""Finding what is under a tap, by following the line of sight through it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from pygame import Vector3

from ..base.arrays import following, offsets
from .mesh import Mesh


@dataclass(frozen=True)
class Hit:
    """Where a ray first meets one of several meshes."""

    index: int  # which of the meshes
    point: Vector3  # in world space
    distance: float  # units from the ray's origin


class Ray:
    """A half-line in world space. `Camera.ray` gives the one under a tap."""

    def __init__(self, origin: Iterable[float], direction: Iterable[float]) -> None:
        self.origin = Vector3(*origin)
        self.direction = Vector3(*direction).normalize()

    def on_ground(self, y: float = 0.0) -> Vector3 | None:
        """Return where the ray meets the level plane at this height, or None if it never does."""
        if not self.direction.y:
            return None
        distance = (y - self.origin.y) / self.direction.y
        return self.origin + self.direction * distance if distance >= 0 else None

    def pick(self, meshes: Iterable[Mesh]) -> Hit | None:
        """Return the nearest hit on the outside of any of the meshes, or None if all are missed."""
        distances = [self._distance_to(mesh) for mesh in meshes]
        nearest = min(distances, default=np.inf)
        if nearest == np.inf:
            return None
        return Hit(distances.index(nearest), self.origin + self.direction * nearest, nearest)

    def _distance_to(self, mesh: Mesh) -> float:
        direction, firsts = np.array(self.direction), offsets(mesh.sizes)
        corners = mesh.positions.T - np.array(self.origin)
        # Each edge spans a plane with the origin. The ray passes through the front of a convex
        # polygon if it is on the inner side of all of its edges' planes.
        edge_planes = np.cross(corners, corners[following(mesh.sizes)])
        is_inside = np.maximum.reduceat(edge_planes @ direction, firsts) <= 0
        normals = np.add.reduceat(edge_planes, firsts)  # Newell's method
        approach = normals @ direction
        met = is_inside & (approach < 0)
        distances = (normals[met] * corners[firsts[met]]).sum(axis=1) / approach[met]
        return float(distances[distances >= 0].min(initial=np.inf))
