"""The camera, which takes points from world space through view space to the screen.

world space          view space               screen space

   Y up                  depth                (0, 0) ──── x
   │                    ╱                        │
   └─── X          eye ●─── right                │    · centre
  ╱                    │                         y
 Z                     down                   in logical pixels
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pygame import Rect, Vector3

from ..base.arrays import Array
from .mesh import Mesh, Vector
from .picking import Ray

NEAR = 0.1  # units from the eye; anything nearer is clipped
ORTHOGRAPHIC_FAR = 200.0  # units from the eye at which an orthographic nearness reaches 0
DEFAULT_FOV = 50  # degrees
MIN_FOV = 2  # degrees; a smaller number was surely meant as radians
MAX_FOV = 175  # degrees

Point = tuple[float, float]
Position = Vector | Sequence[float] | Vector3 | Array

# What `scale` and `centre` hold until `fitted` knows the size of the screen.
_FROM_FOV = 0.0
_MIDDLE = (math.inf, math.inf)


@dataclass(frozen=True)
class Camera:
    """Looks from `eye` at `target`: `Camera((0, 2, 5), (0, 0, 0), fov=60)`.

    `fov` is the angle in degrees across the screen's shorter side, so that as much is in view on
    an upright phone as on a monitor. An orthographic camera shows as much as a perspective one
    does at the target.

    To place the picture exactly, give `scale` instead of `fov`. It is logical pixels to a unit:
    everywhere if orthographic, and otherwise one unit from the eye. `centre` is where the target
    appears, in logical pixels. Changing only that slides the picture, which keeps baked scenery.
    """

    eye: Position  # a vector or an array may be changed in place, and the picture follows
    target: Position = (0, 0, 0)  # the point that it looks at
    scale: float = _FROM_FOV  # logical pixels to a unit
    centre: Point = _MIDDLE  # logical pixels
    roll: float = 0.0  # radians, clockwise
    orthographic: bool = False  # whether things keep their size at any distance
    fov: float = DEFAULT_FOV  # degrees

    def __post_init__(self) -> None:
        if _three_floats("eye", self.eye) == _three_floats("target", self.target):
            raise ValueError(f"a camera's eye and target must differ, and both are {self.eye}")
        if not MIN_FOV <= self.fov <= MAX_FOV:
            raise ValueError(f"fov is in degrees, from {MIN_FOV} to {MAX_FOV}, not {self.fov:g}")

    def fitted(self, size: Point) -> Camera:
        """Work out whichever of `scale` and `centre` was not given, for a screen of this size.

        The renderer does this itself. A game needs it only before `locate` or `following`.
        """
        if self.scale != _FROM_FOV and self.centre is not _MIDDLE:
            return self
        scale = min(size) / 2 / math.tan(math.radians(self.fov) / 2)
        if self.orthographic:
            scale /= math.dist(self.eye, self.target)
        centre = (size[0] / 2, size[1] / 2) if self.centre is _MIDDLE else self.centre
        return self._placed(self.scale or scale, centre)

    def ray(self, position: Iterable[float], size: Point) -> Ray:
        """Return the line of sight through a point, such as a tap, on a screen of this size."""
        x, y = position
        origin, direction = self.fitted(size).rays(np.array(x), np.array(y))
        return Ray(Vector3(origin.ravel().tolist()), Vector3(direction.ravel().tolist()))

    def locate(self, point: Iterable[float]) -> tuple[float, float, float]:
        """Return the x and y where a point appears, and the logical pixels to a unit there.

        The last is 0 if the point is behind the eye.
        """
        self._check_fitted()
        view = self.to_view(np.array([*point])[:, None])
        if view[2, 0] < NEAR:
            return *self.centre, 0.0
        x, y, nearness = (value.item() for value in self.to_screen(view))
        return x, y, self.scale * (1 if self.orthographic else nearness)

    def following(self, point: Iterable[float]) -> Camera:
        """Slide the picture so that `point`, instead of the target, appears at the centre."""
        x, y, _ = self.locate(point)
        return self.centred(2 * self.centre[0] - x, 2 * self.centre[1] - y)

    def centred(self, x: float, y: float) -> Camera:
        """Slide the picture so that the target appears here, in logical pixels."""
        return self._placed(self.scale, (x, y))

    def magnified(self, factor: float) -> Camera:
        """For the engine: return a snapshot of this view, with `factor` times the density."""
        self._check_fitted()
        return self._placed(self.scale * factor, (self.centre[0] * factor, self.centre[1] * factor))

    def billboard(self, sprite: Mesh) -> Mesh:
        """Turn a sprite to face the camera.

        It stays upright, so that it never leans into what is behind it, and is stretched to make
        up for being seen from above.
        """
        x, _, z = self.axes[2]
        return sprite.scaled(1, 1 / math.hypot(x, z), 1).turned(y=math.atan2(-x, -z))

    @property
    def axes(self) -> Array:
        """(3, 3): the unit vectors right, down and forward as rows, in world space."""
        return _axes(*Vector3(*self.target) - Vector3(*self.eye), self.roll)

    def to_view(self, world: Array) -> Array:
        """For the engine: take (3, n) world points to right, down and depth from the eye."""
        view: Array = self.axes @ (world - np.array(self.eye)[:, None])
        return view

    def to_screen(self, view: Array) -> tuple[Array, Array, Array]:
        """For the engine: take (3, n) view points to x, y and nearness, each (n,).

        Nearness grows toward the eye. Unlike depth, it changes linearly across a polygon's pixels.
        """
        self._check_fitted()
        right, down, depth = view
        nearness = 1 - depth / ORTHOGRAPHIC_FAR if self.orthographic else 1 / depth
        scale = self.scale if self.orthographic else self.scale * nearness
        return right * scale + self.centre[0], down * scale + self.centre[1], nearness

    def bounds(self, world: Array) -> Rect:
        """For the engine: return the rectangle round (3, n) points, with a pixel's margin."""
        x, y, _ = self.to_screen(self.to_view(world))
        left, top = math.floor(x.min()) - 1, math.floor(y.min()) - 1
        return Rect(left, top, math.ceil(x.max()) + 1 - left, math.ceil(y.max()) + 1 - top)

    def rays(self, x: Array, y: Array) -> tuple[Array, Array]:
        """For the engine: return the origins and directions of the rays through a grid of pixels.

        `x` is a row and `y` a column. The results are in world space, and broadcast to
        (3, rows, columns).
        """
        self._check_fitted()
        x, y = (x - self.centre[0]) / self.scale, (y - self.centre[1]) / self.scale
        right, down, forward, eye = np.array([*self.axes, self.eye])[..., None, None]
        aside = right * x + down * y
        return (eye + aside, forward) if self.orthographic else (eye, forward + aside)

    def _placed(self, scale: float, centre: Point) -> Camera:
        # Copied into tuples, the result can be compared and keeps its place if the eye moves.
        eye, target = _three_floats("eye", self.eye), _three_floats("target", self.target)
        return Camera(eye, target, scale, centre, self.roll, self.orthographic, self.fov)

    def _check_fitted(self) -> None:
        if self.scale == _FROM_FOV or self.centre is _MIDDLE:
            raise ValueError("the camera needs the screen's size: write camera.fitted(view.size)")


def _three_floats(name: str, position: Position) -> Vector:
    try:
        x, y, z = position
        return float(x), float(y), float(z)
    except (TypeError, ValueError):
        raise ValueError(f"a camera's {name} must be 3 numbers, such as (0, 2, 5)") from None


@lru_cache(maxsize=4)
def _axes(x: float, y: float, z: float, roll: float) -> Array:
    forward = Vector3(x, y, z).normalize()
    # A camera that looks straight up or down has no horizon to be level with, so X is its right.
    level = forward.cross((0, 1, 0)) or Vector3(1, 0, 0)
    right = level.normalize().rotate_rad(roll, forward)
    return np.array([right[:], forward.cross(right)[:], forward[:]])
