import numpy as np
import pygame
import pytest

from benchmarks.vase import vase
from engine import Camera, Mesh, Renderer, Scene, shapes
from engine.render.models.quads import join_into_quads
from tests.models.files import areas, triangles

SQUARE = np.array([(0, 1, 0), (0, 0, 0), (1, 0, 0), (1, 1, 0)], float)
HALVES = np.array([(0, 1, 2), (0, 2, 3)])


def with_last_corner(*corner):
    return Mesh.of(np.array([*SQUARE[:3], corner])[HALVES])


def picture(mesh):
    surface = pygame.Surface((200, 300))
    Renderer(surface).draw(Scene(Camera((2, 2, 4)), background="black", meshes=[mesh]))
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize("seed", range(3))
def test_the_triangles_of_a_box_become_its_six_faces_in_any_order(seed):
    chance = np.random.default_rng(seed)
    shuffled = chance.permutation(triangles(shapes.box(1, 2, 3).turned(*chance.random(3))))
    box = Mesh.of([np.roll(each, chance.integers(3), axis=0) for each in shuffled])
    joined = join_into_quads(box)
    assert joined.sizes.tolist() == [4] * 6
    assert np.linalg.norm(areas(joined), axis=1).sum() == pytest.approx(22)
    assert np.abs(picture(joined) - picture(box)).mean() < 0.1


@pytest.mark.parametrize(
    "pair",
    [
        with_last_corner(1, 1, 0.05),
        with_last_corner(0.2, 0.2, 0),
        with_last_corner(0.5, 0.5, 0),
        Mesh.of(SQUARE[HALVES[:1]]).double_sided(),
        Mesh.of(SQUARE[HALVES]).painted(np.array([1, 1, 1, 0.9, 0.9, 0.9])),
        Mesh.of(SQUARE[HALVES]).painted(np.array([1, 1, 1, 1, 1, 0.9])),
        Mesh.of(SQUARE[HALVES], uv=np.array([(0, 0), (0, 1), (1, 1), (0.9, 0)])[HALVES]),
    ],
    ids=["bent", "folded", "thin", "back to back", "two colours", "a dark corner", "skewed uv"],
)
def test_a_pair_that_would_look_different_is_left_alone(pair):
    assert join_into_quads(pair) == pair


def test_a_smooth_textured_model_looks_the_same_with_fewer_polygons():
    whole = vase()
    joined = join_into_quads(whole)
    assert len(joined.sizes) < 0.7 * len(whole.sizes)
    assert np.abs(picture(joined) - picture(whole)).mean() < 2
