"""Meshes: convex polygons whose corners run anticlockwise when seen from outside.

X is right, Y is up and Z is toward the viewer. Angles are in radians.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ..base.arrays import Array, following, offsets, ranges, take_columns
from ..base.colour import Colour, rgb
from .texture import Texture, TextureSource

Vector = tuple[float, float, float]

# The rows of `Mesh.corners`.
POSITION = slice(0, 3)
NORMAL = slice(3, 6)  # of any length: lighting normalises it
COLOUR = slice(6, 9)  # the share of the light that is reflected, from 0 to 1
EMISSIVE = slice(9, 12)  # light given off whatever the lighting, from 0 to 1
OPACITY = 12  # from 0 to 1
SHINE = 13  # the strength of highlights, from 0 to 1
OCCLUDES = 14  # 1 where an invisible polygon hides what is behind it
CHANNELS = 15

# The rows of `Mesh.mapping`.
UV = slice(0, 2)  # texture coordinates, right and down; 1 is the whole picture
TEXTURE = 2  # 0 for no texture, or n for `Mesh.textures[n - 1]`


@dataclass(frozen=True, eq=False)
class Mesh:
    """Polygons to draw. A mesh never changes: every method returns a new one.

    A corner shows `colour × texture × light × opacity + emissive` over what is behind it. So an
    opacity under 1 blends, black with some opacity darkens like a shadow, and emissive with no
    opacity adds light. A textured polygon is always solid.
    """

    corners: Array  # (CHANNELS, corners) float32, one polygon after another
    sizes: Array  # (polygons,) how many corners each polygon has
    # Kept apart from `corners`, so that a mesh without textures pays nothing for them.
    mapping: Array | None = None  # (3, corners) float32
    textures: tuple[Texture, ...] = ()

    @staticmethod
    def of(
        polygons: ArrayLike, normals: ArrayLike | None = None, uv: ArrayLike | None = None
    ) -> Mesh:
        """Make white polygons from (polygons, corners, 3) points.

        They are shaded flat unless given `normals` of the same shape. `uv` is
        (polygons, corners, 2) texture coordinates, for a later `textured`.
        """
        polygons = np.asarray(polygons, float)
        if polygons.ndim != 3 or polygons.shape[1] < 3 or polygons.shape[2] != 3:
            raise ValueError(
                f"polygons must have the shape (polygons, 3 or more corners, 3), not "
                f"{polygons.shape}: write one triangle as [[(0, 0, 0), (1, 0, 0), (0, 1, 0)]]"
            )
        count, size, _ = polygons.shape
        sizes = np.full(count, size, np.intp)
        points = polygons.reshape(-1, 3)
        if normals is None:
            # Newell's method, which still works when two corners coincide.
            swept = np.cross(points, points[following(sizes)])
            normals = np.add.reduceat(swept, offsets(sizes)).repeat(size, axis=0)
        corners = np.zeros((CHANNELS, count * size), np.float32)
        corners[POSITION] = points.T
        corners[NORMAL] = np.reshape(normals, (-1, 3)).T
        corners[COLOUR] = corners[OPACITY] = 1
        return Mesh(corners, sizes, None if uv is None else _mapping(uv, count * size))

    @property
    def positions(self) -> Array:
        """(3, corners) x, y and z."""
        return self.corners[POSITION]

    @property
    def normals(self) -> Array:
        """(3, corners) x, y and z, of any length."""
        return self.corners[NORMAL]

    @property
    def colours(self) -> Array:
        """(3, corners) red, green and blue, from 0 to 1."""
        return self.corners[COLOUR]

    @property
    def emissive(self) -> Array:
        """(3, corners) red, green and blue that are given off, from 0 to 1."""
        return self.corners[EMISSIVE]

    @property
    def opacities(self) -> Array:
        """(corners,) from 0 to 1."""
        opacities: Array = self.corners[OPACITY]
        return opacities

    @cached_property
    def bounds(self) -> Array:
        """(2, 3): the least x, y and z of any corner, and the greatest."""
        return np.array([self.positions.min(axis=1), self.positions.max(axis=1)])

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Mesh)
            and np.array_equal(self.sizes, other.sizes)
            and np.array_equal(self.corners, other.corners)
            and self.textures == other.textures
            and (not self.textures or np.array_equal(_mapping_of(self), _mapping_of(other)))
        )

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        """Move along each axis."""
        corners = self.corners.copy()
        corners[POSITION] += _column("moved", x, y, z)
        return self._with(corners)

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        """Turn about the X axis, then Y, then Z, anticlockwise as seen from each one's tip."""
        try:
            matrix = _rotation(*map(math.cos, (x, y, z)), *map(math.sin, (x, y, z)))
        except TypeError:
            raise _needs_numbers("turned") from None
        corners = self.corners.copy()
        positions_and_normals = corners[: NORMAL.stop].reshape(2, 3, len(corners[0]))
        positions_and_normals[:] = matrix @ positions_and_normals
        return self._with(corners)

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> Mesh:
        """Scale about the origin, by one factor or by one for each axis. A negative one mirrors."""
        if y is None and z is None:
            y = z = x
        if y is None or z is None:
            raise TypeError("scaled takes one factor or three: write scaled(2) or scaled(2, 1, 1)")
        corners = self.corners.copy()
        corners[POSITION] *= _column("scaled", x, y, z)
        # Normals scale by 1/x, 1/y and 1/z. Multiplying through by xyz allows a factor of 0.
        corners[NORMAL] *= _column("scaled", y * z, x * z, x * y)
        return self._with(corners).inside_out() if x * y * z < 0 else self._with(corners)

    def transformed(self, matrix: ArrayLike) -> Mesh:
        """Apply a (4, 4) affine matrix, whose last column is the translation."""
        matrix = np.asarray(matrix, float)
        linear, translation = matrix[:3, :3], matrix[:3, 3:]
        cofactors = np.cross(linear[[1, 2, 0]], linear[[2, 0, 1]])  # as in `scaled`
        corners = self.corners.copy()
        corners[POSITION] = linear @ self.positions + translation
        corners[NORMAL] = cofactors @ self.corners[NORMAL]
        is_mirrored = linear[0] @ cofactors[0] < 0
        return self._with(corners).inside_out() if is_mirrored else self._with(corners)

    def reshaped(self, positions: ArrayLike) -> Mesh:
        """Move the corners to these (3, corners) positions. The normals stay as they were."""
        corners = self.corners.copy()
        corners[POSITION] = positions
        return self._with(corners)

    def inside_out(self) -> Mesh:
        """Make every polygon face the other way, as for a room or a sky seen from within."""
        first_plus_last = 2 * offsets(self.sizes) + self.sizes - 1
        backwards = first_plus_last.repeat(self.sizes) - np.arange(len(self.corners[0]))
        mesh = self._select(backwards, self.sizes)
        mesh.corners[NORMAL] *= -1
        return mesh

    def double_sided(self) -> Mesh:
        """Make every polygon visible from behind as well."""
        return join([self, self.inside_out()])

    def painted(
        self,
        colour: Colour | Array | None = None,
        *,
        emissive: Colour | Array | None = None,
        opacity: float | Array | None = None,
        shine: float | None = None,
    ) -> Mesh:
        """Change whatever is named, and keep the rest. A colour's alpha is ignored.

        For a value at each corner, give a (3, corners) array from 0 to 1 as a colour, or a
        (corners,) array as the opacity.
        """
        corners = self.corners.copy()
        if colour is not None:
            corners[COLOUR] = self._corner_colours(colour)
        if emissive is not None:
            corners[EMISSIVE] = self._corner_colours(emissive)
        if opacity is not None:
            corners[OPACITY] = opacity
        if shine is not None:
            corners[SHINE] = shine
        return self._with(corners)

    def textured(
        self,
        texture: Texture | TextureSource,
        uv: ArrayLike | None = None,
        *,
        repeat: float | tuple[float, float] = 1,
    ) -> Mesh:
        """Cover every polygon with a texture, which the mesh's colour tints.

        `uv` is (corners, 2) texture coordinates, and defaults to those of the shape. `repeat` is
        how many times the picture is tiled, across and down.
        """
        if uv is not None:
            mapping = _mapping(uv, len(self.corners[0]))
        elif self.mapping is not None:
            mapping = self.mapping.copy()
        else:
            raise ValueError("this mesh has no texture coordinates: write textured(texture, uv)")
        mapping[UV] *= np.reshape(repeat, (-1, 1))
        mapping[TEXTURE] = 1
        texture = texture if isinstance(texture, Texture) else Texture(texture)
        return Mesh(self.corners, self.sizes, mapping, (texture,))

    def without(self, unwanted: Array) -> Mesh:
        """Drop the polygons whose corners are all `unwanted`, which is (corners,) booleans."""
        kept = ~np.logical_and.reduceat(unwanted, offsets(self.sizes))
        return self._select(kept.repeat(self.sizes).nonzero()[0], self.sizes[kept])

    def take(self, polygons: Array) -> Mesh:
        """Keep only the polygons with these indices."""
        sizes = self.sizes[polygons]
        return self._select(ranges(offsets(self.sizes)[polygons], sizes), sizes)

    def as_occluder(self) -> Mesh:
        """Make an invisible stand-in for baked scenery, which hides whatever passes behind it."""
        corners = self.corners.copy()
        corners[COLOUR.start :] = 0
        corners[OCCLUDES] = 1
        return Mesh(corners, self.sizes)

    def copies(
        self,
        positions: ArrayLike,
        angles: ArrayLike | None = None,
        scales: ArrayLike | None = None,
        tints: Iterable[Colour] | Array | None = None,
        opacities: ArrayLike | None = None,
    ) -> Mesh:
        """Make n copies in one mesh, much faster than placing each by itself.

        Each is scaled, turned and then moved. `positions` and `angles` are (n, 3), `opacities` are
        (n,), and `scales` are (n,), or (n, 3) for each axis. `tints` are n colours, or an (n, 3)
        array from 0 to 1. One row or one number serves for every copy.
        """
        positions = _triples("positions", positions)
        count = len(positions)
        corners = self.corners[:, None].repeat(count, axis=1)  # (CHANNELS, n, corners)
        if scales is not None and np.ndim(scales) == 2:
            x, y, z = _triples("scales", scales, count).T[..., None]
            corners[POSITION] *= [x, y, z]
            corners[NORMAL] *= [y * z, x * z, x * y]  # as in `scaled`
        elif scales is not None:
            corners[POSITION] *= _numbers("scales", scales, count)
        if angles is not None:
            matrices = rotations(_triples("angles", angles, count))
            for rows in POSITION, NORMAL:
                corners[rows] = (matrices @ corners[rows].swapaxes(0, 1)).swapaxes(0, 1)
        corners[POSITION] += positions.T[..., None]
        if tints is not None:
            if not isinstance(tints, np.ndarray):
                tints = np.array([rgb(tint)[:, 0] for tint in tints])
            tints = _triples("tints", tints, count).T[..., None]
            corners[COLOUR] *= tints
            corners[EMISSIVE] *= tints
        if opacities is not None:
            corners[EMISSIVE.start : OPACITY + 1] *= _numbers("opacities", opacities, count)
        sizes = self.sizes[None].repeat(count, axis=0).ravel()
        mapping = None if self.mapping is None else np.tile(self.mapping, count)
        return Mesh(corners.reshape(CHANNELS, -1), sizes, mapping, self.textures)

    def _with(self, corners: Array) -> Mesh:
        return Mesh(corners, self.sizes, self.mapping, self.textures)

    def _select(self, indices: Array, sizes: Array) -> Mesh:
        mapping = None if self.mapping is None else take_columns(self.mapping, indices)
        return Mesh(take_columns(self.corners, indices), sizes, mapping, self.textures)

    def _corner_colours(self, colour: Colour | Array) -> Array:
        count = len(self.corners[0])
        if not isinstance(colour, np.ndarray) or colour.shape in ((3,), (4,)):
            return rgb(colour)
        if colour.shape not in ((3, count), (3, 1), (1, count), (count,)):
            raise ValueError(f"colours for each corner must be {3, count}, not {colour.shape}")
        return colour


