"""Lights and fog, worked out at corners. Positions and normals are (3, n) in world space."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from ..base.arrays import Array, clamp
from ..base.colour import Colour, rgb
from .mesh import COLOUR, EMISSIVE, NORMAL, OPACITY, POSITION, SHINE, Vector


class Light(Protocol):
    def falling_on(self, positions: Array, normals: Array) -> Array:
        """The red, green and blue that reach each corner."""


@dataclass(frozen=True)
class Ambient:
    colour: Colour
    strength: float = 1.0

    def falling_on(self, positions: Array, normals: Array) -> Array:
        return rgb(self.colour) * self.strength


@dataclass(frozen=True)
class Hemisphere:
    sky: Colour
    ground: Colour
    strength: float = 1.0

    def falling_on(self, positions: Array, normals: Array) -> Array:
        level, upward = self._parts
        light: Array = level + upward * normals[1]
        return light

    @cached_property
    def _parts(self) -> tuple[Array, Array]:
        sky, ground = rgb(self.sky) * self.strength / 2, rgb(self.ground) * self.strength / 2
        return sky + ground, sky - ground


@dataclass(frozen=True)
class Directional:
    source: Vector  # the direction that the light comes from
    colour: Colour
    strength: float = 1.0

    def falling_on(self, positions: Array, normals: Array) -> Array:
        light: Array = rgb(self.colour) * self.strength * _facing(self._direction, normals)
        return light

    def glint(self, normals: Array, to_eye: Array) -> Array:
        """The highlight on a shiny surface, brightest where it mirrors this light."""
        halfway = _unit(self._direction + to_eye).astype(np.float32)
        sharp = np.square(np.square(np.square(np.square(_facing(halfway, normals)))))
        light: Array = rgb(self.colour) * self.strength * sharp
        return light

    @cached_property
    def _direction(self) -> Array:
        return _unit(np.array(self.source, np.float32))


@dataclass(frozen=True)
class PointLight:
    position: Vector
    colour: Colour
    strength: float
    reach: float  # it fades smoothly to nothing at this distance

    def falling_on(self, positions: Array, normals: Array) -> Array:
        to_light = np.array(self.position, np.float32)[:, None] - positions
        distance = _length(to_light)
        facing = np.maximum((to_light * normals).sum(axis=0) / distance, 0)
        falloff = np.square(np.maximum(1 - distance / self.reach, 0))
        light: Array = rgb(self.colour) * self.strength * (facing * falloff)
        return light


@dataclass(frozen=True)
class Fog:
    """None at depth `start` from the eye, and total at `end`."""

    colour: Colour
    start: float
    end: float


@dataclass(frozen=True)
class Lighting:
    lights: tuple[Light, ...]
    fog: Fog | None = None

    def shade(self, corners: Array, depth: Array, to_eye: Array) -> Array:
        """(4, n) red, green, blue and opacity from 0 to 1, the colour already times opacity."""
        normals = corners[NORMAL] * (1 / _length(corners[NORMAL]))
        channels = np.zeros((4, len(depth)), np.float32)
        colour, opacity = channels[:3], channels[3]
        opacity += corners[OPACITY]
        for light in self.lights:
            colour += light.falling_on(corners[POSITION], normals)
        colour *= corners[COLOUR]
        if corners[SHINE].any():
            for light in self.lights:
                if isinstance(light, Directional):
                    colour += light.glint(normals, to_eye) * corners[SHINE]
        colour *= opacity
        colour += corners[EMISSIVE]
        clamp(channels, 0, 1)
        if fog := self.fog:
            thickness = clamp((depth - fog.start) / (fog.end - fog.start), 0, 1)
            colour += (rgb(fog.colour) * opacity - colour) * thickness.astype(np.float32)
        return channels


def _facing(direction: Array, normals: Array) -> Array:
    """How squarely each normal faces that way, or 0 if it faces away."""
    cosine = direction @ normals
    facing: Array = (cosine + np.abs(cosine)) * 0.5  # `maximum` branches, and so is slower
    return facing


def _length(vectors: Array) -> Array:
    """Never quite 0, so that it is safe to divide by."""
    length: Array = np.sqrt((vectors * vectors).sum(axis=0)) + 1e-20
    return length


def _unit(vectors: Array) -> Array:
    unit: Array = vectors / _length(vectors)
    return unit
