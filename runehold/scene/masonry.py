"""Worn stone and timber, made by the hundred in one batch."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from engine import Array, Mesh, rgb

# A box is its least x, y and z, and then its greatest.
Box = tuple[float, float, float, float, float, float]
# A face is the two axes that it lies along, and then the axis that it faces along.
Face = tuple[int, int, int]
TOP = 2, 0, 1
SOUTH = 0, 1, 2
EAST = 1, 2, 0
IN_VIEW = TOP, SOUTH, EAST  # the camera never turns, so it never sees the other three


def chances(random: Random, *shape: int) -> Array:
    """Return an array of this shape, evenly spread from -1 to 1."""
    numbers = np.frombuffer(random.randbytes(2 * math.prod(shape)), np.int16)
    return numbers.reshape(shape).astype(np.float32) / 32768


def mottle(points: Array, frequency: float, channels: int = 1) -> Array:
    """Return smooth noise within about ±1: (channels, n) values for (3, n) points."""
    first, second, third = np.sin(_waves(frequency, channels) @ points.astype(np.float32))
    noise: Array = (np.sin(2.4 * first + 1.7 * second) + first * third).mean(axis=1)
    return noise


@cache
def _waves(frequency: float, channels: int) -> Array:
    # The seed is an integer, because a float seeds `Random` differently on 32 and 64 bits.
    return chances(Random(round(100 * frequency)), 3, channels, 2, 3) * frequency


def blocks(
    boxes: Sequence[Box],
    colours: Sequence[str],
    *,
    bevel: float,
    wear: float,
    facets: int,
    faces: Sequence[Face] = IN_VIEW,
) -> Mesh:
    """Return bevelled boxes, each in one of the colours, bent out of true by up to `wear` units.

    Only these `faces` are made, each as `facets` by `facets` quads inside a ring of bevel quads.
    """
    bounds = np.array(boxes, np.float32)[:, None, None]
    middle = (bounds[..., 3:] + bounds[..., :3]) / 2
    half_size = (bounds[..., 3:] - bounds[..., :3]) / 2
    # A face is a grid on a smaller box, pushed outward by the bevel. The grid's outermost lines
    # are doubled, and the extra ones are pushed sideways too, which makes the sloping rim.
    lines = np.array([-1, *np.linspace(-1, 1, facets + 1), 1], np.float32)
    sideways = np.array([-1, *np.zeros(facets + 1), 1], np.float32)
    grids = []
    for face in faces:
        outward = _face_grid(sideways, face)
        outward /= np.linalg.norm(outward, axis=-1, keepdims=True)
        grids.append(middle + _face_grid(lines, face) * (half_size - bevel) + outward * bevel)
    grid = np.stack(grids, axis=1)  # (boxes, faces, rows, columns, 3)

    points = grid.reshape(-1, 3).T
    stains = 1 + 0.13 * mottle(points, 1.1) + 0.1 * mottle(points, 4.5)
    grid += wear * mottle(points, 6, channels=3).T.reshape(grid.shape)

    random = Random(len(boxes))
    palette = np.hstack([rgb(colour) for colour in colours])
    paint = palette[:, random.choices(range(len(colours)), k=len(boxes))]
    paint *= 1 + 0.12 * chances(random, len(boxes))
    stains = _quads(stains.reshape(*grid.shape[:-1], 1)).reshape(len(boxes), -1)
    return Mesh.of(_quads(grid)).painted((paint[..., None] * stains).reshape(3, -1))


def strokes(starts: Array, ends: Array, width: float) -> Mesh:
    """Return straight lines on the floor, between (n, 2) places."""
    along = ends - starts
    along = along * (width / 2 / np.linalg.norm(along, axis=1, keepdims=True))
    across = along[:, ::-1] * (-1, 1)
    starts, ends = starts - along / 2, ends + along / 2  # so that lines meet without a notch
    places = np.stack([starts + across, ends + across, ends - across, starts - across], axis=1)
    return Mesh.of(np.insert(places, 1, 0, axis=2))


def _face_grid(lines: Array, face: Face) -> Array:
    """Return (rows, columns, 3) points at these lines along a face's axes, and 1 along its own."""
    grid = np.ones((len(lines), len(lines), 3), np.float32)
    grid[..., face[0]] = lines[:, None]
    grid[..., face[1]] = lines
    return grid


def _quads(grids: Array) -> Array:
    """Return (quads, 4, n) corners from (..., rows, columns, n) grids."""
    low, high = slice(None, -1), slice(1, None)
    around = (low, low), (high, low), (high, high), (low, high)
    corners = np.stack([grids[..., row, column, :] for row, column in around], axis=-2)
    return corners.reshape(-1, 4, grids.shape[-1])