EMPTY = Mesh(np.zeros((CHANNELS, 0), np.float32), np.zeros(0, np.intp))


def join(meshes: Iterable[Mesh] | Mesh, *more: Mesh) -> Mesh:
    """Make one mesh of many: `join([a, b])` or `join(a, b)`."""
    parts = [meshes, *more] if isinstance(meshes, Mesh) else [*meshes, *more]
    return _joined(parts, keep_uv=bool(parts) and all(part.mapping is not None for part in parts))


def join_to_draw(meshes: Sequence[Mesh]) -> Mesh:
    """Join meshes for the last time, so with no texture coordinates unless there is a texture."""
    return meshes[0] if len(meshes) == 1 else _joined(meshes, keep_uv=False)


def _joined(meshes: Sequence[Mesh], *, keep_uv: bool) -> Mesh:
    parts = meshes or [EMPTY]
    corners = np.concatenate([part.corners for part in parts], axis=1)
    sizes = np.concatenate([part.sizes for part in parts])
    textures = tuple(dict.fromkeys([texture for part in parts for texture in part.textures]))
    if not textures and not keep_uv:
        return Mesh(corners, sizes)
    mapping = np.concatenate([_renumbered(part, textures) for part in parts], axis=1)
    return Mesh(corners, sizes, mapping, textures)


