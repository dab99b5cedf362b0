import math
import random

import numpy as np
import pytest

from engine import load_model
from engine.base.errors import UserError
from engine.render.mesh import COLOUR, EMISSIVE, NORMAL, OPACITY, UV
from engine.render.models import convert_model
from tests.models.files import TRIANGLE, Gltf, areas, noise, png, triangles

WHOLE_PICTURE = [(0, 1), (1, 1), (0, 0)]
QUARTER_TURN_ABOUT_Y = [0, math.sqrt(0.5), 0, math.sqrt(0.5)]
near = np.testing.assert_allclose


@pytest.fixture
def load(tmp_path):
    return lambda gltf: load_model(gltf.save(tmp_path / "model.glb"))


def car():
    gltf = Gltf()
    mesh = gltf.mesh(TEXCOORD_0=WHOLE_PICTURE, material=gltf.textured_material(noise()))
    cap = gltf.add("nodes", name="cap", mesh=mesh, translation=[0, 0, 1])
    wheel = gltf.add("nodes", name="wheel", mesh=mesh, translation=[5, 0, 0], children=[cap])
    spare = gltf.add("nodes", name="wheel", mesh=gltf.mesh())
    gltf.add("nodes", name="bil æøå", children=[wheel, spare])
    return gltf


def test_every_container_gives_the_same_model(tmp_path):
    paths = [
        car().save(tmp_path / "binary.glb"),
        car().save(tmp_path / "embedded.GLTF"),
        car().save(tmp_path / "separate.gltf", "my buffer.bin"),
    ]
    for model in map(load_model, paths):
        assert model.triangles == 3
        near(triangles(model)[:, 0], [(5, 0, 0), (5, 0, 1), (0, 0, 0)])
        assert np.array_equal(model.textures[0].texels, noise())


def test_transforms_apply_scale_then_rotation_then_translation_then_the_parent(load):
    gltf = Gltf()
    trs = {"scale": [2, 3, 1], "rotation": QUARTER_TURN_ABOUT_Y, "translation": [1, 0, 0]}
    child = gltf.add("nodes", mesh=gltf.mesh(), **trs)
    gltf.add("nodes", children=[child], matrix=[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 10, 0, 1])
    near(triangles(load(gltf))[0], [(1, 10, 0), (1, 10, -2), (1, 13, 0)], atol=1e-6)


@pytest.mark.parametrize("normals", [{}, {"NORMAL": [(0, 0, 1)] * 3}, {"NORMAL": [(0, 0, 0)] * 3}])
def test_a_mirrored_node_still_faces_outward_with_or_without_normals(load, normals):
    gltf = Gltf()
    gltf.add("nodes", mesh=gltf.mesh(**normals), scale=[-1, 1, 1])
    model = load(gltf)
    near(areas(model), [(0, 0, 0.5)])
    near(model.corners[NORMAL].T, [(0, 0, 1)] * 3)


def test_a_strip_keeps_its_winding_and_lines_are_left_out_with_a_note(load, caplog):
    gltf = Gltf()
    strip = gltf.primitive([*TRIANGLE, (1, 1, 0)], mode=5)
    lines = [gltf.primitive(indices=[0, 1], mode=mode) for mode in (0, 1, 3)]
    gltf.add("nodes", mesh=gltf.add("meshes", primitives=[*lines, strip]))
    near(areas(load(gltf)), [(0, 0, 0.5)] * 2)
    assert caplog.messages == [
        "model.glb: points and lines are not supported, so they are left out"
    ]


@pytest.mark.parametrize("kind", [np.float32, np.uint8, np.uint16])
@pytest.mark.parametrize("has_material", [False, True])
def test_linear_colours_are_multiplied_and_shown_in_srgb(load, kind, has_material):
    gltf, most = Gltf(), 1 if kind is np.float32 else np.iinfo(kind).max
    colours = (np.array([(1, 0.2158, 0, 0)] * 3) * most).astype(kind)
    pbr = {"baseColorFactor": [0.2158, 1, 1, 0.5]}
    fields = {"material": gltf.add("materials", pbrMetallicRoughness=pbr)} if has_material else {}
    model = load(gltf.shown(COLOR_0=colours, **fields))
    near(model.corners[COLOUR][:, 0], (0.5 if has_material else 1, 0.5, 0), atol=0.005)
    assert (model.corners[OPACITY] == 1).all()  # alpha counts only in a blended material


