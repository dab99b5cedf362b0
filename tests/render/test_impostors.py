"""An impostor must look as its mesh does when it is drawn directly."""

import numpy as np
import pygame
import pytest

from engine import Camera, Lighting, Renderer, Scene, draw_impostors, shapes

SIZE = (200, 160)
MESHES = [
    shapes.box(1, 1, 1).turned(y=0.5).moved(x=-1.5).painted("#d04020"),
    shapes.box(0.2, 2, 0.2).moved(z=1).painted("#20d040"),
    shapes.sphere(0.4).moved(x=1.4, y=1).painted("#2040d0"),
]


@pytest.mark.parametrize(
    "camera",
    [Camera((1, 3, 6), roll=0.2), Camera((4, 4, 4), orthographic=True)],
    ids=["perspective", "orthographic"],
)
def test_each_impostor_shows_its_own_mesh_in_its_place(camera):
    camera, lighting = camera.fitted(SIZE), Lighting()
    for mesh, impostor in zip(MESHES, draw_impostors(MESHES, camera, lighting), strict=True):
        drawn, pasted = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
        Renderer(drawn).draw(Scene(camera, lighting, "#000000", [mesh]))
        pasted.blit(impostor.picture, (impostor.left, impostor.top))
        expected, shown = (pygame.surfarray.array3d(each).astype(int) for each in (drawn, pasted))
        wrong = np.abs(expected - shown).max(axis=2) > 8
        assert wrong.sum() < 0.02 * expected.any(axis=2).sum()
