"""Impostors: pictures of models, rasterized once, which cost far less to draw than the models."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame

from ..base.arrays import offsets
from .camera import Camera
from .lighting import Lighting
from .mesh import Mesh, join
from .renderer import Renderer
from .scene import Scene


class Impostor(NamedTuple):
    """A picture with an alpha channel, and the pixel at which the camera saw its top left."""

    picture: pygame.Surface
    left: int
    top: int


def draw_impostors(meshes: Sequence[Mesh], camera: Camera, lighting: Lighting) -> list[Impostor]:
    """Return a picture of each mesh by itself, as a camera with its scale in pixels sees it.

    They are drawn side by side in one pass, so ten at once cost much less than ten in turn. That
    moves them, so the lights must be the same everywhere: no point lights, and no fog.
    """
    mesh = join(meshes)
    counts = np.array([len(each.opacities) for each in meshes], np.intp)
    view = camera.to_view(mesh.positions)
    points = np.array(camera.to_screen(view)[:2])
    # A pixel's margin holds the smoothed edges.
    corners = np.floor(np.minimum.reduceat(points, offsets(counts), axis=1)).astype(np.intp) - 1
    sizes = np.ceil(np.maximum.reduceat(points, offsets(counts), axis=1)).astype(np.intp) + 1
    sizes -= corners
    cell_lefts = offsets(sizes[0])

    # The perspective is already in the points, so a flat camera that faces the same way draws them.
    view[:2] = points - corners.repeat(counts, axis=1)
    view[0] += cell_lefts.repeat(counts)
    flat = Camera((0, 0, 0), camera.axes[2], 1, (0, 0), camera.roll, orthographic=True)
    sheet = pygame.Surface((sizes[0].sum(), sizes[1].max()), pygame.SRCALPHA)
    Renderer(sheet).draw(Scene(flat, lighting, None, [mesh.reshaped(camera.axes.T @ view)]))
    cells = zip(cell_lefts.tolist(), sizes.T.tolist(), corners.T.tolist(), strict=True)
    return [Impostor(sheet.subsurface((x, 0), size).copy(), *corner) for x, size, corner in cells]
