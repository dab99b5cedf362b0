"""Time, focus and sound, seen through a real game."""

import itertools

import pygame
import pytest

from examples import spinner
from tarnvugge.game import INFO
from tests.player import Player


def test_the_outcome_is_the_same_at_any_frame_rate():
    def outcome(rate):
        player = Player(INFO, seed=4)
        for second in range(12):
            (player.hold if second % 3 == 0 else player.release)("a")
            for frame in range(rate):
                player.session.advance((frame + 1) * 10**6 // rate - frame * 10**6 // rate)
        return player.game.run.blocks, player.game.run.angle, player.session.report()

    assert outcome(30) == outcome(60) == outcome(144)


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_motion_is_even_from_frame_to_frame(rate):
    player, heights = Player(INFO), []
    player.wait(0.3)
    for _ in range(rate // 2):
        player.wait(1 / rate)
        heights.append(max(mesh.positions[1].max() for mesh in player.game.scene().meshes))
    falls = [before - after for before, after in itertools.pairwise(heights)]
    assert falls == pytest.approx([4.8 / rate] * len(falls), rel=0.01)


def test_losing_focus_pauses_and_lets_go_of_every_key_and_finger():
    player = Player(INFO)
    player.hold("a")
    player.touch("down", (20, player.control("pad")[1]))
    player.wait(0.5)
    player.focus(False)
    player.wait(100)
    assert (player.session.report()["t"], player.game.run.seconds) == (100.5, pytest.approx(0.5))
    player.focus(True)
    player.wait(0.5)
    assert player.game.steering.value == 0


def test_rotating_keeps_the_game_and_lays_it_out_again():
    player = Player(INFO)
    player.wait(5)
    score = str(player.game.run.score)
    player.resize((844, 390), insets=(0, 47, 21, 47))
    player.wait(2.1)
    assert score != "0" and score in player.texts
    assert player.layout_faults() == []


def test_the_example_spins_draws_and_keeps_its_score():
    player = Player(spinner.INFO)
    before = pygame.image.tobytes(player.picture(), "RGB")
    player.wait(0.1)
    assert pygame.image.tobytes(player.picture(), "RGB") != before
    player.tap("Spin")
    assert Player(spinner.INFO, storage=player.storage).texts == ["Spins: 1", "Spin"]


@pytest.mark.parametrize("stray", [(200, 300), (60, 780)], ids=["the sky", "the same pad"])
def test_a_stray_second_finger_does_not_disturb_a_drag(stray):
    player = Player(INFO)
    player.touch("down", (260, 780), finger=1)
    player.tap(stray, finger=2)
    player.wait(0.5)
    assert player.game.steering.value == 1
