import math

import numpy as np
import pytest

from engine import load_model
from engine.base.errors import UserError
from engine.render.mesh import COLOUR, NORMAL, OPACITY, UV
from tests.models.files import areas, noise, png, triangles

SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
near = np.testing.assert_allclose


@pytest.fixture
def load(tmp_path):
    def load(text, **saving):
        (tmp_path / "model.obj").write_text(text, **saving)
        return load_model(tmp_path / "model.obj")

    return load


@pytest.mark.parametrize(
    "saving",
    [{"encoding": "utf-8-sig", "newline": "\r\n"}, {"encoding": "utf-16"}, {"newline": "\r"}],
)
def test_an_untidy_file_reads_like_a_clean_one(load, saving):
    untidy = "v 0 0 0 # origin\n  v\t1  0 0\n\nv 1 1 0\nv 0 1e0 0\n#f 1 2 3\nf 1 2 \\\n 3 4 "
    assert load(untidy, **saving) == load(SQUARE + "f 1 2 3 4\n")


def test_negative_indices_count_back_from_the_face(load):
    blocks = (f"v 0 0 {z}\nv 1 0 {z}\nv 0 1 {z}\nvt 0 {z}\nf -3/-1 -2/-1 -1/-1\n" for z in (0, 1))
    model = load("".join(blocks))
    near(triangles(model)[..., 2], [[0, 0, 0], [1, 1, 1]])
    near(model.mapping[UV][1], [1, 1, 1, 0, 0, 0])


def test_every_form_of_corner_can_share_a_file(load):
    faces = "f 1 2 3\nf 1/1 2/1 3/1\nf 1//1 2//1 3//1\nf 1/1/1 2/1/1 3/1/1 4/1/1\nf 1// 2// 3//"
    model = load(f"{SQUARE}vt 0 0 0\nvn 0 1 0\n{faces}")
    near(areas(model), [(0, 0, 0.5)] * 6)
    assert model.corners[NORMAL][1].sum() == 3 + 4


@pytest.mark.parametrize("first", range(6))
@pytest.mark.parametrize("way", [1, -1])
def test_a_concave_face_is_covered_exactly(load, first, way):
    ell = np.roll([(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)], first, axis=0)[::way]
    model = load("".join(f"v {x} {y} 0\n" for x, y in ell) + "f 1 2 3 4 5 6")
    assert (way * areas(model)[:, 2] >= 0).all()
    assert way * areas(model)[:, 2].sum() == 3


def test_missing_normals_are_flat_unless_smoothing_is_on(load):
    roof = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\ns {}\nf 1 2 3\nf 2 1 4"
    assert load(roof.format("off")).corners[NORMAL][0, 0] > 0
    assert load(roof.format(1)).corners[NORMAL][0, 0] == 0


def test_materials_give_colours_opacity_and_textures(load, tmp_path):
    (tmp_path / "old wood.png").write_bytes(png(noise()))
    library = "newmtl red glass\nKd 1 0 0\nd 0.5\nnewmtl wood\nKd 0 0 0\n"
    library += "map_Kd -bm 0.5 -clamp off C:\\art\\old wood.png\n"
    (tmp_path / "my set.mtl").write_text(library, encoding="utf-8-sig", newline="\r\n")
    faces = "usemtl red glass\nf 1 2 3\nusemtl wood\nf 1/1 3/2 4/3"
    model = load(f"mtllib my set.mtl\n{SQUARE}vt 0 0\nvt 1 1\nvt 0 1\n{faces}")
    near(model.corners[COLOUR].T[::3], [(1, 0, 0), (1, 1, 1)])
    near(model.corners[OPACITY][::3], [0.5, 1])
    near(model.mapping[UV].T[3:], [(0, 1), (1, 0), (0, 0)])
    assert np.array_equal(model.textures[0].texels, noise())


def test_without_its_material_file_it_is_white_and_can_be_textured(load, caplog):
    model = load(f"mtllib gone.mtl\nusemtl red\n{SQUARE}vt 0 0\nf 1/1 2/1 3/1")
    assert (model.corners[COLOUR] == 1).all()
    assert caplog.messages == [
        "model.obj: its material file gone.mtl is missing, so it is drawn white"
    ]
    assert model.textured(noise()).textures


def test_vertex_colours(load):
    model = load("v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3")
    near(model.corners[COLOUR], np.eye(3))


@pytest.mark.parametrize("keyword", ["o", "g"])
def test_an_object_or_group_is_a_part_that_turns_about_its_middle(load, keyword):
    model = load(f"{SQUARE}{keyword} body\nf 1 2 4\n{keyword} front wheel\nf 1 2 3")
    assert model.part_names == ["body", "front wheel"]
    turned = model.turned_part("front wheel", z=math.pi)
    near(triangles(turned)[1], [(1, 1, 0), (0, 1, 0), (0, 0, 0)], atol=1e-6)
    assert turned.part("body") == model.part("body")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no triangles"),
        ("\0\x01 not a model", "no triangles"),
        ("f 1 2 3", "damaged"),
        (SQUARE + "f 1 2 9", "damaged"),
        (SQUARE + "f 0 1 2", "damaged"),
        (SQUARE + "f -1 -2 -9", "before the first vertex"),
        (SQUARE + "f 1 2", "under 3 corners"),
        (SQUARE + "f 1 2 x", "damaged"),
        (SQUARE + "v 1 two 3\nf 1 2 5", "damaged"),
        (SQUARE + "v 1 2\nf 1 2 3", "damaged"),
        (SQUARE + "v nan 0 0\nf 1 2 5", "not finite"),
        pytest.param(SQUARE + "f" + " 1 2 3" * 70_000, "limit of 200,000", id="too large"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(load, text, cause):
    with pytest.raises(UserError, match=f"^model.obj: .*{cause}"):
        load(text)


def test_painting_a_part_leaves_the_rest(load):
    model = load(f"{SQUARE}o body\nf 1 2 4\no roof\nf 1 2 3").painted_part("roof", "red")
    near(model.corners[COLOUR].T[::3], [(1, 1, 1), (1, 0, 0)])
