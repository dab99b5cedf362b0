"""What the scene shows, judged from its pixels and its meshes."""

import colorsys
import itertools
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.bots import tarnvugge as bots
from engine import Fog
from tarnvugge.hud.layout import layout_for
from tarnvugge.rules import ARM, Result
from tarnvugge.scene import sky
from tarnvugge.scene.effects import perfect_glow
from tarnvugge.scene.palette import DEEP_GOLD, PLUM
from tests.tarnvugge.builder import FRAME, Builder, count_near


@pytest.fixture
def player():
    return Builder()


def middle_of_row(player, height):
    """The x of the middle of what shows at this height above the pivot."""
    _, y, _ = player.game.scene().camera.locate((0, height, 0.5))
    row = player.scene_pixels()[:, round(y)]
    is_peach = (np.abs(row - (255, 180, 148)).max(axis=1) < 22).nonzero()[0]
    return is_peach.mean()


def test_steering_pushes_the_foot_that_way_and_the_top_leans_the_other(player):
    foot, top = middle_of_row(player, 0.5), middle_of_row(player, 3.6)
    player.run.tilt = -10
    player.game.steering.hold(10 / 16)
    player.wait(FRAME)
    assert middle_of_row(player, 0.5) > foot + 5
    assert middle_of_row(player, 3.6) < top - 15


@pytest.mark.parametrize("offset", [-1.5, -0.45, -0.25, 0, 0.25, 0.45])
def test_the_guide_is_gold_just_before_a_landing_only_if_that_is_perfect(player, offset):
    player.play_until(lambda run: run.falling.height < ARM + 0.5)
    player.run.falling.x += offset
    pixels = player.scene_pixels()
    is_gold = count_near(pixels, DEEP_GOLD) > 300
    player.wait(0.2)
    assert is_gold == (player.run.combo == 1) == (abs(offset) < 0.36)
    assert is_gold or count_near(pixels, PLUM) > 300


@pytest.mark.parametrize("earlier", range(3))
def test_a_perfect_block_is_mint_not_lime_and_never_grey_on_its_way_back(player, earlier):
    player.stack(1 + earlier)
    colours = []
    for _ in range(16):
        player.wait(0.05)
        angle = np.radians(player.run.angle)
        middle = (ARM - 0.5) * np.sin(angle), (ARM - 0.5) * np.cos(angle), 0.53
        x, y, _ = map(round, player.game.scene().camera.locate(middle))
        face = player.scene_pixels()[x - 40 : x + 40, y - 6 : y + 6].reshape(-1, 3)
        colours.append(colorsys.rgb_to_hsv(*np.median(face, axis=0) / 255))
    assert all(150 < 360 * hue < 175 for hue, _, _ in colours[3:8])
    assert all(saturation > 0.15 or value > 0.9 for _, saturation, value in colours)


def test_a_perfects_rays_are_gone_before_the_next_block_and_its_beam_come(player):
    def has_rays(age):
        return any(mesh.opacities.min() < 1 for mesh in perfect_glow(3.6, 5, age))

    player.stack(1)
    landed = player.run.seconds
    player.play_until(lambda run: run.falling)
    assert has_rays(0.3)
    assert not has_rays(player.run.seconds - landed - FRAME)


@pytest.mark.parametrize("calm", [False, True])
def test_a_perfect_flashes_and_a_miss_shakes_unless_the_player_asked_for_less_motion(calm):
    player = Builder(calm=calm)
    player.stack(1)
    assert (player.game.scene().flash == 0) == calm
    player.land(4)
    targets = []
    for _ in range(12):
        player.wait(FRAME)
        targets.append(player.game.scene().camera.target[1])
    assert (targets in (sorted(targets), sorted(targets, reverse=True))) == calm


