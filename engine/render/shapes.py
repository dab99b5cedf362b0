"""White shapes centred on the origin, ready to be painted, textured and placed.

Width is along X, height along Y and depth along Z.
"""

from collections.abc import Sequence
from itertools import combinations, product
from os import PathLike

import numpy as np
import pygame

from ..base.arrays import Array
from ..base.colour import Colour
from .mesh import Mesh, join
from .texture import read_picture

# A box's corners, as the signs of their x, y and z.
#
#        2 ─────── 6          Y
#       ╱│        ╱│          │
#      3 ─────── 7 │          └── X
#      │ 0 ──────│ 4         ╱
#      │╱        │╱         Z
#      1 ─────── 5
_CORNERS = np.array(list(product((-1, 1), repeat=3)))
_FACES = np.array(
    [
        [0, 1, 3, 2],  # left
        [4, 6, 7, 5],  # right
        [0, 4, 5, 1],  # bottom
        [2, 3, 7, 6],  # top
        [0, 2, 6, 4],  # back
        [1, 5, 7, 3],  # front
    ]
)
_FACE_AXES = np.array([0, 0, 1, 1, 2, 2])  # the axis along which each face looks
# For each face, the directions in which a picture on it runs right and down.
_PICTURE_AXES = np.array(
    [
        [(0, 0, 1), (0, -1, 0)],
        [(0, 0, -1), (0, -1, 0)],
        [(1, 0, 0), (0, 0, -1)],
        [(1, 0, 0), (0, 0, 1)],
        [(-1, 0, 0), (0, -1, 0)],
        [(1, 0, 0), (0, -1, 0)],
    ]
)
_TOP = 3  # its place among the faces
_UP = np.array([0, 1, 0])

# How a soft shadow fades: shares of its radius, and the share of its opacity at each.
_SHADOW_RADII = np.array([0.4, 0.8, 1])
_SHADOW_STRENGTHS = np.array([1, 0.2, 0])
_LEAST_SPRITE_ALPHA = 128  # of 255; a fainter pixel is left out


def plane(width: float = 10, depth: float | None = None) -> Mesh:
    """One rectangle facing up, for a ground of any size. With no `depth`, it is square.

    A texture has its top toward -Z.
    """
    return _box_faces(_FACES[[_TOP]], (width, 0, width if depth is None else depth))


def box(width: float = 1, height: float | None = None, depth: float | None = None) -> Mesh:
    """Six rectangles, each of which shows the whole of a texture. A side not given is `width`."""
    size = width, width if height is None else height, width if depth is None else depth
    return _box_faces(_FACES, size)


def rounded_box(width: float, height: float, depth: float, radius: float) -> Mesh:
    """A box with bevelled edges, shaded as if they were rounded to this radius.

    Each corner of an inner box is pushed out by `radius` along X, along Y and along Z, to make
    three points whose normals point those ways. Seen from the front:

                y ───────── y          The points make 6 faces,
              ╱ │   bevel   │ ╲        12 bevels along the edges
            x ─ z ───────── z ─ x      and 8 triangles at the corners.
            │   │   face    │   │
    """
    size = np.array([width, height, depth])
    # Point number 3 × corner + axis is that corner, pushed out along that axis.
    normals = (_CORNERS[:, None] * np.eye(3)).reshape(24, 3)
    points = (_CORNERS * (size / 2 - radius)).repeat(3, axis=0) + normals * radius
    faces = 3 * _FACES + _FACE_AXES[:, None]
    bevels = [
        [3 * start + one, 3 * end + one, 3 * end + other, 3 * start + other]
        for along, (one, other) in enumerate([(1, 2), (0, 2), (0, 1)])
        for start, end in combinations(range(8), 2)
        if np.flatnonzero(_CORNERS[start] != _CORNERS[end]).tolist() == [along]
    ]
    quads = _wound_outward(points, np.concatenate([faces, bevels]))
    triangles = _wound_outward(points, np.arange(24).reshape(8, 3))
    return join(
        Mesh.of(points[group], normals[group], _box_uv(points[group] / size, normals[group]))
        for group in (quads, triangles)
    )


