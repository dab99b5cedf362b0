import numpy as np
import pygame
import pytest

from engine.base.errors import UserError
from engine.render import Mesh, join, shapes
from engine.render.mesh import COLOUR, NORMAL, TEXTURE, UV
from engine.render.texture import Texture

TRIANGLE = Mesh.of([[(1, 0, 0), (0, 1, 0), (0, 0, 1)]], uv=[(0, 0), (1, 0), (0, 1)])
RED, BLUE = (Texture(np.full((2, 2, 3), colour)) for colour in ((255, 0, 0), (0, 0, 255)))


def assert_normal_follows_winding(triangle):
    a, b, c = triangle.positions.T
    expected, normal = np.cross(b - a, c - a), triangle.corners[NORMAL][:, 0]
    assert normal / np.linalg.norm(normal) == pytest.approx(
        expected / np.linalg.norm(expected), abs=1e-3
    )


@pytest.mark.parametrize("seed", range(12))
def test_normals_stay_perpendicular_and_outward_under_any_transform(seed):
    random = np.random.default_rng(seed)
    factors = random.uniform(0.2, 5, 3) * random.choice([-1, 1], 3)
    matrix = np.eye(4)
    matrix[:3, :3] = random.normal(size=(3, 3))
    for mesh in TRIANGLE.scaled(*factors), TRIANGLE.transformed(matrix), TRIANGLE.turned(*factors):
        assert_normal_follows_winding(mesh)
        assert mesh.corners[NORMAL][:, 0] @ mesh.positions[:, 0] > 0


def test_one_factor_scales_every_axis():
    assert TRIANGLE.scaled(2) == TRIANGLE.scaled(2, 2, 2) != TRIANGLE


@pytest.mark.parametrize(
    "colour", [(1.0, 0.5, 0.0), [255, 128, 0], pygame.Color(255, 128, 0), np.array([1, 0.5, 0])]
)
def test_any_form_of_colour_paints(colour):
    assert TRIANGLE.painted(colour) == TRIANGLE.painted("#ff8000")
    assert TRIANGLE.painted(emissive=colour) == TRIANGLE.painted(emissive="#ff8000")


def test_copies_take_plain_lists():
    pair = TRIANGLE.copies([(0, 0, 0), (5, 0, 0)], scales=2, tints=["red", (0, 0, 255)])
    big = TRIANGLE.scaled(2)
    expected = join([big.painted("red"), big.painted("blue").moved(5)])
    assert np.array_equal(pair.positions, expected.positions)
    assert np.array_equal(pair.corners[COLOUR], expected.corners[COLOUR])
    assert not len(TRIANGLE.copies([]).sizes)


@pytest.mark.parametrize(
    ("attempt", "advice"),
    [
        (lambda: TRIANGLE.moved((1, 2, 3)), r"write moved\(x, y, z\)"),
        (lambda: TRIANGLE.turned((1, 2, 3)), r"write turned\(x, y, z\)"),
        (lambda: TRIANGLE.scaled((1, 2, 3)), r"write scaled\(x, y, z\)"),
        (lambda: TRIANGLE.scaled(1, 2), "one factor or three"),
        (lambda: TRIANGLE.painted("reddish"), "'reddish' is not a colour: write"),
        (lambda: shapes.box(1, 1, 1).painted(np.ones((24, 3))), r"must be \(3, 24\)"),
        (lambda: TRIANGLE.copies([(1, 2)]), "positions needs three numbers"),
        (lambda: TRIANGLE.copies([(1, 2, 3)], scales=[1, 2]), "scales needs one number"),
        (lambda: TRIANGLE.textured(RED, [(0, 0)]), "for each of 3 corners"),
        (lambda: Mesh.of([(0, 0, 0), (1, 0, 0), (0, 1, 0)]), "write one triangle as"),
        (lambda: Texture(np.zeros((4, 4))), r"\(height, width, 3\)"),
        (lambda: Texture(np.zeros((1, 5000, 3))), "5000×1 texture is over the limit"),
        (lambda: Texture("absent.png"), "absent.png"),
    ],
)
def test_a_mistake_gets_a_sentence(attempt, advice):
    with pytest.raises((TypeError, ValueError, UserError), match=advice):
        attempt()


def test_a_texture_is_the_same_from_a_file_a_surface_or_an_array(tmp_path):
    texels = np.random.default_rng(0).integers(0, 256, (2, 5, 3))
    surface = pygame.surfarray.make_surface(texels.swapaxes(0, 1))
    pygame.image.save(surface, tmp_path / "picture.png")
    for picture in tmp_path / "picture.png", surface, texels, texels / 255:
        assert np.array_equal(Texture(picture).texels, texels)


def test_texture_coordinates_stay_with_their_corners():
    mesh = TRIANGLE.textured(RED, repeat=(2, 3)).scaled(-1, 1, 1).painted("grey").moved(z=0)
    mesh = mesh.copies([(0, 0, 0)] * 2).double_sided()
    assert mesh.textures == (RED,)
    assert np.array_equal(mesh.mapping[UV], mesh.positions[1:] * [[2], [3]])


def test_joined_meshes_keep_their_own_textures():
    inner = join([TRIANGLE.textured(BLUE), TRIANGLE.textured(RED)])
    mesh = join([TRIANGLE.textured(RED), Mesh.of(np.eye(3)[None]), inner])
    numbers = mesh.mapping[TEXTURE, ::3].astype(int)
    assert [(None, *mesh.textures)[number] for number in numbers] == [RED, None, BLUE, RED]
    assert TRIANGLE.textured(RED) != TRIANGLE.textured(BLUE)