def test_blended_unlit_and_double_sided_materials(load):
    gltf = Gltf()
    material = gltf.add(
        "materials",
        pbrMetallicRoughness={"baseColorFactor": [1, 0, 0, 0.25]},
        alphaMode="BLEND",
        doubleSided=True,
        extensions={"KHR_materials_unlit": {}},
    )
    model = load(gltf.shown(material=material))
    assert model.triangles == 1
    near(areas(model), [(0, 0, 0.5), (0, 0, -0.5)])
    near(model.corners[NORMAL][2], [1, 1, 1, -1, -1, -1])
    near(model.corners[OPACITY], 0.25)
    near(model.corners[EMISSIVE].T, [(0.25, 0, 0)] * 6)


def test_a_texture_transform_scales_then_turns_then_offsets(load):
    gltf, transform = Gltf(), {"scale": [2, 3], "rotation": math.pi / 2, "offset": [0.5, 0]}
    material = gltf.textured_material(noise(), extensions={"KHR_texture_transform": transform})
    model = load(gltf.shown(TEXCOORD_0=[(0, 0), (1, 0), (0, 1)], material=material))
    near(model.mapping[UV].T, [(0.5, 0), (0.5, -2), (3.5, 0)], atol=1e-6)


def test_a_palette_atlas_becomes_the_corners_colours(load, tmp_path):
    atlas = np.array([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (9, 9, 9)]])
    (tmp_path / "colour map.png").write_bytes(png(atlas.repeat(8, 0).repeat(8, 1)))
    gltf, transform = Gltf(), {"scale": [0.1, 0.1], "offset": [0.2, 0.7]}
    extensions = {"KHR_texture_transform": transform}
    material = gltf.textured_material("colour%20map.png", extensions=extensions)
    model = load(gltf.shown(TEXCOORD_0=WHOLE_PICTURE, material=material))
    assert not model.textures
    near(model.corners[COLOUR].T, [(0, 0, 1)] * 3)


def test_one_small_detail_keeps_a_texture_from_being_baked(load):
    gltf, picture = Gltf(), np.zeros((64, 64, 3))
    picture[50, 7] = 255
    assert load(
        gltf.shown(TEXCOORD_0=WHOLE_PICTURE, material=gltf.textured_material(picture))
    ).textures


def test_a_mirrored_texture_is_mirrored(load):
    gltf = Gltf()
    material = gltf.textured_material(noise(), sampler={"wrapS": 33648})
    model = load(gltf.shown(TEXCOORD_0=[(0, 0), (2, 0), (0, 1)], material=material))
    assert np.array_equal(model.textures[0].texels, np.hstack([noise(), noise()[:, ::-1]]))
    near(model.mapping[UV].T, [(0, 0), (1, 0), (0, 1)])


def test_a_clamped_texture_shows_its_edge_beyond_its_end(load):
    gltf = Gltf()
    material = gltf.textured_material(noise(), sampler={"wrapT": 33071})
    model = load(gltf.shown(TEXCOORD_0=[(0, -1), (1, 0), (0, 1)], material=material))
    assert np.array_equal(model.textures[0].texels, np.vstack([noise()[[0] * 8], noise()]))
    near(model.mapping[UV].T, [(0, 0), (1, 0.5), (0, 1)])


def test_a_part_turns_about_its_origin_and_takes_what_is_attached(load):
    model = load(car())
    assert model.part_names == ["bil æøå", "wheel", "cap", "wheel.1"]
    posed = model.moved_part("wheel", y=2).turned_part("wheel", y=math.pi / 2)
    near(triangles(posed)[:, 0], [(5, 2, 0), (6, 2, 0), (0, 0, 0)], atol=1e-6)
    near(posed.part("cap").corners[NORMAL].T, [(1, 0, 0)] * 3, atol=1e-6)
    near(triangles(posed.turned_part("cap", x=1))[1, 0], (6, 2, 0), atol=1e-6)
    assert posed.part("wheel.1") == model.part("wheel.1")
    near(triangles(model)[0, 0], (5, 0, 0))
    with pytest.raises(ValueError, match=r"no part called 'whel'.*'wheel'"):
        model.part("whel")


