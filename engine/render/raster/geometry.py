"""Clip polygons to the near plane, drop those that cannot show, and put the rest in order."""

import numpy as np

from ...base.arrays import Array, Records, following, offsets
from ..camera import NEAR, Camera
from ..mesh import OCCLUDES, OPACITY
from .faces import TEXTURE_NUMBER, Faces

MIN_AREA = 1e-7  # square pixels; less is the rounding error of a polygon seen edge on


def clip_near(faces: Faces) -> Faces:
    """Cut away whatever is behind the near plane, where perspective would divide by zero."""
    is_in_front = faces.points[2] >= NEAR
    if is_in_front.all():
        return faces
    all_in_front, all_behind = _true_of_every_corner(faces.sizes, is_in_front, ~is_in_front)
    crossing = faces.take((~all_in_front & ~all_behind).nonzero()[0])
    whole = faces.take(all_in_front.nonzero()[0])
    return Faces.join([whole, crossing.clipped(crossing.points[2] - NEAR)])


def cull_and_sort(faces: Faces, camera: Camera, size: tuple[int, int]) -> tuple[Faces, Array, int]:
    """Return the polygons that may show, their areas in pixels, and how many of them are solid.

    The solid ones come first, then the blended ones from far to near.
    """
    areas = visible_areas(faces, camera, size)
    shows = areas > MIN_AREA
    covers = (faces.attributes[OPACITY] >= 1) | (faces.attributes[OCCLUDES] >= 1)
    if faces.has_textures:
        covers |= faces.attributes[TEXTURE_NUMBER] > 0
    if covers.all():
        order = solid = shows.nonzero()[0]
    else:
        (is_solid,) = _true_of_every_corner(faces.sizes, covers)
        solid, blended = (shows & is_solid).nonzero()[0], (shows & ~is_solid).nonzero()[0]
        depths = faces.points[2, offsets(faces.sizes)[blended]]
        order = np.concatenate([solid, blended[np.lexsort([faces.source[blended], -depths])]])
    return faces.take(order), areas[order], len(solid)


def visible_areas(faces: Faces, camera: Camera, size: tuple[int, int]) -> Array:
    """Return each polygon's area in pixels: negative if it faces away, and 0 if off the screen."""
    x, y, _ = camera.to_screen(faces.points)
    # The shoelace formula. With y running down, it is positive for anticlockwise corners.
    next_x, next_y = Records(x, y).take(following(faces.sizes))
    areas: Array = np.add.reduceat((x + next_x) * (y - next_y), offsets(faces.sizes)) / 2
    beyond_a_side = _true_of_every_corner(faces.sizes, x < 0, x > size[0], y < 0, y > size[1])
    areas[np.logical_or.reduce(beyond_a_side)] = 0
    return areas


def _true_of_every_corner(sizes: Array, *conditions: Array) -> Array:
    """Return (conditions, polygons) booleans, from up to four conditions on each corner."""
    # With a corner's booleans in the bytes of one integer, a single reduction does them all.
    flags = np.empty((len(conditions[0]), 4), bool)
    for column, condition in enumerate(conditions):
        flags[:, column] = condition
    common = np.bitwise_and.reduceat(flags.view(np.uint32), offsets(sizes))
    return common.view(bool).T[: len(conditions)]
