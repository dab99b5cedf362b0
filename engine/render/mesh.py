"""Meshes: convex polygons, anticlockwise seen from outside. Y is up and angles are radians."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..base.arrays import Array, following, offsets
from ..base.colour import Colour, rgb

Vector = tuple[float, float, float]

# The rows of `Mesh.corners`.
POSITION, NORMAL, COLOUR, EMISSIVE = slice(0, 3), slice(3, 6), slice(6, 9), slice(9, 12)
OPACITY, SHINE, OCCLUDES = 12, 13, 14
CHANNELS = 15


@dataclass(frozen=True, eq=False)
class Mesh:
    """Never changed in place: every method returns a new mesh.

    A corner shows `colour × light × opacity + emissive` over what is behind it. So opacity under
    1 blends, black with opacity darkens like a shadow, and emissive with no opacity adds light.
    """

    corners: Array  # (CHANNELS, corners) float32, polygon after polygon
    sizes: Array  # (polygons,) how many corners each has

    @staticmethod
    def of(polygons: Array, normals: Array | None = None) -> Mesh:
        """White polygons from (polygons, corners, 3) points; flat unless given their normals."""
        count, size, _ = polygons.shape
        sizes = np.full(count, size, np.intp)
        points = polygons.reshape(-1, 3)
        if normals is None:
            swept = np.cross(points, points[following(sizes)])
            normals = np.add.reduceat(swept, offsets(sizes)).repeat(size, axis=0)
        corners = np.zeros((CHANNELS, count * size), np.float32)
        corners[POSITION], corners[NORMAL] = points.T, normals.reshape(-1, 3).T
        corners[COLOUR] = corners[OPACITY] = 1
        return Mesh(corners, sizes)

    @property
    def positions(self) -> Array:
        """(3, corners)."""
        return self.corners[POSITION]

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Mesh)
            and np.array_equal(self.sizes, other.sizes)
            and np.array_equal(self.corners, other.corners)
        )

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        corners = self.corners.copy()
        corners[POSITION] += np.array([[x], [y], [z]], np.float32)
        return Mesh(corners, self.sizes)

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        """Turned about the origin's X axis, then Y, then Z."""
        cosines, sines = map(math.cos, (x, y, z)), map(math.sin, (x, y, z))
        corners = self.corners.copy()
        vectors = corners[: NORMAL.stop].reshape(2, 3, len(corners[0]))
        vectors[:] = _rotation(*cosines, *sines) @ vectors
        return Mesh(corners, self.sizes)

    def scaled(self, x: float, y: float, z: float) -> Mesh:
        """A negative factor mirrors it, which also turns it inside out."""
        corners = self.corners.copy()
        corners[POSITION] *= np.array([[x], [y], [z]], np.float32)
        corners[NORMAL] *= np.array([[y * z], [x * z], [x * y]], np.float32)
        return Mesh(corners, self.sizes)

    def painted(
        self,
        colour: Colour | Array | None = None,
        *,
        emissive: Colour | Array | None = None,
        opacity: float | Array | None = None,
        shine: float | None = None,
    ) -> Mesh:
        """Change what is named. A colour's alpha is ignored; arrays are 0 to 1, for each corner."""
        corners = self.corners.copy()
        changes = (COLOUR, colour), (EMISSIVE, emissive), (OPACITY, opacity), (SHINE, shine)
        for channel, value in changes:
            if value is not None:
                corners[channel] = rgb(value) if isinstance(value, str | tuple) else value
        return Mesh(corners, self.sizes)

    def without(self, unwanted: Array) -> Mesh:
        """Less the polygons whose corners are all `unwanted`, which has a bool for each corner."""
        kept = ~np.logical_and.reduceat(unwanted, offsets(self.sizes))
        return Mesh(self.corners[:, kept.repeat(self.sizes)], self.sizes[kept])

    def as_occluder(self) -> Mesh:
        """An unseen stand-in for baked scenery, which hides whatever passes behind it."""
        corners = self.corners.copy()
        corners[COLOUR.start :] = 0
        corners[OCCLUDES] = 1
        return Mesh(corners, self.sizes)

    def copies(
        self,
        positions: Array,
        angles: Array | None = None,
        scales: Array | None = None,
        tints: Array | None = None,
        opacities: Array | None = None,
    ) -> Mesh:
        """Many at once: (n, 3) positions, angles and tints, and (n,) scales and opacities."""
        corners = self.corners[:, None].repeat(len(positions), axis=1)
        if angles is not None:
            matrices = rotations(angles).swapaxes(0, 1)
            corners[POSITION] = matrices @ self.positions
            corners[NORMAL] = matrices @ self.corners[NORMAL]
        if scales is not None:
            corners[POSITION] *= scales[:, None]
        corners[POSITION] += positions.T[..., None]
        if tints is not None:
            corners[COLOUR] *= tints.T[..., None]
            corners[EMISSIVE] *= tints.T[..., None]
        if opacities is not None:
            corners[EMISSIVE.start : OPACITY + 1] *= opacities[:, None]
        sizes = self.sizes[None].repeat(len(positions), axis=0)
        return Mesh(corners.reshape(CHANNELS, -1), sizes.ravel())


EMPTY = Mesh(np.zeros((CHANNELS, 0), np.float32), np.zeros(0, np.intp))


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = [EMPTY, *meshes]
    corners = np.concatenate([part.corners for part in parts], axis=1)
    return Mesh(corners, np.concatenate([part.sizes for part in parts]))


def rotations(angles: Array) -> Array:
    """(n, 3, 3) matrices that turn about X, then Y, then Z by (n, 3) angles."""
    return _rotation(*np.cos(angles.T), *np.sin(angles.T)).transpose(2, 0, 1)


def _rotation(*cosines_and_sines: float | Array) -> Array:
    cx, cy, cz, sx, sy, sz = cosines_and_sines
    rows = [
        [cy * cz, sx * sy * cz - cx * sz, cx * sy * cz + sx * sz],
        [cy * sz, sx * sy * sz + cx * cz, cx * sy * sz - sx * cz],
        [-sy, sx * cy, cx * cy],
    ]
    return np.array(rows, np.float32)
