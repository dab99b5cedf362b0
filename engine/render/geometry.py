"""Step 1: clip, project, cull and light a whole mesh as one batch."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame

from ..base.arrays import Array, Table, following, offsets, ranges
from ..base.colour import rgb
from . import limits
from .camera import NEAR, Camera
from .lighting import Lighting
from .mesh import OCCLUDES, OPACITY, Mesh
from .scene import Gradient

# Blended polygons count as this much nearer, so that a shadow wins against its own floor.
BLEND_BIAS = 1.0001


@dataclass(frozen=True)
class Polygons:
    """In screen space. The solid ones come first, then the blended ones from far to near."""

    points: Array  # (3, corners) x, y and nearness
    channels: Array  # (4, corners) red, green, blue and opacity
    sizes: Array
    solid: int

    def before(self, others: Polygons) -> Polygons:
        return Polygons(
            np.concatenate([self.points, others.points], axis=1),
            np.concatenate([self.channels, others.channels], axis=1),
            np.concatenate([self.sizes, others.sizes]),
            self.solid + others.solid,
        )

    def bounds(self, size: tuple[int, int]) -> pygame.Rect:
        """The pixels that they can touch on a surface of this size, smoothing included."""
        if not len(self.sizes):
            return pygame.Rect()
        least = np.maximum(self.points[:2].min(axis=1) - 2, 0).astype(int)
        greatest = np.minimum(self.points[:2].max(axis=1) + 3, size).astype(int)
        return pygame.Rect(*least.tolist(), *(greatest - least).tolist())


def washed(channels: Array, flash: float) -> Array:
    """Taken this far toward white."""
    return channels + (channels[3] - channels) * min(flash, 1) if flash > 0 else channels


def project(mesh: Mesh, camera: Camera, lighting: Lighting, size: tuple[int, int]) -> Polygons:
    limits.check(len(mesh.sizes), limits.MAX_POLYGONS, "polygons")
    view = camera.to_view(mesh.positions)
    if not np.isfinite(view.sum()):
        raise limits.RenderLimitError("a mesh or the camera has a coordinate that is not finite")
    if (view[2] < NEAR).any():
        mesh = _clip_near(mesh, view[2] - NEAR)
        view = camera.to_view(mesh.positions)
    x, y, nearness = camera.to_screen(view)

    firsts = offsets(mesh.sizes)
    covers = (mesh.corners[OPACITY] >= 1) | (mesh.corners[OCCLUDES] >= 1)
    is_solid, *beyond = _of_every_corner(firsts, covers, x < 0, x > size[0], y < 0, y > size[1])
    shown = _facing(x, y, mesh.sizes, firsts) & ~np.logical_or.reduce(beyond)
    solid, blended = (shown & is_solid).nonzero()[0], (shown & ~is_solid).nonzero()[0]
    order = np.concatenate([solid, blended[nearness[firsts[blended]].argsort(kind="stable")]])

    sizes = mesh.sizes[order]
    kept = ranges(firsts[order], sizes)
    points = _columns(np.array([x, y, nearness, view[2]]), kept)
    points[2, sizes[: len(solid)].sum() :] *= BLEND_BIAS
    channels = lighting.shade(_columns(mesh.corners, kept), points[3], -camera.axes[2])
    return Polygons(points[:3], channels, sizes, len(solid))


@lru_cache(maxsize=4)
def backdrop(gradient: Gradient | None, size: tuple[int, int]) -> Polygons:
    """Bands across the screen, behind everything. With no gradient they are clear."""
    width, height = size
    stops = np.zeros((4, 2), np.float32)
    if gradient:
        colours = np.hstack([rgb(colour) for colour in gradient * (1 if gradient[1:] else 2)])
        stops = np.vstack([colours, np.ones_like(colours[:1])])
    bands = stops.shape[1] - 1
    stop = (np.arange(bands)[:, None] + (0, 1, 1, 0)).ravel()
    points = np.array([[0, 0, width, width] * bands, stop * height / bands, 0 * stop])
    return Polygons(points, stops[:, stop], np.full(bands, 4, np.intp), bands)


def _clip_near(mesh: Mesh, clearance: Array) -> Mesh:
    """Keep the corners in front of the near plane, and add one wherever an edge crosses it."""
    after = following(mesh.sizes)
    inside = clearance >= 0
    emitted = np.stack([inside, inside != inside[after]], axis=1)
    corner, is_crossing = emitted.nonzero()
    gap = np.where(is_crossing, clearance[corner] - clearance[after[corner]], np.inf)
    start, end = mesh.corners[:, corner].astype(float), mesh.corners[:, after[corner]]
    sizes = np.add.reduceat(emitted.sum(axis=1), offsets(mesh.sizes))
    return Mesh(start + (end - start) * (clearance[corner] / gap), sizes[sizes > 0])


def _facing(x: Array, y: Array, sizes: Array, firsts: Array) -> Array:
    """With y down the screen, a polygon seen from outside has a negative area."""
    next_x, next_y = Table(x, y).at(following(sizes))
    facing: Array = np.add.reduceat((x + next_x) * (next_y - y), firsts) < 0
    return facing


def _of_every_corner(firsts: Array, *truths: Array) -> Array:
    """For each of up to eight truths about corners, the polygons in which it holds for all."""
    packed = np.empty((len(truths[0]), 8), bool)
    packed.T[: len(truths)] = truths
    common = np.bitwise_and.reduceat(packed.view(np.uint64), firsts)
    return common.view(bool).T[: len(truths)]


def _columns(rows: Array, chosen: Array) -> Array:
    """`rows[:, chosen]`, but fetching each column whole, which is twice as fast."""
    columns: Array = rows.T.take(chosen, axis=0, mode="wrap").T.copy()
    return columns
