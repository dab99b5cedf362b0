import math
import subprocess
import sys
from dataclasses import replace
from itertools import repeat, takewhile
from pathlib import Path

import numpy as np
import pygame
import pytest

from benchmarks.bots.runehold import TOUR
from engine import Renderer, Scene, shapes
from engine.base.paths import find_asset
from runehold.game import INFO
from runehold.rules import BRAZIERS, GUARDIANS, RUNE, to_floor
from runehold.scene.braziers import flicker
from runehold.scene.camera import camera_for, on_screen
from runehold.scene.fire import SPREAD_SECONDS, Ring
from runehold.scene.impostors import Atlas, Look
from runehold.scene.lights import FIGURE_LIGHTING
from tests.player import Player
from tests.runehold.errands import defeat_guardians, find_rune, finish_quest, stand_at
from tools.draw_wizard import draw_sheet

SIZE = 600, 600
SCALE = camera_for(SIZE).scale
RENDERER = Renderer(pygame.Surface(SIZE, 0, 32))  # shared, so that the crypt is baked once


def standing(place=(0, 0), **view):
    return stand_at(Player(INFO, SIZE, **view), place)


def drawn(scene):
    RENDERER.draw(scene)
    return pygame.surfarray.array3d(RENDERER.surface).astype(int)


def around(player, point, across=0, down=0, scene=None):
    """The pixels, by x and y, within these many units of where a point of the world appears."""
    scene = scene or player.game.scene()
    x, y = map(round, on_screen(scene.camera, point))
    width, height = round(across * SCALE), round(down * SCALE)
    patch = drawn(scene)[x - width : x + width + 1, y - height : y + height + 1]
    assert patch.shape[:2] == (2 * width + 1, 2 * height + 1), "it is off the screen"
    return patch


def colour_at(player, point, units=0):
    return around(player, point, units, units).mean(axis=(0, 1))


def wizard_pixels(player, height, across, down):
    x, z = player.game.quest.position
    return around(player, (x, height, z), across, down)


def test_the_sprite_sheet_is_what_its_tool_draws():
    stored = pygame.image.load(find_asset("runehold/wizard.png"))
    assert pygame.image.tobytes(stored, "RGBA") == pygame.image.tobytes(draw_sheet(), "RGBA")


def test_the_quick_projection_is_the_cameras_own():
    camera = standing((3, -1)).game.scene().camera
    for point in np.random.default_rng(1).uniform(-7, 7, (20, 3)).tolist():
        assert on_screen(camera, point) == pytest.approx(camera.locate(point)[:2], abs=1e-3)


def test_an_impostor_looks_like_its_mesh_rasterized_in_place():
    def model(colour):
        return shapes.cylinder(0.6, 1.5, 7, top=0.2).painted(colour).turned(z=0.3)

    def veil():
        return shapes.soft_shadow(1, 0.6, "#ff8000")

    camera, looks = camera_for(SIZE), [Look(model, ("red",)), Look(veil), Look(model, ("cyan",))]
    for look, (picture, left, top, _) in zip(looks, Atlas(camera).for_frame(looks), strict=True):
        direct, pasted = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 32)
        mesh = look.build(*look.arguments)
        Renderer(direct).draw(Scene(camera, FIGURE_LIGHTING, ("#406080",), [mesh]))
        pasted.fill("#406080")
        pasted.blit(picture, (300 + left, 300 + top))
        direct, pasted = (pygame.surfarray.array3d(each).astype(int) for each in (direct, pasted))
        assert (direct != (0x40, 0x60, 0x80)).any(axis=2).sum() > 2000
        assert (np.abs(direct - pasted).max(axis=2) > 12).sum() < 20


def test_after_five_idle_seconds_a_whole_quest_needs_no_rasterizer(monkeypatch):
    player, renderer = Player(INFO, (230, 230)), Renderer(pygame.Surface((230, 230), 0, 32))

    def play(bot, frames):
        for _ in zip(range(frames), bot, strict=False):
            player.wait(1 / 60)
            scene = player.game.scene()
            assert not scene.meshes
            renderer.draw(scene)

    play(repeat(None), 300)
    monkeypatch.setattr("runehold.scene.impostors.draw_impostors", None)
    play(takewhile(lambda _: not player.saved("runehold"), TOUR(player.session)), 2000)
    play(repeat(None), 150)
    assert "Jogar de novo" in player.texts


