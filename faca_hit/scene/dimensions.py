"""The size of the log and its base, and where they are seen from. Lengths are in world units."""

import math

import numpy as np

from engine import Array, Camera

RADIUS = 1.65
TOP = 2.1
BOTTOM = -2.1
BEVEL = 0.07  # round the sawn end
RINGS = (-1.38, 0.0, 1.38)  # the heights of the three raised rings
BASE_RADIUS = 2.25
FLOOR = -2.36  # the height of the base's underside
EYE = (0.0, 2.8, 5.8)
HORIZON = math.degrees(math.acos(RADIUS / EYE[2]))  # degrees from the front: the log's outline


def on_log(angles: Array, heights: Array, radii: Array | float = RADIUS) -> Array:
    """Return (..., 3) points for angles in degrees to the right of the front. All broadcast."""
    radians = np.radians(angles)
    x, y, z = np.broadcast_arrays(radii * np.sin(radians), heights, radii * np.cos(radians))
    return np.stack([x, y, z], axis=-1)


def on_screen(
    camera: Camera, angles: Array, heights: Array, radii: Array | float = RADIUS
) -> Array:
    """Return (..., 2) pixels for the points of `on_log`. `angles` and `heights` have one shape."""
    radians = np.radians(angles)
    points = np.array([radii * np.sin(radians), heights, radii * np.cos(radians)])
    x, y, _ = camera.to_screen(camera.to_view(points.reshape(3, -1)))
    return np.array([x, y]).T.reshape(*angles.shape, 2)
