"""White shapes about the origin, ready to be painted and placed."""

from collections.abc import Sequence
from itertools import product

import numpy as np
import pygame

from ..base.arrays import Array
from ..base.colour import Colour
from .mesh import Mesh, join

# A cube's corners as signs, and its faces as corners.
_SIGNS = np.array(list(product((-1, 1), repeat=3)))
_FACES = np.array(
    [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]]
)


def box(width: float, height: float, depth: float) -> Mesh:
    return Mesh.of(_SIGNS[_FACES] * np.array([width, height, depth]) / 2)


def rounded_box(width: float, height: float, depth: float, radius: float) -> Mesh:
    """A box with bevelled edges, shaded as if they were round."""
    core = np.array([width, height, depth]) / 2 - radius
    # Each corner of the box splits into three points, one pushed out along each axis.
    normals = (_SIGNS[:, None] * np.eye(3)).reshape(24, 3)
    points = (_SIGNS * core).repeat(3, axis=0) + normals * radius
    faces = _FACES * 3 + np.arange(6)[:, None] // 2
    bevels = [
        [3 * low + u, 3 * (low | bit) + u, 3 * (low | bit) + v, 3 * low + v]
        for bit, u, v in ((4, 1, 2), (2, 0, 2), (1, 0, 1))
        for low in range(8)
        if not low & bit
    ]
    groups = np.concatenate([faces, bevels]), np.arange(24).reshape(8, 3)
    outward = [_wound_outward(points, group) for group in groups]
    return join(Mesh.of(points[group], normals[group]) for group in outward)


def _wound_outward(points: Array, polygons: Array) -> Array:
    a, b, c = points[polygons[:, :3]].swapaxes(0, 1)
    inward = (np.cross(b - a, c - a) * a).sum(axis=1) < 0
    return np.where(inward[:, None], polygons[:, ::-1], polygons)


def lathe(profile: Sequence[tuple[float, float]], sides: int, *, smooth: bool = True) -> Mesh:
    """The surface swept about Y by (radius, y) points that climb its outside, or go inward."""
    radii, heights = np.array(profile, float).T
    around = _circle(sides)
    grid = radii[:, None, None] * around + heights[:, None, None] * (0, 1, 0)
    quads = _quads(grid[:-1], grid[1:])
    if not smooth:
        return Mesh.of(quads)
    normals = np.diff(heights)[:, None, None] * around - np.diff(radii)[:, None, None] * (0, 1, 0)
    return Mesh.of(quads, _quads(normals, normals))


def _circle(sides: int) -> Array:
    angles = np.arange(sides) * 2 * np.pi / sides
    return np.stack([np.sin(angles), np.zeros(sides), np.cos(angles)], axis=1)


def _quads(lower: Array, upper: Array) -> Array:
    corners = [lower, np.roll(lower, -1, axis=1), np.roll(upper, -1, axis=1), upper]
    return np.stack(corners, axis=2).reshape(-1, 4, 3)


def disc(radius: float, sides: int = 32) -> Mesh:
    """One polygon, facing up."""
    return Mesh.of(radius * _circle(sides)[None])


def cylinder(
    radius: float, height: float, sides: int = 32, *, top: float | None = None, smooth: bool = True
) -> Mesh:
    """Standing along Y, with both caps. A `top` radius tapers it; 0 makes a cone."""
    top = radius if top is None else top
    wall = lathe([(radius, -height / 2), (top, height / 2)], sides, smooth=smooth)
    bottom = disc(radius, sides).turned(z=np.pi).moved(y=-height / 2)
    return join([wall, bottom, disc(top, sides).moved(y=height / 2)])


def soft_shadow(radius: float, opacity: float, colour: Colour = "#000000", sides: int = 16) -> Mesh:
    """A blot lying on the ground, fading to nothing at its rim. Scale it for an oval."""
    radii, strengths = np.array([0.4, 0.8, 1]) * radius, np.array([1, 0.2, 0]) * opacity
    blot = join([lathe([(r, 0) for r in radii[::-1]], sides), disc(radii[0], sides)])
    distance = np.hypot(blot.positions[0], blot.positions[2])
    return blot.painted(colour, opacity=np.interp(distance, radii, strengths))


def sprite(picture: pygame.Surface, texel: float) -> Mesh:
    """Pixel art standing on the origin and facing +Z, `texel` units to each of its pixels.

    Each rectangle of one colour becomes a quad, so sprites are lit and hidden like any other
    mesh. `Camera.billboard` turns one to the viewer.
    """
    width, height = picture.size
    texels = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(-1, 4)
    changes = np.count_nonzero(np.diff(texels, axis=0, prepend=0), axis=1) > 0
    changes[::width] = True
    starts = np.flatnonzero(changes)
    lengths = np.diff(starts, append=len(texels))
    inked = texels[starts, 3] > 127
    starts, lengths = starts[inked], lengths[inked]
    row, left = np.divmod(starts, width)
    # Sorted like this, a stretch that repeats the one above it comes straight after that one.
    stretches = np.array([row, left, lengths, *texels[starts, :3].T])
    stretches = stretches[:, np.lexsort(stretches)]
    steps = np.diff(stretches, prepend=-1)
    firsts = np.flatnonzero((steps[0] != 1) | steps[1:].any(axis=0))
    row, left, lengths, *colour = stretches[:, firsts]
    left, top = left - width / 2, height - row
    bottom = top - np.diff(firsts, append=len(starts))
    x = np.stack([left, left + lengths, left + lengths, left], axis=1)
    y = np.stack([bottom, bottom, top, top], axis=1)
    quads = np.stack([x, y, np.zeros_like(x)], axis=2) * texel
    return Mesh.of(quads).painted(np.array(colour).repeat(4, axis=1) / 255)