def test_a_converted_model_stands_in_for_its_file(tmp_path):
    path = car().save(tmp_path / "car.glb")
    original, converted = load_model(path), convert_model(path)
    assert converted == convert_model(path)
    path.unlink()
    (tmp_path / "car.glb.npz").write_bytes(converted)
    model = load_model(path)
    assert (model.parts, model.triangles) == (original.parts, 3)
    assert np.array_equal(model.textures[0].texels, noise())
    assert np.array_equal(model.mapping, original.mapping)
    posed = (each.turned_part("wheel", 1, 2, 3).corners for each in (model, original))
    assert np.array_equal(*posed)


def test_a_missing_texture_is_noted_but_cannot_be_published(tmp_path, caplog):
    gltf = Gltf()
    gltf.shown(TEXCOORD_0=WHOLE_PICTURE, material=gltf.textured_material("paint.png"))
    path = gltf.save(tmp_path / "model.glb")
    assert load_model(path).triangles == 1
    assert "paint.png is missing" in caplog.text
    with pytest.raises(UserError, match=r"model.glb: its texture paint.png is missing"):
        convert_model(path)


def too_many_copies(gltf):
    mesh = gltf.mesh(indices=[0, 1, 2] * 1000)
    gltf.document["nodes"] += [{"mesh": mesh}] * 201


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda g: g.document.update(extensionsRequired=["KHR_draco_mesh_compression"]), "draco"),
        (lambda g: g.document.update(asset={"version": "1.0"}), "glTF 1.0 is not supported"),
        (lambda g: g.document.update(scenes=[{}]), "no triangles"),
        (lambda g: g.document["accessors"][0].update(count=3_000_000), "limit of 200,000"),
        (lambda g: g.document["accessors"][0].update(sparse={}), "sparse"),
        (lambda g: g.document["nodes"][1].update(children=[0, 0]), "node 0 appears twice"),
        (lambda g: g.shown(mode=6), "fans"),
        (lambda g: g.shown(indices=[0, 1, 7]), "damaged"),
        (lambda g: g.shown([(math.nan, 0, 0)] * 3), "not finite"),
        (lambda g: g.shown(TEXCOORD_0=np.zeros((3, 2), np.uint16)), "quantized"),
        (too_many_copies, "limit of 200,000"),
        (
            lambda g: g.shown(
                TEXCOORD_0=WHOLE_PICTURE, material=g.textured_material(np.zeros((1, 5000, 3)))
            ),
            "5000×1, over the limit of 4096",
        ),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(load, spoil, cause):
    gltf = car()
    spoil(gltf)
    with pytest.raises(UserError, match=f"^model.glb: .*{cause}"):
        load(gltf)


def test_other_files_are_refused_by_name(tmp_path):
    car().save(tmp_path / "alone.gltf", "gone.bin")
    (tmp_path / "gone.bin").unlink()
    (tmp_path / "ship.fbx").touch()
    (tmp_path / "empty.glb").touch()
    with (tmp_path / "huge.glb").open("wb") as file:
        file.truncate(65 << 20)
    for name, cause in [
        ("alone.gltf", "gone.bin that it refers to is missing"),
        ("ship.fbx", "only .glb, .gltf and .obj"),
        ("empty.glb", "damaged, or is not glTF"),
        ("huge.glb", "limit of 64 MB"),
        ("absent.glb", "no file called"),
    ]:
        with pytest.raises(UserError, match=cause):
            load_model(tmp_path / name)


def test_any_damage_loads_or_gets_one_line(tmp_path):
    path, chance, refusals = tmp_path / "model.glb", random.Random(0), 0
    whole = car().save(path).read_bytes()
    for trial in range(300):
        data = bytearray(whole[: chance.randrange(len(whole))] if trial % 10 == 0 else whole)
        data[chance.randrange(len(data))] = chance.choice(b"0179-[]x\xff")
        path.write_bytes(data)
        try:
            load_model(path)
        except UserError as error:
            refusals += 1
            assert str(error).startswith("model.glb: ") and "\n" not in str(error)
    assert refusals > 100