def rotations(angles: Array) -> Array:
    """Return (n, 3, 3) matrices that turn about X, then Y, then Z by (n, 3) angles."""
    return _rotation(*np.cos(angles.T), *np.sin(angles.T)).transpose(2, 0, 1)


def _rotation(*cosines_and_sines: float | Array) -> Array:
    cx, cy, cz, sx, sy, sz = cosines_and_sines
    rows = [
        [cy * cz, sx * sy * cz - cx * sz, cx * sy * cz + sx * sz],
        [cy * sz, sx * sy * sz + cx * cz, cx * sy * sz - sx * cz],
        [-sy, sx * cy, cx * cy],
    ]
    return np.array(rows, np.float32)


def _mapping(uv: ArrayLike, count: int) -> Array:
    uv = np.asarray(uv)
    if uv.size != 2 * count or uv.shape[-1] != 2:
        raise ValueError(f"uv needs a (u, v) for each of {count} corners, not the shape {uv.shape}")
    mapping = np.zeros((3, count), np.float32)
    mapping[UV] = uv.reshape(-1, 2).T
    return mapping


def _mapping_of(mesh: Mesh) -> Array:
    return np.zeros((3, len(mesh.corners[0])), np.float32) if mesh.mapping is None else mesh.mapping


def _renumbered(mesh: Mesh, textures: tuple[Texture, ...]) -> Array:
    """Return the mesh's mapping, with its textures numbered by their places in `textures`."""
    mapping = _mapping_of(mesh)
    if mesh.textures != textures[: len(mesh.textures)]:
        numbers = np.array([0, *(1 + textures.index(texture) for texture in mesh.textures)])
        mapping = mapping.copy()
        mapping[TEXTURE] = numbers[mapping[TEXTURE].astype(np.intp)]
    return mapping


def _column(method: str, x: float, y: float, z: float) -> Array:
    try:
        return np.array((float(x), float(y), float(z)), np.float32)[:, None]
    except (TypeError, ValueError):
        raise _needs_numbers(method) from None


def _needs_numbers(method: str) -> TypeError:
    return TypeError(f"{method} takes separate numbers: write {method}(x, y, z) or {method}(*xyz)")


def _triples(name: str, values: ArrayLike, count: int | None = None) -> Array:
    """Return `values` as (count, 3), or as (1, 3) to serve for every copy."""
    array = np.asarray(values)
    if array.shape in ((0,), (3,)):
        array = array.reshape(-1, 3)
    if array.shape[1:] != (3,) or (count is not None and len(array) not in (1, count)):
        raise ValueError(f"{name} needs three numbers for each copy, not the shape {array.shape}")
    return array


def _numbers(name: str, values: ArrayLike, count: int) -> Array:
    """Return `values` as (count, 1), or as (1, 1) to serve for every copy."""
    array = np.asarray(values)
    if array.shape not in ((), (1,), (count,)):
        raise ValueError(f"{name} needs one number for each copy, not the shape {array.shape}")
    return array.reshape(-1, 1)
