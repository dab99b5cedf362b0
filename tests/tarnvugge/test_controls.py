"""Steering, pausing and restarting, by finger, keyboard and gamepad."""

import pytest

from tarnvugge.game import INFO
from tests.player import Player
from tests.tarnvugge.builder import FRAME, Builder


@pytest.fixture
def player():
    return Builder()


@pytest.mark.parametrize(("key", "side"), [("a", -1), ("left", -1), ("d", 1), ("right", 1)])
def test_keys_ramp_the_steering_and_letting_go_recentres_it(player, key, side):
    player.hold(key)
    player.wait(0.2)
    assert player.steering == pytest.approx(side * 0.5)
    player.release(key)
    player.wait(0.25)
    assert player.steering == 0


def test_one_finger_steers_on_the_pad_while_another_drops(player):
    x, y = player.control("pad")
    player.touch("down", (x, y), finger=1)
    player.touch("move", (x + 500, y), finger=1)
    player.tap("SLIPP", finger=2)
    assert (player.steering, player.run.falling.dropped) == (1, True)


@pytest.mark.parametrize(("size", "half_way"), [((390, 844), 55), ((1920, 1080), 135)])
def test_a_drag_anywhere_steers_from_where_it_began(size, half_way):
    player = Builder(size)
    player.touch("down", (300, 400), finger=None)
    assert player.steering == 0
    player.touch("move", (300 - half_way, 420), finger=None)
    assert player.steering == pytest.approx(-0.5)


@pytest.mark.parametrize("control", ["sky", "pad"])
def test_a_drag_past_full_tilt_answers_as_soon_as_it_turns_back(player, control):
    x, y = player.touch("down", player.control(control))
    player.touch("move", (x + 190, y))
    assert player.steering == 1
    player.touch("move", (x + 170, y))
    assert 0.7 < player.steering < 0.85


@pytest.mark.parametrize("control", ["sky", "pad"])
def test_a_finger_resting_at_the_edge_leaves_the_steering_to_the_one_that_moves(player, control):
    player.touch("down", (2, 500), finger=1)
    x, y = player.touch("down", player.control(control), finger=2)
    player.touch("move", (x + 40, y), finger=2)
    steered = player.steering
    player.touch("move", (4, 501), finger=1)
    player.touch("up", (4, 501), finger=1)
    player.wait(0.2)
    assert player.steering == steered > 0.3
    player.touch("move", (x - 40, y), finger=2)
    assert player.steering == pytest.approx(-steered)


def test_keys_steer_while_a_finger_rests(player):
    player.touch("down", (2, 500))
    player.hold("d")
    player.wait(0.2)
    assert player.steering == pytest.approx(0.5)


@pytest.mark.parametrize("control", ["sky", "pad"])
def test_turning_the_phone_counts_down_and_a_held_drag_keeps_its_tilt(player, control):
    x, y = player.touch("down", player.control(control))
    player.touch("move", (x + 30, y))
    steered, height = player.steering, player.run.falling.height
    player.resize((844, 390))
    player.touch("move", (700, 120))
    player.wait(1.9)
    assert (player.steering, player.run.falling.height) == pytest.approx((steered, height))
    player.touch("move", (690, 120))
    assert 0 < player.steering < steered
    player.wait(0.2)
    assert player.run.falling.height < height


def leave_and_return(player):
    player.focus(False)
    yield
    player.focus(True)


def press_p_twice(player):
    player.press("p")
    yield
    player.press("p")


def use_the_buttons(player):
    player.tap(player.control("pause"))
    yield
    player.tap(player.control("resume"))


def press_start_twice(player):
    player.pad("start")
    yield
    player.pad("start")


@pytest.mark.parametrize(
    "interruption", [leave_and_return, press_p_twice, use_the_buttons, press_start_twice]
)
def test_a_pause_says_so_and_ends_with_two_seconds_in_which_only_steering_works(interruption):
    player = Builder(language="en")
    player.wait(1)
    falling, seconds = player.run.falling, player.run.seconds
    for _ in interruption(player):
        player.wait(30)
        assert "Paused" in player.texts
    player.hold("a")
    player.press("space")
    player.tap("DROP")
    player.wait(1.95)
    assert "Get ready" in player.texts
    assert (player.run.seconds, player.steering, falling.dropped) == (seconds, -1, False)
    player.wait(0.15)
    assert player.run.seconds == pytest.approx(seconds + 0.1, abs=0.01)


