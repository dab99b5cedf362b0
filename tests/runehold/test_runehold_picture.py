from dataclasses import replace

import numpy as np
import pygame
import pytest
from pygame import Vector2

from engine.base.paths import ASSETS
from engine.render import Renderer
from runehold.braziers import flicker
from runehold.fire import RING_SECONDS, Ring
from runehold.game import INFO
from tests.player import Player
from tests.runehold.errands import finish_quest
from tools.draw_wizard import draw_sheet

SIZE = 400, 400
RENDERER = Renderer(pygame.Surface(SIZE, 0, 32))  # shared, so that the crypt is baked once


def standing(place=(0, 0), **view):
    player = Player(INFO, SIZE, **view)
    player.game.quest.position = Vector2(place)
    player.wait(0.1)
    return player


def pixels(player):
    RENDERER.draw(player.game.scene())
    return pygame.surfarray.array3d(RENDERER.surface).astype(int)


def colour_at(player, point):
    x, y, _ = player.game.scene().camera.locate(point)
    return pixels(player)[round(x), round(y)]


def robe_pixels(player):
    """Only his robe is this much bluer than it is green, away from the rune."""
    _, green, blue = pixels(player)[180:220, 195:230].T
    return (blue > green + 20).sum()


def test_the_sprite_sheet_is_what_its_tool_draws():
    stored = pygame.image.load(ASSETS / "runehold" / "wizard.png")
    assert pygame.image.tobytes(stored, "RGBA") == pygame.image.tobytes(draw_sheet(), "RGBA")


@pytest.mark.parametrize(("key", "side"), [("a", -1), ("d", 1), ("s", 0), ("w", None)])
def test_his_light_face_turns_the_way_he_walked_and_stays_in_the_middle(key, side):
    player = standing((-1, 1))
    player.hold(key)
    player.wait(0.3)
    player.release(key)
    player.wait(0.1)
    across, _ = (pixels(player)[185:215, 180:205].min(axis=2) > 165).nonzero()
    if side is None:
        assert not len(across)
    else:
        assert across.mean() - 14.5 == pytest.approx(8 * side, abs=3)


@pytest.mark.parametrize("obstacle", [(-5, 5), (5, 1)], ids=["brazier", "guardian"])
def test_he_passes_behind_and_in_front_of_things(obstacle):
    behind, in_front = (standing(Vector2(obstacle) + Vector2(step)) for step in (-0.6, 0.6))
    assert robe_pixels(behind) < 0.7 * robe_pixels(in_front)


def test_the_near_corner_hides_his_feet():
    def soles_show(place):
        player = standing(place)
        with_him, scene = pixels(player), player.game.scene()
        RENDERER.draw(replace(scene, meshes=[]))
        return (with_him != pygame.surfarray.array3d(RENDERER.surface))[192:208, 223:226].any()

    assert soles_show((5.8, 5.8))
    assert not soles_show((6.4, 6.4))


@pytest.mark.parametrize("place", [(0, 0), (1.5, 1.5), (0, 3.2), (2.2, -3), (-3.2, -3.2), (6, 3)])
def test_the_occluders_that_a_frame_leaves_out_would_have_hidden_nothing(place):
    player = standing(place)
    for key in "3122":
        player.press(key)
        for _ in range(4):
            player.wait(0.1)
            with_few = pixels(player)
            RENDERER.draw(replace(player.game.scene(), occluders=None))
            differences = np.abs(with_few - pygame.surfarray.array3d(RENDERER.surface))
            assert (differences.max(axis=2) > 40).sum() < 12


def test_a_defeated_guardian_is_no_longer_drawn():
    player = standing()
    red, green, _ = colour_at(player, (-2, 0.5, -3))
    assert red > 2 * green
    for _ in range(3):
        player.press("2")
    player.wait(3)
    red, green, _ = colour_at(player, (-2, 0.5, -3))
    assert red < 1.5 * green


def test_the_rune_is_blue_and_brightens_at_the_end():
    player, inside = standing((0, -1.5)), (0.15, 0.05, -4.5)
    asleep = colour_at(player, inside)
    finish_quest(player)
    player.game.quest.position = Vector2(0, -1.5)
    player.wait(2)
    assert asleep[2] > 2 * asleep[0]
    assert colour_at(player, inside).sum() > asleep.sum() + 40


def test_the_ring_of_fire_stops_at_the_spells_reach_and_at_the_walls():
    (flames,) = Ring((0, 0), born=0).meshes(RING_SECONDS)
    assert np.hypot(*flames.positions[::2]) == pytest.approx(4)
    (flames,) = Ring((6, 6), born=0).meshes(RING_SECONDS)
    assert flames.positions.max() < 7


def test_the_braziers_flicker_independently():
    strengths = np.array([flicker(time) for time in np.arange(0, 30, 0.02)]).T
    assert 0 <= strengths.min() < 0.2 < 0.8 < strengths.max() <= 1
    assert np.abs(np.corrcoef(strengths) - np.eye(4)).max() < 0.3


@pytest.mark.parametrize("calm", [False, True])
def test_a_kill_shakes_the_camera_unless_the_player_asked_for_calm(calm):
    player = standing(calm=calm)
    steady = player.game.scene().camera
    for _ in range(3):
        player.press("2")
    player.wait(0.2)
    assert (player.game.scene().camera == steady) == calm


def test_drawing_changes_nothing():
    watched, unwatched = standing(), standing()
    for key in "21324":
        for player in (watched, unwatched):
            player.press(key)
            player.wait(0.1)
        pixels(watched)
        watched.session.layout()
    assert (pixels(watched) == pixels(unwatched)).all()
    assert watched.labels == unwatched.labels
