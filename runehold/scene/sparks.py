"""Things that give their own light: glows, and flat shapes for sprites."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame

from engine import Array, Glow, Mesh, rgb, shapes
from runehold.scene.camera import Vector


def light(position: Vector, radius: float, colour: str, strength: float, squash: float = 1) -> Glow:
    """Return a glow that nothing hides, which is the cheaper kind."""
    return Glow(position, radius, colour, strength, squash, on_top=True)


def luminous(mesh: Mesh, colour: str | Array = "#ffffff", opacity: float | Array = 1) -> Mesh:
    """Make a mesh give its own light and take none. Arrays have a column for each corner."""
    levels = rgb(colour) if isinstance(colour, str) else colour
    return mesh.painted("#000000", emissive=levels * opacity, opacity=opacity)


def facing_camera(flat: Mesh, nearer: float = 0) -> Mesh:
    """Tip a shape that lies on the floor up to face the camera, with its north at the top."""
    return flat.moved(y=nearer).turned(x=math.pi / 4, y=math.pi / 4)


@cache
def dot(radius: float, colour: str = "#ffffff", sides: int = 4, nearer: float = 0) -> Mesh:
    """Return a bright disc that faces the camera."""
    return luminous(facing_camera(shapes.disc(radius, sides), nearer), colour)


def halo(radii: Sequence[float], opacities: Sequence[float], colour: str, sides: int = 12) -> Mesh:
    """Return a soft disc or ring on the floor, with these opacities at these growing radii."""
    mesh = shapes.lathe([(radius, 0) for radius in reversed(radii)], sides)
    return luminous(mesh, colour, np.interp(np.hypot(*mesh.positions[::2]), radii, opacities))


def veil(colours: Array, opacities: Array) -> pygame.Surface:
    """Return a picture from (rows, columns) opacities, and colours that broadcast to (3, ...)."""
    red, green, blue = colours
    levels = 255 * np.stack(np.broadcast_arrays(blue, green, red, opacities), axis=2)
    return pygame.image.frombytes(levels.astype(np.uint8).tobytes(), opacities.shape[::-1], "BGRA")
