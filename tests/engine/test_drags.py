"""Fingers that rest, land together, wander, or are still down when the phone turns."""

import pytest
from pygame import FRect

from engine import Control, Joystick, clamp
from tests.engine.toy import toy


class Tiller:
    def __init__(self):
        self.value = 0

    def slide(self, across, down):
        self.value = clamp(self.value + across, -100, 100)

    def release(self):
        self.value = 0


@pytest.fixture
def tiller():
    return Tiller()


@pytest.fixture
def player(tiller):
    def hud(game, ui):
        ui.control(Control("sky", ui.view.area, on_slide=tiller.slide, on_release=tiller.release))
        game.button(ui, "Wide", FRect(0, 700, 390, 60))
        game.button(ui, "Throw", FRect(0, 0, 390, 60), instant=True)

    return toy(hud)


@pytest.mark.parametrize("resting_finger_lifts", [False, True])
def test_the_finger_that_moves_steers(player, tiller, resting_finger_lifts):
    player.touch("down", (2, 400), finger=1)
    player.touch("down", (200, 400), finger=2)
    player.touch("move", (5, 403), finger=1)
    if resting_finger_lifts:
        player.touch("up", (5, 403), finger=1)
    before = tiller.value
    player.touch("move", (250, 400), finger=2)
    assert tiller.value == before + 50
    player.touch("move", (8, 401), finger=1)
    player.touch("up", (8, 401), finger=1)
    assert tiller.value == before + 50


def test_a_drag_past_its_limit_answers_as_soon_as_it_turns_back(player, tiller):
    player.touch("down", (20, 400))
    player.touch("move", (380, 400))
    player.touch("move", (370, 400))
    assert tiller.value == 90


def test_a_held_drag_does_not_jump_when_the_phone_turns(player, tiller):
    player.touch("down", (100, 600))
    player.touch("move", (130, 600))
    player.resize((844, 390))
    player.touch("move", (600, 260))
    player.touch("move", (605, 260))
    assert tiller.value == pytest.approx(35)


def test_a_held_joystick_does_not_jump_when_the_phone_turns():
    stick = Joystick()
    player = toy(lambda game, ui: stick.draw(ui, FRect(20, ui.view.size[1] - 140, 120, 120)))
    player.touch("down", (100, 764))
    before = tuple(stick.value)
    player.resize((844, 390))
    player.touch("move", (764, 290))
    assert tuple(stick.value) == pytest.approx(before, abs=1e-3)


@pytest.mark.parametrize(("path", "presses"), [([105], ["Wide"]), ([160], []), ([160, 100], [])])
def test_a_drag_is_not_a_tap(player, path, presses):
    player.touch("down", (100, 730))
    for x in path:
        player.touch("move", (x, 730))
    player.touch("up", (path[-1], 730))
    assert player.game.presses == presses


@pytest.mark.parametrize(("gap", "throws"), [(0, 1), (0.05, 1), (0.15, 2)])
def test_fingers_that_land_together_are_one_press(player, gap, throws):
    player.touch("down", (50, 30), finger=1)
    player.wait(gap)
    player.touch("down", (300, 30), finger=2)
    assert player.game.presses == ["Throw"] * throws


def test_a_tap_that_no_control_takes_reaches_the_game_with_its_position():
    player = toy(lambda game, ui: game.button(ui, "Go", FRect(0, 0, 100, 50)))
    player.tap((200, 300))
    player.tap("Go")
    assert player.game.presses == [(200, 300), "Go"]


@pytest.fixture
def changed_screen():
    """A tap on "First" has just put "Second" and "Far" in its place. "Always" has stayed."""

    def hud(game, ui):
        if game.presses:
            game.button(ui, "Second", FRect(0, 0, 100, 50))
            game.button(ui, "Far", FRect(0, 400, 100, 50))
        else:
            game.button(ui, "First", FRect(0, 0, 100, 50))
        game.button(ui, "Always", FRect(0, 50, 100, 44))

    player = toy(hud)
    player.tap("First")
    player.game.context.new_screen()
    return player


def test_taps_meant_for_the_last_screen_are_ignored_until_they_stop(changed_screen):
    for _ in range(3):
        changed_screen.wait(0.45)
        changed_screen.tap("Second")
    assert changed_screen.game.presses == ["First"]
    changed_screen.wait(0.75)
    changed_screen.tap("Second")
    assert changed_screen.game.presses == ["First", "Second"]


def test_a_player_who_keeps_tapping_gets_through_in_the_end(changed_screen):
    for _ in range(11):
        changed_screen.wait(0.2)
        changed_screen.tap("Second")
    assert "Second" in changed_screen.game.presses


@pytest.mark.parametrize("label", ["Far", "Always"])
def test_the_rest_of_a_new_screen_answers_at_once(changed_screen, label):
    changed_screen.tap(label)
    assert changed_screen.game.presses == ["First", label]
