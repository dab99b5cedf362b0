"""Drop the polygons that cannot show, and put the rest in the order in which they are drawn."""

import numpy as np

from ...base.arrays import Array, Records, following, offsets
from ..camera import NEAR, Camera
from ..mesh import OCCLUDES, OPACITY
from .faces import TEXTURE_NUMBER, Faces, true_of_every_corner

MIN_AREA = 1e-7  # square pixels; less is the rounding error of a polygon seen edge on


def clip_near(faces: Faces) -> Faces:
    """Cut away whatever is behind the near plane, where perspective would divide by zero."""
    return faces.clipped(faces.points[2] - NEAR)


def cull_and_sort(faces: Faces, camera: Camera, size: tuple[int, int]) -> tuple[Faces, Array, int]:
    """Return the polygons that may show, their areas in pixels, and how many of them are solid.

    The solid ones come first, then the blended ones from far to near.
    """
    areas = visible_areas(faces, camera, size)
    shows = areas > MIN_AREA
    covers = np.maximum(faces.attributes[OPACITY], faces.attributes[OCCLUDES]) >= 1
    if faces.has_textures:
        covers |= faces.attributes[TEXTURE_NUMBER] > 0
    if covers.all():
        order = solid = shows.nonzero()[0]
    else:
        is_solid = true_of_every_corner(faces.sizes, covers)[:, 0]
        solid, blended = (shows & is_solid).nonzero()[0], (shows & ~is_solid).nonzero()[0]
        depths = faces.points[2][offsets(faces.sizes)[blended]]
        order = np.concatenate([solid, blended[np.lexsort([faces.source[blended], -depths])]])
    return faces.take(order), areas[order], len(solid)


def visible_areas(faces: Faces, camera: Camera, size: tuple[int, int]) -> Array:
    """Return each polygon's area in pixels, which is over `MIN_AREA` only if it may show.

    It is negative if the polygon faces away, 0 if it is off the screen, and NaN if it was clipped.
    """
    x, y, nearness = camera.to_screen(faces.points)
    if camera.orthographic:
        x = x + 0 * nearness  # this passes on the NaN of a clipped corner
    # The shoelace formula. With y running down, it is positive for anticlockwise corners.
    next_x, next_y = Records(x, y).take(following(faces.sizes))
    areas: Array = np.add.reduceat((x + next_x) * (y - next_y), offsets(faces.sizes)) / 2
    beyond_sides = true_of_every_corner(faces.sizes, x < 0, x > size[0], y < 0, y > size[1])
    areas[beyond_sides.view(np.uint32)[:, 0].astype(bool)] = 0
    return areas