def test_a_steering_stroke_does_not_press_the_button_that_comes_up_under_it(player):
    player.lose()
    player.wait(0.1)
    x, y = player.touch("down", "Spill igjen")
    player.touch("move", (x + 50, y))
    player.touch("up", (x + 50, y))
    assert player.run.ending


def test_a_finger_that_was_steering_as_the_run_ended_does_not_restart_it(player):
    ended = Builder()
    ended.lose()
    place = ended.control("again")
    player.touch("down", place)
    player.lose()
    player.wait(0.3)
    player.touch("up", place)
    assert player.run.ending


@pytest.mark.parametrize("seconds", [0.05, 0.5, 2, 6])
@pytest.mark.parametrize("how", ["r", "return", "enter", "tap"])
def test_restart_is_live_throughout_the_ending(player, how, seconds):
    player.lose()
    player.wait(seconds)
    player.tap("Spill igjen") if how == "tap" else player.press(how)
    assert (player.run.ending, player.run.score) == (None, 0)


@pytest.mark.parametrize("seconds", [0.3, 1.5])
@pytest.mark.parametrize("side", [-1, 1])
def test_steering_on_past_the_end_leaves_enter_to_restart(player, side, seconds):
    player.lose()
    for _ in range(3):
        player.press("left" if side < 0 else "right")
        player.stick(side, 0)
        player.stick(0, 0)
        player.wait(0.1)
    player.wait(seconds)
    player.press("return")
    assert not player.run.ending


@pytest.mark.parametrize("key", ["tab", "left", "down"])
def test_once_the_card_is_up_the_first_key_goes_to_its_button(player, key):
    player.lose()
    player.wait(1.5)
    player.press(key)
    assert player.session.context.focus.key == "again"


def test_a_finger_that_lifts_during_the_ending_lets_go_of_the_steering():
    player = Builder((844, 390))
    x, y = player.touch("down", player.control("pad"))
    player.touch("move", (x + 200, y))
    player.wait(30)
    assert player.run.ending
    player.touch("up", (x + 200, y))
    player.wait(0.5)
    assert player.steering == 0


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_following_the_coach_without_a_pointer_lands_perfects(player, device):
    for _ in range(600):
        wanted = player.run.ideal_steering if player.run.falling else 0
        if device == "gamepad":
            player.stick(wanted, 0)
        else:
            player.release("left" if player.steering < wanted else "right")
            player.hold("right" if player.steering < wanted else "left")
        player.wait(FRAME)
    assert player.run.combo == 4
    assert player.saved("tarnvugge")["learned"]


def test_enter_does_not_end_a_run(player):
    player.wait(1)
    player.press("return")
    assert player.run.seconds == pytest.approx(1)


def test_a_gamepad_steers_by_degrees_drops_and_restarts_once_the_end_has_been_seen(player):
    player.stick(0.4, 0)
    player.pad("a")
    player.wait(0.3)
    assert (player.steering, player.run.falling.dropped) == (pytest.approx(0.4), True)
    player.stick(0, 0)
    player.lose()
    player.pad("a")
    assert player.run.ending
    player.wait(1)
    player.pad("a")
    assert not player.run.ending


def test_tab_reaches_every_button():
    assert Builder(launched=True).tab_stops() == ["drop", "swap", "mute", "back", "pause"]


@pytest.mark.parametrize("how", ["tap", "gamepad"])
def test_the_swap_button_turns_the_steering_round_and_is_remembered(player, how):
    def tilt_for_right(player):
        player.hold("d")
        player.wait(1)
        player.release("d")
        return player.run.tilt

    assert tilt_for_right(player) < -14
    player.tap(player.control("swap")) if how == "tap" else player.pad("y")
    assert tilt_for_right(player) > 14
    assert tilt_for_right(Builder(storage=player.storage)) > 14


def test_the_system_buttons_stay_within_reach_at_the_end():
    player = Player([INFO], (320, 454))
    player.press("return")
    player.wait(60)
    player.tap(player.control("back"))
    assert player.session.info is not INFO
