"""Cameras: world space to view space to the screen."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pygame import Rect, Vector3

from ..base.arrays import Array
from .mesh import Mesh, Vector

NEAR = 0.1
ORTHOGRAPHIC_FAR = 200.0


@dataclass(frozen=True)
class Camera:
    """Looks from `eye` at `target`, which appears at `centre`, in logical pixels.

    `scale` is logical pixels to a unit: everywhere if orthographic, else one unit from the eye.
    Changing only `centre` slides the picture, which keeps baked scenery valid.
    """

    eye: Vector
    target: Vector
    scale: float
    centre: tuple[float, float]
    roll: float = 0.0
    orthographic: bool = False

    @property
    def axes(self) -> Array:
        """Rows of right, down and forward, in world space."""
        return _axes(*Vector3(self.target) - self.eye, self.roll)

    def to_view(self, world: Array) -> Array:
        """(3, n) world points as right, down and depth from the eye."""
        view: Array = self.axes @ (world - np.array(self.eye)[:, None])
        return view

    def to_screen(self, view: Array) -> tuple[Array, Array, Array]:
        """x, y and nearness, which grows toward the eye and is linear across the screen."""
        right, down, depth = view
        nearness = 1 - depth / ORTHOGRAPHIC_FAR if self.orthographic else 1 / depth
        scale = self.scale if self.orthographic else self.scale * nearness
        return right * scale + self.centre[0], down * scale + self.centre[1], nearness

    def locate(self, point: Vector) -> tuple[float, float, float]:
        """Where a point appears, and the pixels to a unit there: 0 if it is behind the eye."""
        view = self.to_view(np.array(point)[:, None])
        if view[2, 0] < NEAR:
            return *self.centre, 0.0
        x, y, nearness = (value.item() for value in self.to_screen(view))
        return x, y, self.scale * (1 if self.orthographic else nearness)

    def bounds(self, world: Array) -> Rect:
        """The pixels that these (3, n) points lie among, and one more all round."""
        x, y, _ = self.to_screen(self.to_view(world))
        left, top = math.floor(x.min()) - 1, math.floor(y.min()) - 1
        return Rect(left, top, math.ceil(x.max()) + 1 - left, math.ceil(y.max()) + 1 - top)

    def rays(self, x: Array, y: Array) -> tuple[Array, Array]:
        """An origin and a direction, in world space, for a row of x and a column of y."""
        x, y = (x - self.centre[0]) / self.scale, (y - self.centre[1]) / self.scale
        right, down, forward, eye = np.array([*self.axes, self.eye])[..., None, None]
        aside = right * x + down * y
        return (eye + aside, forward) if self.orthographic else (eye, forward + aside)

    def following(self, point: Vector) -> Camera:
        """Slid so that `point`, not the target, appears at the centre."""
        x, y, _ = self.locate(point)
        return self.centred(2 * self.centre[0] - x, 2 * self.centre[1] - y)

    def centred(self, x: float, y: float) -> Camera:
        # Spelled out here and below, since `dataclasses.replace` is slow enough to show in a frame.
        return Camera(self.eye, self.target, self.scale, (x, y), self.roll, self.orthographic)

    def magnified(self, factor: float) -> Camera:
        scale, centre = self.scale * factor, (self.centre[0] * factor, self.centre[1] * factor)
        return Camera(self.eye, self.target, scale, centre, self.roll, self.orthographic)

    def billboard(self, sprite: Mesh) -> Mesh:
        """Face a sprite this way. It stays upright, so it never leans into what is behind it."""
        x, _, z = self.axes[2]
        return sprite.scaled(1, 1 / math.hypot(x, z), 1).turned(y=math.atan2(-x, -z))


@lru_cache(maxsize=4)
def _axes(x: float, y: float, z: float, roll: float) -> Array:
    forward = Vector3(x, y, z).normalize()
    level = forward.cross((0, 1, 0)) or Vector3(1, 0, 0)  # straight down has north at the top
    right = level.normalize().rotate_rad(roll, forward)
    return np.array([right[:], forward.cross(right)[:], forward[:]])
