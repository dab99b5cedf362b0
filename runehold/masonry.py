"""Worn stone and timber, made by the hundred in one batch."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.base.arrays import Array
from engine.base.colour import Colour, rgb
from engine.render import Mesh

# A box as its least x, y and z, and then its greatest.
Box = tuple[float, float, float, float, float, float]
Face = tuple[int, int, int]  # its own two axes, and then its normal's
TOP, SOUTH, EAST = (2, 0, 1), (0, 1, 2), (1, 2, 0)
IN_VIEW = TOP, SOUTH, EAST  # the camera never turns, so it never sees the other three


def chances(random: Random, *shape: int) -> Array:
    """Evenly spread from -1 to 1."""
    numbers = np.frombuffer(random.randbytes(2 * int(np.prod(shape))), np.int16)
    return numbers.reshape(shape).astype(np.float32) / 32768


def mottle(points: Array, frequency: float, channels: int = 1) -> Array:
    """Smooth noise within about ±1: (channels, n) values for (3, n) points."""
    waves = chances(Random(frequency), 3, channels, 2, 3) * frequency
    first, second, third = np.sin(waves @ points.astype(np.float32))
    noise: Array = (np.sin(2.4 * first + 1.7 * second) + first * third).mean(axis=1)
    return noise


def blocks(
    boxes: Sequence[Box],
    colours: Sequence[Colour],
    *,
    bevel: float,
    wear: float,
    facets: int,
    faces: Sequence[Face] = IN_VIEW,
) -> Mesh:
    """Bevelled boxes, each in one of the colours, bent out of true by up to `wear`."""
    random, bounds = Random(len(boxes)), np.array(boxes, np.float32)[:, None, None]
    middle, half = (bounds[..., 3:] + bounds[..., :3]) / 2, (bounds[..., 3:] - bounds[..., :3]) / 2
    # A face is a grid on a smaller box, pushed outward. Its rim goes sideways too: the bevel.
    ticks = np.pad(np.linspace(-1, 1, facets + 1), 1, "edge")
    rim = np.pad(np.zeros(facets + 1), 1, constant_values=(-1, 1))
    quads = []
    for axes in faces:
        core, outward = (
            np.stack(np.broadcast_arrays(t[:, None], t, 1), axis=-1)[..., np.argsort(axes)]
            for t in (ticks, rim)
        )
        outward /= np.linalg.norm(outward, axis=-1, keepdims=True)
        grid = middle + core * (half - bevel) + outward * bevel
        quads.append(
            _cells(grid + wear * mottle(grid.reshape(-1, 3).T, 6, 3).T.reshape(grid.shape))
        )
    mesh = Mesh.of(np.concatenate(quads, axis=1).reshape(-1, 4, 3))

    paint = np.hstack([rgb(colour) for colour in random.choices(colours, k=len(boxes))])
    paint = (paint * (1 + 0.12 * chances(random, len(boxes)))).astype(np.float32)
    stains = 1 + 0.13 * mottle(mesh.positions, 1.1) + 0.1 * mottle(mesh.positions, 4.5)
    return mesh.painted(paint.repeat(stains.size // len(boxes), axis=1) * stains)


def strokes(starts: Array, ends: Array, width: float) -> Mesh:
    """Straight lines on the floor, between (n, 2) places."""
    along = ends - starts
    along = along * (width / 2 / np.linalg.norm(along, axis=1, keepdims=True))
    across, starts, ends = along[:, ::-1] * (-1, 1), starts - along / 2, ends + along / 2
    places = np.stack([starts + across, ends + across, ends - across, starts - across], axis=1)
    return Mesh.of(np.insert(places, 1, 0, axis=2))


def _cells(grids: Array) -> Array:
    """(n, cells, 4, 3) quads from (n, rows, columns, 3) points."""
    corners = [grids[:, :-1, :-1], grids[:, 1:, :-1], grids[:, 1:, 1:], grids[:, :-1, 1:]]
    return np.stack(corners, axis=3).reshape(len(grids), -1, 4, 3)
