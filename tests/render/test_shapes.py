import numpy as np
import pygame
import pytest

from engine.base.arrays import following, offsets
from engine.render import shapes
from engine.render.mesh import NORMAL, UV

SOLIDS = {
    "box": (shapes.box(1, 2, 3), 6),
    "rounded_box": (shapes.rounded_box(1, 2, 3, 0.01), 6),
    "sphere": (shapes.sphere(2, 64), 32 / 3 * np.pi),
    "cylinder": (shapes.cylinder(1, 2, 64), 2 * np.pi),
    "cone": (shapes.cone(1, 3, 64), np.pi),
    "unit cube": (shapes.box(), 1),
    "cube": (shapes.box(2), 8),
}


def area_vectors(mesh):
    points = mesh.positions.T
    return np.add.reduceat(np.cross(points, points[following(mesh.sizes)]), offsets(mesh.sizes)) / 2


@pytest.mark.parametrize("name", SOLIDS)
def test_a_solid_is_closed_faces_outward_and_has_its_volume(name):
    mesh, volume = SOLIDS[name]
    areas, firsts = area_vectors(mesh), offsets(mesh.sizes)
    assert areas.sum(axis=0) == pytest.approx(0, abs=1e-4)
    assert (areas * mesh.positions.T[firsts]).sum() / 3 == pytest.approx(volume, rel=0.01)
    assert ((areas * mesh.corners[NORMAL].T[firsts]).sum(axis=1) >= 0).all()


@pytest.mark.parametrize("mesh", [shapes.plane(2, 3), *(mesh for mesh, _ in SOLIDS.values())])
def test_a_texture_is_shown_whole_and_never_mirrored(mesh):
    u, v = mesh.textured(np.zeros((1, 1, 3))).mapping[UV]
    assert (u.min(), v.min(), u.max(), v.max()) == pytest.approx((0, 0, 1, 1), abs=1e-6)
    after = following(mesh.sizes)
    assert (np.add.reduceat(u * v[after] - v * u[after], offsets(mesh.sizes)) <= 1e-6).all()


def test_a_plane_faces_up():
    assert area_vectors(shapes.plane(2, 3)).tolist() == [[0, 6, 0]]


def test_a_sprite_merges_pixels_of_one_colour_and_leaves_out_clear_ones(tmp_path):
    picture = pygame.Surface((4, 4), pygame.SRCALPHA)
    picture.fill("red", (0, 0, 2, 3))
    picture.fill("blue", (2, 2, 2, 1))
    assert sorted(area_vectors(shapes.sprite(picture, 0.5))[:, 2]) == [0.5, 1.5]
    pygame.image.save(picture, tmp_path / "art.png")
    assert shapes.sprite(tmp_path / "art.png", 0.5) == shapes.sprite(picture, 0.5)