def test_the_stones_are_laid_with_no_float_for_a_seed():
    """A float's hash, and so the numbers that it seeds, differ between 32 and 64 bits."""
    code = """if True:
        import random
        seeds, seed = [], random.Random.seed
        random.Random.seed = lambda self, a=None: (seeds.append(a), seed(self, a))
        from runehold.scene.crypt import crypt
        seeds.clear()
        crypt()
        assert {type(each) for each in seeds} == {int}, seeds
    """
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


def facing(keys):
    player = standing((-1, 1))
    for key in keys:
        player.hold(key)
    player.wait(0.05)
    for key in keys:
        player.release(key)
    return stand_at(player, (-1, 1))


@pytest.mark.parametrize(("keys", "side"), [("a", -1), ("sa", -0.6), ("s", 0), ("d", 1)])
def test_his_light_face_turns_the_way_he_walked(keys, side):
    across, _ = (wizard_pixels(facing(keys), 1.5, 0.35, 0.25).min(axis=2) > 165).nonzero()
    assert across.mean() / SCALE - 0.35 == pytest.approx(0.22 * side, abs=0.08)


def test_each_of_eight_directions_has_its_own_picture():
    ways = "w", "wd", "d", "sd", "s", "sa", "a", "wa"
    assert len({wizard_pixels(facing(keys), 1.2, 0.3, 0.5).tobytes() for keys in ways}) == 8


def robe_pixels(player, height=0.4, down=0.3):
    """Only his robe is this much bluer than it is green, away from the rune."""
    _, green, blue = wizard_pixels(player, height, 0.45, down).T
    return (blue > 1.35 * green + 6).sum()


@pytest.mark.parametrize("obstacle", [(-5, 5), (5, 1)], ids=["brazier", "guardian"])
def test_he_passes_behind_and_in_front_of_things(obstacle):
    behind, in_front = (standing((obstacle[0] + by, obstacle[1] + by)) for by in (-0.6, 0.6))
    assert robe_pixels(behind) < 0.7 * robe_pixels(in_front)


def test_the_near_corner_hides_his_feet():
    def hem_shows(place):
        player = standing(place)
        scene = player.game.scene()
        *others, sprites = scene.states
        empty = replace(scene, states=[*others, sprites._replace(flat=[], standing=[])])
        with_him, without = (
            around(player, (place[0], 0.1, place[1]), 0.3, 0.03, each) for each in (scene, empty)
        )
        return (with_him != without).any()

    assert hem_shows((5.8, 5.8))
    assert not hem_shows((6.4, 6.4))


def test_the_far_floor_is_paler_and_bluer_than_the_near_floor():
    player = standing()
    far, near = (colour_at(player, (at, 0, at), 0.4) for at in (-3.2, 3.2))
    assert near[0] > 1.4 * near[2]
    assert far[0] / far[2] < near[0] / near[2] - 0.3
    assert far[2] > near[2] + 15


@pytest.mark.parametrize(("x", "marked"), [(1, True), (0.99, False)])
def test_a_guardian_is_marked_exactly_when_it_is_in_range(x, marked):
    red, green, _ = around(standing((x, 1)), (5, 0, 1), 1, 0.7).T
    assert (((red > 230) & (green > 180)).sum() > 400) == marked


@pytest.mark.parametrize("bearing", range(0, 360, 30))
def test_the_ring_keeps_clear_of_a_guardian_that_it_does_not_hurt(bearing):
    x, z = GUARDIANS[0]
    angle = math.radians(bearing)
    place = x + 4.02 * math.sin(angle), z + 4.02 * math.cos(angle)
    casting, idle = standing(place), standing(place)
    for player in casting, idle:
        del player.game.quest.guardians[1:]
    casting.press("2")
    for _ in range(5):
        patches = []
        for player in casting, idle:
            player.wait(0.1)
            scene = player.game.scene()
            centred = replace(scene, camera=camera_for(SIZE).following((x, 0, z)), glows=[])
            patches.append(around(player, (x, 0.7, z), 0.6, 0.85, centred))
        assert (patches[0] == patches[1]).all()
    assert casting.game.quest.guardians[0].health == 3


