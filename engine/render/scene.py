"""What a game hands the renderer each frame."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, NamedTuple, cast

import numpy as np
import pygame

from ..base.colour import Colour, Levels, is_colour, levels
from .camera import Camera
from .glow import Glow
from .lighting import DEFAULT_LIGHTING, Lighting
from .mesh import Mesh
from .scenery import Scenery
from .shadows import CastShadows

Gradient = Sequence[Colour]
"""Colours evenly spaced from the top of the screen to the bottom."""

DEFAULT_CAMERA = Camera((3, 3, 6))
_SEQUENCES = (list, tuple, pygame.Vector2, pygame.Vector3, pygame.Color, np.ndarray)


@dataclass(frozen=True)
class Scene:
    """One picture: `Scene(Camera((0, 2, 5)), background="#102030", meshes=[shapes.box(1, 1, 1)])`.

    Lists and vectors in it may be changed in place. It is read each time that it is drawn.
    """

    camera: Camera = DEFAULT_CAMERA  # by default it looks down at the origin from 7 units away
    lighting: Lighting = DEFAULT_LIGHTING  # soft daylight by default
    background: Colour | Gradient | Scenery | None = None  # with none, it draws over what is there
    meshes: Sequence[Mesh] = ()  # in any order
    glows: Sequence[Glow] = ()  # added over the meshes
    flash: float = 0.0  # how far the meshes and a gradient are faded to white, from 0 to 1
    states: Sequence[object] = ()  # one for each of the scenery's animations
    shadows: Sequence[Glow | CastShadows] = ()  # soft blots on the ground, or true shadows
    occluders: Mesh | None = None  # in place of the scenery's, when fewer will do for this frame


class Snapshot(NamedTuple):
    """A scene at one moment, with every argument in one form. Equal snapshots look the same."""

    camera: Camera  # in the surface's pixels
    flash: float
    states: object  # a copy to compare; the animations are given the scene's own
    scenery: Scenery | None
    gradient: tuple[Levels, ...]  # empty if there is scenery, or no background
    lighting: Lighting
    glows: tuple[Glow, ...]
    soft_shadows: tuple[Glow, ...]
    cast_shadows: tuple[CastShadows, ...]
    meshes: tuple[Mesh, ...]  # last, since they take the longest to compare
    occluders: Mesh | None

    @staticmethod
    def of(scene: Scene, size: tuple[int, int], density: float) -> Snapshot:
        """Copy whatever a game could go on to change, for a surface of this size in pixels."""
        if not isinstance(scene.camera, Camera) or not isinstance(scene.lighting, Lighting):
            raise TypeError("write Scene(Camera(eye), Lighting([lights]), background, [meshes])")
        scenery = scene.background if isinstance(scene.background, Scenery) else None
        if len(scene.states) > (len(scenery.animations) if scenery else 0):
            raise ValueError("a scene has more states than its Scenery has animations")
        shadows = _frozen(_tuple_of("shadows", scene.shadows, Glow, CastShadows))
        return Snapshot(
            scene.camera.fitted((size[0] / density, size[1] / density)).magnified(density),
            scene.flash,
            _frozen(scene.states),
            scenery,
            () if scenery else _gradient(scene.background),
            _frozen(scene.lighting),
            _frozen(_tuple_of("glows", scene.glows, Glow)),
            tuple(shadow for shadow in shadows if isinstance(shadow, Glow)),
            tuple(shadow for shadow in shadows if isinstance(shadow, CastShadows)),
            _tuple_of("meshes", scene.meshes, Mesh),
            (scene.occluders or scenery.occluders) if scenery else None,
        )


def _gradient(background: object) -> tuple[Levels, ...]:
    if background is None:
        return ()
    is_gradient = isinstance(background, list | tuple) and not is_colour(background)
    return tuple(map(levels, cast(Gradient, background if is_gradient else [background])))


def _tuple_of(name: str, items: object, *kinds: type) -> tuple[Any, ...]:
    """Return one of a scene's lists as a tuple. One item by itself will do for a list."""
    found = tuple(items) if isinstance(items, Iterable) else (items,)
    for item in found:
        if not isinstance(item, kinds):
            wanted = " or ".join(kind.__name__ for kind in kinds)
            raise TypeError(
                f"each of a scene's {name} must be a {wanted}, not {type(item).__name__}"
            )
    return found


def _frozen(value: Any) -> Any:
    """Return a value with every list, vector, colour and array in it copied into a tuple."""
    if isinstance(value, Mesh) or _is_hashable(value):
        return value
    if isinstance(value, _SEQUENCES):
        items = tuple(value)
        return items if _is_hashable(items) else tuple(map(_frozen, items))
    if is_dataclass(value) and not isinstance(value, type):
        names = [field.name for field in fields(value) if field.init]
        return replace(value, **{name: _frozen(getattr(value, name)) for name in names})
    return copy(value)


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True
