import json

import numpy as np
import pytest

from engine.synth import layer
from tarnvugge.autopilot import perfect_steering
from tarnvugge.game import INFO
from tarnvugge.sounds import SOUNDS
from tests.player import SIZES, Player


@pytest.fixture
def player():
    return Player(INFO)


def test_it_starts_in_play_with_the_whole_hud(player):
    hint = "Dra sideveis eller hold A/D — trykk SLIPP for å droppe tidlig."
    expected = {"Tårnvugge", "SCORE", "HIGH", "Fase 1 · sway 4°", "COMBO", "x0", "STRIKES"}
    assert set(player.texts) == {*expected, "0", "W0 · M0", "SLIPP", hint}


@pytest.mark.parametrize(("key", "side"), [("a", -1), ("left", -1), ("d", 1), ("right", 1)])
def test_keys_ramp_the_steering_and_letting_go_recentres_it(player, key, side):
    player.hold(key)
    player.wait(0.2)
    assert player.game.steering.value == pytest.approx(side * 0.5)
    player.release(key)
    player.wait(0.25)
    assert player.game.steering.value == 0


def test_one_finger_steers_on_the_pad_while_another_drops(player):
    x, y = player.control("pad")
    player.touch("down", (x, y), finger=1)
    player.touch("move", (x + 500, y), finger=1)
    player.tap("SLIPP", finger=2)
    assert (player.game.steering.value, player.game.run.falling.dropped) == (1, True)


@pytest.mark.parametrize(("size", "half_way"), [((390, 844), 55), ((1920, 1080), 135)])
def test_a_drag_anywhere_steers_from_where_it_began(size, half_way):
    player = Player(INFO, size)
    player.touch("down", (300, 400), finger=None)
    assert player.game.steering.value == 0
    player.touch("move", (300 - half_way, 420), finger=None)
    assert player.game.steering.value == -0.5


def test_the_closing_card_gives_the_reason_and_restarts_with_the_high_score_kept(player):
    player.wait(60)
    score = player.game.run.score
    assert {"Tårnet falt", "Tårnet ble for smalt tre ganger.", "Beste combo"} < set(player.texts)
    assert json.loads(player.storage.texts["tarnvugge"]) == {"version": 1, "high_score": score}
    player.tap("Spill igjen")
    assert player.texts[:4] == ["SCORE", "0", "HIGH", str(score)]
    player.hold("d")
    player.wait(30)
    assert "Du bommet tre ganger." in player.texts
    player.press("r")
    assert "Tårnet falt" not in player.texts
    assert Player(INFO, storage=player.storage).texts[3] == str(score)


def test_the_pill_follows_the_phase_and_the_combo(player):
    for _ in range(310):
        player.game.steering.hold(perfect_steering(player.game.run))
        player.wait(0.1)
    assert "Fase 2 · sway 28°" in player.texts


@pytest.mark.parametrize("calm", [False, True])
def test_a_perfect_landing_flashes_unless_the_player_asked_for_less_motion(calm):
    player = Player(INFO, calm=calm)
    while not player.game.run.combo:
        player.game.steering.hold(perfect_steering(player.game.run))
        player.wait(0.05)
    assert player.game.scene().glows
    assert (player.game.scene().flash == 0) == calm


@pytest.mark.parametrize("size", SIZES)
def test_every_label_fits_with_a_seven_digit_score(size):
    player = Player([INFO], size)
    player.press("return")
    player.game.run.score, player.game.run.combo = 9_999_000, 888
    for seconds in (0, 1.9, 60):
        player.wait(seconds)
        assert player.layout_faults() == []
    assert "Spill igjen" in player.texts


def test_the_hud_grows_on_a_large_screen():
    small, large = (dict(Player(INFO, size).labels) for size in [(1280, 720), (1920, 1080)])
    assert all(large[text].width > 1.35 * rect.width for text, rect in small.items())


def test_the_closing_card_leaves_the_top_row_alone_on_the_lowest_screen():
    player = Player(INFO, (568, 320))
    player.wait(60)
    card = next(each.rect for each in player.session.layout().controls if each.key == "card")
    top_row = [rect for text, rect in player.labels if text.startswith(("Tårnvugge", "Fase"))]
    assert len(top_row) == 2
    assert card.collidelist(top_row) == -1


@pytest.mark.parametrize("landing", ["partial", "miss", "perfect 1", "perfect 8"])
def test_a_last_landing_in_the_strongest_wind_does_not_clip(landing):
    gust = 0.55 * np.abs(SOUNDS["wind"]()).max()
    assert np.abs(layer(SOUNDS[landing](), SOUNDS["over"]())).max() + gust < 1