def disc(radius: float = 0.5, sides: int = 32) -> Mesh:
    """One polygon facing up, which shows the circle inscribed in a texture."""
    rim = _circle(sides)
    return Mesh.of(radius * rim[None], uv=0.5 + rim[:, [0, 2]] / 2)


def lathe(profile: Sequence[tuple[float, float]], sides: int = 32, *, smooth: bool = True) -> Mesh:
    """The surface that a profile of (radius, y) points sweeps out about the Y axis.

    List the points from the bottom to the top, or from the rim inward for a surface facing up:

            3 ── 2
            ┊     ╲        [(0, 0), (2, 1), (1, 2), (0, 2)] is a cut gem.
            ┊     1
            0 ───╯

    `smooth` rounds the shading about the axis; creases along the profile stay sharp. A texture
    wraps once round, with its top at the last point.
    """
    radii, heights = np.array(profile, float).T
    rises, widenings = np.diff(heights), np.diff(radii)
    rings = _rings(radii, heights, sides)
    quads = _quads(rings[:-1], rings[1:])
    uv = _wrapped_uv(np.hypot(rises, widenings), sides)
    if not smooth:
        return Mesh.of(quads, uv=uv)
    normals = _rings(rises, -widenings, sides)  # each step of the profile, turned by a right angle
    return Mesh.of(quads, _quads(normals, normals), uv)


