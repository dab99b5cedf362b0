"""Polygons in three dimensions, as the geometry steps pass them along, and how to slice them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...base.arrays import (
    Array,
    following,
    lengths_from,
    offsets,
    ranges,
    ranges_with,
    take_columns,
)
from .. import limits
from ..camera import Camera
from ..mesh import CHANNELS, Mesh

# `Faces.attributes` has the rows of `Mesh.corners`, and then these.
MAPPING = slice(CHANNELS, CHANNELS + 3)  # the rows of `Mesh.mapping`, if there are textures
TEXTURE_NUMBER = MAPPING.stop - 1
DISTANT_LIGHT = slice(-3, None)  # the red, green and blue that reach a corner, once it is lit


class Faces(NamedTuple):
    """Convex polygons, with their corners end to end. Every row is linear across each polygon."""

    points: Array  # (3, corners) right, down and depth from the eye
    attributes: Array  # (rows, corners) float32
    sizes: Array  # (polygons,) how many corners each has
    source: Array  # (polygons,) which of the mesh's polygons each is, or is a part of
    has_textures: bool = False

    @staticmethod
    def of(mesh: Mesh, camera: Camera) -> Faces:
        """Return a mesh's polygons in the camera's view space."""
        with np.errstate(invalid="ignore"):
            points = camera.to_view(mesh.positions)
            is_finite = np.isfinite(points.sum())
        if not is_finite:
            raise limits.RenderLimitError(
                "a mesh or the camera has a coordinate that is not finite"
            )
        source = np.arange(len(mesh.sizes))
        if mesh.mapping is None or not mesh.textures:
            return Faces(points, mesh.corners, mesh.sizes, source)
        return Faces(points, np.vstack([mesh.corners, mesh.mapping]), mesh.sizes, source, True)

    @staticmethod
    def join(parts: Sequence[Faces]) -> Faces:
        """Return the polygons of all the parts, in order."""
        if len(parts) == 1:
            return parts[0]
        points, attributes, sizes, source, has_textures = zip(*parts, strict=True)
        return Faces(
            np.concatenate(points, axis=1),
            np.concatenate(attributes, axis=1),
            np.concatenate(sizes),
            np.concatenate(source),
            has_textures[0],
        )

    def take(self, polygons: Array) -> Faces:
        """Return the polygons with these indices."""
        sizes = self.sizes[polygons]
        corners = ranges(offsets(self.sizes)[polygons], sizes)
        points = take_columns(self.points, corners)
        attributes = take_columns(self.attributes, corners)
        return Faces(points, attributes, sizes, self.source[polygons], self.has_textures)

    def clipped(self, clearance: Array) -> Faces:
        """Keep what lies where `clearance`, a linear value at each corner, is not negative.

        Fetching polygons is dear, so those that are cut stay until they are culled, with no depth
        at their lost corners. What remains of them is added at the end.
        """
        is_lost = clearance < 0
        if not np.count_nonzero(is_lost):
            return self
        conditions = is_lost, ~is_lost, ~np.isnan(clearance)
        all_lost, all_kept, is_whole, _ = true_of_every_corner(self.sizes, *conditions).T
        parts = [self._replace(points=self.points.copy())]
        parts[0].points[2, is_lost] = np.nan
        if len(cut := (is_whole & ~all_lost & ~all_kept).nonzero()[0]):
            clearance = clearance[ranges(offsets(self.sizes)[cut], self.sizes[cut])]
            slices, slab = self.take(cut).sliced(clearance, clearance >= 0, lambda slab, _: 0.0)
            parts.append(slices.take(slab.nonzero()[0]))
        return Faces.join(parts)

    def sliced(
        self, values: Array, slabs: Array, floor_of: Callable[[Array, Array], Array | float]
    ) -> tuple[Faces, Array]:
        """Cut every polygon along parallel planes. Return the parts, and the slab that each is in.

        `values` measures each corner's distance across the planes, and `slabs` numbers the slab
        between two planes that it lies in. `floor_of(slab, corner)` gives the value at which a slab
        begins, for the polygon of that corner.
        """
        slabs = slabs.astype(np.intp)
        after = following(self.sizes)
        steps = slabs[after] - slabs
        # Walk round each polygon. Each edge gives its first corner, and then each crossing of a
        # plane twice: to end the slab that it leaves, and to begin the one that it enters.
        counts = 1 + 2 * np.abs(steps)
        polygon = np.arange(len(self.sizes)).repeat(self.sizes)
        nth, start, end, polygon, first_slab, direction = ranges_with(
            np.zeros_like(counts),
            counts,
            np.arange(len(after)),
            after,
            polygon,
            slabs,
            np.sign(steps),
        )
        slab = first_slab + direction * (nth // 2)
        plane = floor_of(first_slab + direction * ((nth + 1) // 2) + (direction < 0), start)
        rise = np.where(nth > 0, values[end] - values[start], np.inf)
        along = ((plane - values[start]) / rise).clip(0, 1)

        # The points of one polygon and one slab, still in the order of the walk, make one part.
        order = np.lexsort([slab, polygon])
        start, end, along, polygon, slab = (
            each[order] for each in (start, end, along, polygon, slab)
        )
        is_first = np.ones(len(order), bool)
        is_first[1:] = (polygon[1:] != polygon[:-1]) | (slab[1:] != slab[:-1])
        firsts = is_first.nonzero()[0]
        parts = Faces(
            _interpolated(self.points, start, end, along),
            _interpolated(self.attributes, start, end, along.astype(np.float32)),
            lengths_from(firsts, len(order)),
            self.source[polygon[firsts]],
            self.has_textures,
        )
        return parts, slab[firsts]


def true_of_every_corner(sizes: Array, *conditions: Array) -> Array:
    """Return (polygons, 4) booleans, from up to four conditions on each corner."""
    # With a corner's booleans in the bytes of one integer, a single reduction does them all.
    flags = np.zeros((len(conditions[0]), 4), bool)
    for column, condition in enumerate(conditions):
        flags[:, column] = condition
    common: Array = np.bitwise_and.reduceat(flags.view(np.uint32), offsets(sizes)).view(bool)
    return common


def _interpolated(rows: Array, start: Array, end: Array, along: Array) -> Array:
    first = take_columns(rows, start)
    values: Array = first + (take_columns(rows, end) - first) * along
    return values
