"""Lights and fog. Positions and unit normals are (3, corners) arrays in world space."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from ..base.arrays import Array, clip_in_place
from ..base.colour import Colour, rgb
from .camera import Position

HIGHLIGHT_SQUARINGS = 4  # a specular exponent of 16


class Light(Protocol):
    """Any source of light. Lights add up, and 1 in all shows a surface in its own colour."""

    def falling_on(self, positions: Array, normals: Array) -> Array:
        """Return the red, green and blue that reach each corner, as (3, corners) or (3, 1)."""


@dataclass(frozen=True)
class Ambient:
    """Light that reaches every surface equally."""

    colour: Colour = "#ffffff"
    strength: float = 1.0  # multiplies the colour

    def falling_on(self, positions: Array, normals: Array) -> Array:
        """For the engine: the same light for every corner."""
        return rgb(self.colour) * self.strength


@dataclass(frozen=True)
class Hemisphere:
    """Soft light: the sky's on what faces up, and the ground's on what faces down."""

    sky: Colour = "#eef3ff"
    ground: Colour = "#8c8496"
    strength: float = 1.0  # multiplies both colours

    def falling_on(self, positions: Array, normals: Array) -> Array:
        """For the engine: a mix of the two colours, by how far each normal points up."""
        sky, ground = rgb(self.sky) * (self.strength / 2), rgb(self.ground) * (self.strength / 2)
        light: Array = (sky + ground) + (sky - ground) * normals[1]
        return light


@dataclass(frozen=True)
class Directional:
    """Light from far away, like the sun's. It makes highlights, and can cast shadows."""

    source: Position = (0.5, 1.0, 0.7)  # the direction that it comes from
    colour: Colour = "#ffffff"
    strength: float = 1.0  # multiplies the colour

    def __post_init__(self) -> None:
        _check_position(self, "source", self.source)

    def falling_on(self, positions: Array, normals: Array) -> Array:
        """For the engine: the light on each corner, by how squarely it faces the source."""
        light: Array = rgb(self.colour) * self.strength * _facing(self.direction, normals)
        return light

    def highlight(self, normals: Array, to_eye: Array) -> Array:
        """For the engine: the Blinn-Phong highlight, brightest where a corner mirrors this."""
        sharp = _facing(normalised(self.direction + to_eye).astype(np.float32), normals)
        for _ in range(HIGHLIGHT_SQUARINGS):
            sharp *= sharp
        light: Array = rgb(self.colour) * self.strength * sharp
        return light

    @property
    def direction(self) -> Array:
        """(3,): the unit vector toward the light."""
        x, y, z = self.source
        length = (x * x + y * y + z * z) ** 0.5 or 1
        return np.array([x / length, y / length, z / length], np.float32)


@dataclass(frozen=True)
class PointLight:
    """Light from a lamp. Large polygons near it are sliced up to show it, which takes time."""

    position: Position
    colour: Colour = "#ffffff"
    strength: float = 1.0  # multiplies the colour
    reach: float = 10.0  # units, at which it has faded smoothly to nothing

    def __post_init__(self) -> None:
        _check_position(self, "position", self.position)

    def falling_on(self, positions: Array, normals: Array) -> Array:
        """For the engine: the light on each corner, by its distance and angle to the lamp."""
        to_light = np.array(self.position, np.float32)[:, None] - positions
        distance = _length(to_light)
        facing = np.maximum((to_light * normals).sum(axis=0) / distance, 0)
        falloff = np.square(np.maximum(1 - distance / max(self.reach, 1e-9), 0))
        light: Array = rgb(self.colour) * self.strength * (facing * falloff)
        return light


@dataclass(frozen=True)
class Fog:
    """A colour that distant surfaces fade into. Give the background the same at the horizon."""

    colour: Colour = "#ffffff"
    start: float = 10.0  # the depth from the eye at which it begins, in units
    end: float = 60.0  # the depth at which nothing else shows

    def __post_init__(self) -> None:
        if not self.start < self.end:
            raise ValueError(f"fog must start before it ends, not at {self.start} and {self.end}")

    def thickness(self, depth: Array) -> Array:
        """For the engine: how much of the fog's colour shows at each depth, from 0 to 1."""
        return clip_in_place((depth - self.start) / (self.end - self.start), 0, 1)


def _check_position(light: object, name: str, position: Position) -> None:
    """`Ambient` takes its colour first, so it is natural to try that with the other lights."""
    is_three = isinstance(position, Sized) and len(position) == 3
    if isinstance(position, str) or not is_three:
        raise TypeError(
            f"a light's {name} comes first, and is three numbers, not {position!r}: "
            f'write {type(light).__name__}((1, 2, 1), "white")'
        )


DAYLIGHT = (Hemisphere(strength=0.62), Directional(colour="#fff4e0", strength=0.55))


@dataclass(frozen=True)
class Lighting:
    """A scene's lights and fog. `Lighting()` is soft daylight."""

    lights: Sequence[Light] = DAYLIGHT  # a list or a tuple
    fog: Fog | None = None  # none by default
    # Whether large polygons are sliced up wherever fog, gradients or point lights would be wrong
    # if worked out only at their corners. A scene of small polygons is a little quicker without.
    subdivide: bool = True

    def __post_init__(self) -> None:
        if hasattr(self.lights, "falling_on"):
            object.__setattr__(self, "lights", (self.lights,))
        are_lights = all(hasattr(light, "falling_on") for light in self.lights)
        if not are_lights or not isinstance(self.fog, Fog | None):
            raise TypeError("write Lighting([Ambient(), Directional()], fog=Fog())")

    @cached_property
    def point_lights(self) -> tuple[PointLight, ...]:
        """For the engine: the lights whose effect varies across a flat polygon."""
        return tuple(light for light in self.lights if isinstance(light, PointLight))

    def distant_light(self, positions: Array, normals: Array) -> Array:
        """For the engine: the (3, corners) light from everything but the point lights."""
        total = np.zeros(normals.shape, np.float32)
        for light in self.lights:
            if not isinstance(light, PointLight):
                total += light.falling_on(positions, normals)
        return total

    def highlights(self, normals: Array, to_eye: Array) -> Array:
        """For the engine: the (3, corners) highlights that a fully shiny surface would show."""
        total = np.zeros(normals.shape, np.float32)
        for light in self.lights:
            if isinstance(light, Directional):
                total += light.highlight(normals, to_eye)
        return total


DEFAULT_LIGHTING = Lighting()


def normalised(vectors: Array) -> Array:
    """Return (3, ...) vectors at length 1, or 0 where they had no length."""
    unit: Array = vectors * (1 / _length(vectors))
    return unit


def _length(vectors: Array) -> Array:
    """Never quite 0, so that it is safe to divide by."""
    length: Array = np.sqrt((vectors * vectors).sum(axis=0)) + 1e-20
    return length


def _facing(direction: Array, normals: Array) -> Array:
    """Return the cosine between a direction and each normal, or 0 where it faces away."""
    cosine = direction @ normals
    facing: Array = (cosine + np.abs(cosine)) * 0.5  # `maximum` branches, and so is slower
    return facing