def sphere(radius: float = 0.5, sides: int = 24) -> Mesh:
    """A smooth ball, `sides` polygons round and half as many high. A texture is a world map."""
    bands = max(sides // 2, 2)
    latitudes = np.linspace(-np.pi / 2, np.pi / 2, bands + 1)
    rings = _rings(np.cos(latitudes), np.sin(latitudes), sides)
    quads = _quads(rings[:-1], rings[1:])
    return Mesh.of(quads * radius, quads, _wrapped_uv(np.ones(bands), sides))


def cylinder(
    radius: float = 0.5,
    height: float = 1,
    sides: int = 32,
    *,
    top: float | None = None,
    smooth: bool = True,
) -> Mesh:
    """Standing along Y, with both caps. A `top` radius tapers it."""
    top = radius if top is None else top
    wall = lathe([(radius, -height / 2), (top, height / 2)], sides, smooth=smooth)
    bottom = disc(radius, sides).turned(z=np.pi).moved(y=-height / 2)
    return join([wall, bottom, disc(top, sides).moved(y=height / 2)])


def cone(radius: float = 0.5, height: float = 1, sides: int = 32, *, smooth: bool = True) -> Mesh:
    """Standing along Y, with its tip up. Four sides that are not `smooth` make a pyramid."""
    return cylinder(radius, height, sides, top=0, smooth=smooth)


def soft_shadow(radius: float, opacity: float, colour: Colour = "#000000", sides: int = 16) -> Mesh:
    """A round shadow lying on the ground, which fades out at its rim. Scale it for an oval."""
    radii = _SHADOW_RADII * radius
    shadow = join([lathe([(each, 0) for each in radii[::-1]], sides), disc(radii[0], sides)])
    distances = np.hypot(shadow.positions[0], shadow.positions[2])
    return shadow.painted(colour, opacity=np.interp(distances, radii, _SHADOW_STRENGTHS * opacity))


def sprite(picture: str | PathLike[str] | pygame.Surface, texel: float) -> Mesh:
    """Pixel art standing on the origin and facing +Z, `texel` units to each of its pixels.

    `picture` is a file's path or a surface. Each rectangle of one colour becomes a quad, so a
    sprite has a true outline and is lit and hidden like any other mesh. `Camera.billboard` turns it
    to the viewer.
    """
    if not isinstance(picture, pygame.Surface):
        picture = read_picture(picture)
    row, column, width, height, *colour = _rectangles(picture)
    left, top = column - picture.width / 2, picture.height - row
    right, bottom = left + width, top - height
    x = np.stack([left, right, right, left], axis=1)
    y = np.stack([bottom, bottom, top, top], axis=1)
    quads = np.stack([x, y, np.zeros_like(x)], axis=2) * texel
    return Mesh.of(quads).painted(np.array(colour).repeat(4, axis=1) / 255)


def _box_faces(faces: Array, size: tuple[float, float, float]) -> Mesh:
    unit = _CORNERS[faces] / 2
    return Mesh.of(unit * size, uv=_box_uv(unit, unit))


def _box_uv(points: Array, normals: Array) -> Array:
    """Project a unit box's (n, corners, 3) points onto the face that each polygon looks toward."""
    face_normals = _CORNERS[_FACES].mean(axis=1)
    faces = (normals.sum(axis=1) @ face_normals.T).argmax(axis=1)
    uv: Array = 0.5 + points @ _PICTURE_AXES[faces].swapaxes(1, 2)
    return uv


def _wound_outward(points: Array, polygons: Array) -> Array:
    """Reverse those of the (n, corners) polygons that face the origin."""
    a, b, c = points[polygons[:, :3]].swapaxes(0, 1)
    faces_inward = (np.cross(b - a, c - a) * a).sum(axis=1) < 0
    return np.where(faces_inward[:, None], polygons[:, ::-1], polygons)


def _circle(sides: int) -> Array:
    """Return (sides, 3) points on the unit circle, from +Z, anticlockwise seen from above."""
    if sides < 3:
        raise ValueError(f"a round shape needs 3 sides or more, not {sides}")
    angles = np.arange(sides) * 2 * np.pi / sides
    return np.stack([np.sin(angles), np.zeros(sides), np.cos(angles)], axis=1)


def _rings(radii: Array, heights: Array, sides: int) -> Array:
    """Return (rings, sides + 1, 3) points on circles about Y. Each ring ends where it began."""
    closed = _circle(sides)[[*range(sides), 0]]
    rings: Array = radii[:, None, None] * closed + heights[:, None, None] * _UP
    return rings


def _quads(lower: Array, upper: Array) -> Array:
    """Join each (sides + 1, k) ring to the one above it, as (quads, 4, k)."""
    corners = [lower[:, :-1], lower[:, 1:], upper[:, 1:], upper[:, :-1]]
    return np.stack(corners, axis=2).reshape(-1, 4, lower.shape[2])


def _wrapped_uv(band_widths: Array, sides: int) -> Array:
    """Return texture coordinates for bands of quads of these widths, from the bottom up."""
    climbed = np.cumsum([0, *band_widths]) / (band_widths.sum() or 1)
    rings = np.stack(np.meshgrid(np.linspace(0, 1, sides + 1), 1 - climbed), axis=2)
    return _quads(rings[:-1], rings[1:])


def _rectangles(picture: pygame.Surface) -> list[Array]:
    """Cover a picture's opaque pixels with rectangles of one colour.

    Returns their rows, columns, widths, heights, reds, greens and blues, each (rectangles,).
    """
    pixels = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(-1, 4)
    # First find the runs of one colour along each row.
    starts_run = np.count_nonzero(np.diff(pixels, axis=0, prepend=0), axis=1) > 0
    starts_run[:: picture.width] = True
    starts = np.flatnonzero(starts_run)
    widths = np.diff(starts, append=len(pixels))
    is_opaque = pixels[starts, 3] >= _LEAST_SPRITE_ALPHA
    starts, widths = starts[is_opaque], widths[is_opaque]
    runs = np.array([*np.divmod(starts, picture.width), widths, *pixels[starts, :3].T])
    # Sorted with the row as the last key, a run that repeats the one above it comes right after
    # that one, and the two can be merged.
    runs = runs[:, np.lexsort(runs)]
    steps = np.diff(runs, prepend=-1)
    firsts = np.flatnonzero((steps[0] != 1) | steps[1:].any(axis=0))
    rows, columns, widths, *colours = runs[:, firsts]
    return [rows, columns, widths, np.diff(firsts, append=len(starts)), *colours]