def test_the_ring_of_fire_stops_at_the_spells_reach_and_at_the_walls():
    flames = Ring((0, 0), born=0).sprites(SPREAD_SECONDS)
    assert [math.hypot(*flame.position) for flame in flames] == pytest.approx([4] * 48)
    flames = Ring((6, 6), born=0).sprites(SPREAD_SECONDS)
    assert 5 < max(max(flame.position) for flame in flames) < 7


def test_a_defeated_guardian_is_gone_and_leaves_a_scorch_mark():
    player = standing()
    red, green, _ = colour_at(player, (-2, 0.7, -3))
    bare_floor = colour_at(player, (-2.5, 0, -1.8), 0.1).sum()
    assert red > 2 * green
    for _ in range(3):
        player.press("2")
    player.wait(3)
    red, green, _ = colour_at(player, (-2, 0.7, -3))
    assert red < 1.5 * green
    assert colour_at(player, (-2, 0, -3), 0.1).sum() < 0.6 * bare_floor


@pytest.mark.parametrize("calm", [False, True])
def test_the_ending_brightens_the_rune_raises_a_column_and_turns_the_fires_blue(calm):
    def colours():
        stand_at(player, (0.5, -1.5))
        scene, found = player.game.scene(), []
        points = [(0.15, 0.05, -4.5), (RUNE[0], 3, RUNE[1])]
        points += [(x, 1.8, z) for x, z in BRAZIERS] + [(x + 0.8, 0, z) for x, z in BRAZIERS]
        for point in points:
            centred = replace(scene, camera=camera_for(SIZE).following(point))
            found.append(around(player, point, 0.15, 0.15, centred).mean(axis=(0, 1)))
        return found

    player = standing(calm=calm)
    rune, air, *fires = colours()
    finish_quest(player)
    woken_rune, column, *blue_fires = colours()
    assert rune[2] > 1.5 * rune[0]
    assert woken_rune.sum() > rune.sum() + 40
    assert column.sum() > air.sum() + 120
    assert all(red > blue for red, _, blue in fires)
    assert all(red < blue for red, _, blue in blue_fires)


@pytest.mark.parametrize("calm", [False, True])
def test_a_wave_crosses_the_room_unless_the_player_asked_for_calm(calm):
    player, bluest = standing(calm=calm), 0
    defeat_guardians(player)
    find_rune(player)
    for _ in range(30):
        player.wait(0.04)
        red, _, blue = colour_at(player, (0, 0.2, -1), 0.1)
        bluest = max(bluest, blue - red)
    assert (bluest < 60) == calm


def test_the_braziers_flicker_independently():
    strengths = np.array([flicker(time) for time in np.arange(0, 30, 0.02)]).T
    assert 0 <= strengths.min() < 0.2 < 0.8 < strengths.max() <= 1
    assert np.abs(np.corrcoef(strengths) - np.eye(4)).max() < 0.3


@pytest.mark.parametrize("calm", [False, True])
def test_a_kill_shakes_and_flashes_unless_the_player_asked_for_calm(calm):
    player = standing(calm=calm)
    steady = player.game.scene().camera
    for _ in range(3):
        player.press("2")
    player.wait(0.2)
    scene = player.game.scene()
    assert (scene.camera == steady) == calm
    assert any(sprite.flash for sprite in scene.states[-1].standing) != calm


def test_he_does_not_shiver_on_the_screen_as_he_walks():
    player, columns = standing(to_floor(0, 0)), []
    player.hold("a")
    for _ in range(50):
        player.wait(1 / 60)
        scene = player.game.scene()
        *others, sprites = scene.states
        (wizard,) = (each for each in sprites.standing if each.tracked)
        square = wizard._replace(look=Look(shapes.disc, (0.2, 4)), tint=(255, 0, 0))
        only = replace(scene, glows=[], states=[*others, sprites._replace(standing=[square])])
        red, green, _ = drawn(only).transpose(2, 0, 1)
        columns.append(((red > 100) & (green == 0)).nonzero()[0].min())
    assert columns == sorted(columns, reverse=True)
    assert columns[-1] < columns[0]


def test_drawing_changes_nothing():
    watched, unwatched = standing(), standing()
    for key in "213224":
        for player in (watched, unwatched):
            player.press(key)
            player.wait(0.1)
        drawn(watched.game.scene())
        watched.session.layout()
    assert (drawn(watched.game.scene()) == drawn(unwatched.game.scene())).all()
    assert watched.labels == unwatched.labels
