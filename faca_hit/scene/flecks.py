"""Draws particles as flat specks of colour.

They fly after every throw, and a pass of the rasterizer for a dozen of them would cost as much as
all the rest of the frame. They are in front of everything and need no light, so pygame draws them.
"""

from collections.abc import Sequence

import numpy as np
import pygame

from engine import Camera, Mesh, Painter, Steps


class Flecks:
    """A scenery `Animation`. Its state is a list of meshes, each made of copies of one polygon."""

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """There is nothing to prepare."""

        def paint(
            surface: pygame.Surface, origin: tuple[int, int], meshes: Sequence[Mesh]
        ) -> pygame.Rect:
            touched = []
            for mesh in meshes:
                corners = int(mesh.sizes[0])
                x, y, _ = camera.to_screen(camera.to_view(mesh.positions))
                outlines = (np.array([x, y]).T + origin).reshape(-1, corners, 2).tolist()
                colours = (255 * mesh.colours[:, ::corners].T).astype(np.uint8).tolist()
                for outline, colour in zip(outlines, colours, strict=True):
                    pygame.draw.polygon(surface, colour, outline)
                    edge = pygame.draw.aalines(surface, colour, True, outline)
                    touched.append(edge.inflate(2, 2))
            return touched[0].unionall(touched) if touched else pygame.Rect()

        yield
        return paint