@pytest.mark.parametrize("height", [4, 12])
def test_a_miss_throws_the_lowest_block_out_in_front_of_the_tower(player, height):
    player.stack(height - 4)
    player.land(5)
    player.wait(0.5)
    (mesh,) = player.game.scene().meshes
    _, y, z = mesh.positions
    assert ((z > 2.9) & (y > 0.5) & (mesh.colours[0] > 0.5)).sum() > 20


@pytest.mark.parametrize("size", [(320, 454), (390, 844), (844, 390)])
def test_a_tall_tower_fades_into_the_mist_above_the_labels(size):
    player = Builder(size)
    player.stack(9)
    layout = layout_for(player.session.view)
    labels_from = round(layout.hint.top + 3 if layout.sideways else layout.combo.centery)
    for _ in range(6):
        player.play_until(lambda run, then=player.run.seconds: run.seconds > then + 0.6)
        solid = player.solid_pixels()
        assert solid[:, labels_from - size[1] // 8].any()
        assert not solid[:, labels_from + 4 :].any()


def test_the_fog_shows_on_the_far_side_of_the_pedestal(player, monkeypatch):
    foggy = player.scene_pixels()
    monkeypatch.setattr(sky, "FOG", Fog(start=100, end=200))
    change = np.abs(foggy - player.scene_pixels()).max(axis=2)
    assert (change > 6).sum() > 2000


def tower_of(height, size, **options):
    player = Builder(size, **options)
    bots.grow(player.run, height)
    player.lose()
    return player


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (320, 454)])
@pytest.mark.parametrize("height", [4, 40, 500])
def test_the_end_shows_the_whole_tower_which_then_falls(height, size):
    player = tower_of(height, size)
    player.wait(1.35)
    scene = player.game.scene()
    _, y, _ = positions = scene.meshes[0].positions
    standing = positions[:, y > ARM - 1.05 * len(player.run.blocks)]
    assert player.session.view.area.contains(scene.camera.bounds(standing))
    assert np.ptp(y) > len(player.run.blocks)
    top = player.solid_pixels().any(axis=0).argmax()
    player.wait(3.6)
    assert player.solid_pixels().any(axis=0).argmax() > top + 20
    fallen = player.game.scene()
    player.wait(1)
    assert player.game.scene() is fallen  # so it is not built or drawn again
    player.resize(size[::-1])
    assert player.game.scene() != fallen


@pytest.mark.parametrize("height", [4, 12, 70])
def test_the_tower_casts_a_shadow_at_the_end_and_leaves_only_its_lowest_slab(height):
    player = tower_of(height, (390, 844))
    player.wait(1.25)
    unshaded = player.scene_pixels(replace(player.game.scene(), shadows=()))
    assert (np.abs(player.scene_pixels() - unshaded).max(axis=2) > 6).sum() > 60
    player.wait(4)
    bare = Builder().game.scene().meshes[0]
    assert np.ptp(player.game.scene().meshes[0].positions[1]) < np.ptp(bare.positions[1])


def test_with_less_motion_the_end_shows_the_whole_tower_at_once_and_leaves_it_standing():
    player = tower_of(40, (390, 844), calm=True)
    first = player.game.scene()
    player.wait(2)
    later = player.game.scene()
    player.wait(3)
    assert first.camera == later.camera
    assert later == player.game.scene()
    assert "Tårnet falt" in player.texts


@pytest.mark.parametrize("height", [16, 70, 500, 5000])
def test_no_frame_of_the_ending_has_many_more_polygons_than_play(height):
    player = tower_of(height, (390, 844))
    for _ in range(80):
        assert len(player.game.scene().meshes[0].sizes) < 800
        player.wait(0.05)


def test_the_benchmarks_tour_visits_every_effect(player):
    seen = set()
    for name in itertools.takewhile(
        lambda _: "tall pull-back" not in seen, bots.TOUR(player.session)
    ):
        seen.add(name)
        player.wait(FRAME)
    assert seen >= {"coach", "misses", "pull-back", "closing card", "particle burst", "danger"}
    assert len(set(player.device.vibrations)) == len(Result) + 1
    assert "Fase 2" in player.device.announcements
