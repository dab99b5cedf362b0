"""Interruptions, in a game where timing matters."""

import pytest
from pygame import FRect

from engine import Control, system_buttons
from engine.base.events import Clock
from tests.engine.toy import toy


def hud(game, ui):
    ui.control(Control("pad", FRect(0, 0, 200, 100), on_drag=game.noted.append))
    game.button(ui, "Throw", FRect(0, 200, 200, 60), instant=True)
    system_buttons(ui, pause=True)


def leave_and_return(player):
    player.focus(False)
    player.wait(30)
    assert "Paused" in player.texts
    player.focus(True)


def turn_the_phone(player):
    player.resize((844, 390))


def press_p_twice(player):
    player.press("p")
    player.wait(30)
    player.press("p")


def use_the_buttons(player):
    player.tap(player.control("pause"))
    player.wait(30)
    player.tap("Resume")


def use_a_gamepad(player):
    player.pad("start")
    player.wait(30)
    player.pad("a")


INTERRUPTIONS = [leave_and_return, turn_the_phone, press_p_twice, use_the_buttons, use_a_gamepad]


@pytest.mark.parametrize("interrupt", INTERRUPTIONS)
def test_play_resumes_after_two_seconds_in_which_only_steering_counts(interrupt):
    player = toy(hud, timed=True)
    interrupt(player)
    player.game.noted.clear()
    assert player.texts[-2:] == ["2", "Get ready"]
    player.wait(1.5)
    player.tap("Throw")
    player.tap((300, 330))
    player.press("space")
    player.touch("down", (50, 50))
    assert (player.game.noted, player.game.steps, player.game.readings) == ([(50, 50)], 0, 180)
    player.wait(1)
    assert (player.game.steps, player.texts) == (60, ["Throw"])


def test_a_pause_that_the_player_chose_outlasts_an_absence():
    player = toy(hud, timed=True)
    player.press("p")
    leave_and_return(player)
    player.wait(5)
    assert (player.game.steps, player.session.playing) == (0, False)


def test_nothing_counts_down_where_timing_does_not_matter():
    player = toy(hud)
    player.focus(False)
    player.focus(True)
    turn_the_phone(player)
    player.press("p")
    player.wait(1)
    assert player.game.steps == 120


def test_a_browsers_bars_moving_is_no_interruption():
    player = toy(hud, timed=True)
    player.resize((390, 780))
    player.wait(1)
    assert player.game.steps == 120


@pytest.mark.parametrize(("language", "word"), [("nb", "Fortsett"), ("pt-BR", "Continuar")])
def test_the_pause_speaks_the_games_language(language, word):
    player = toy(hud, language, timed=True)
    player.press("p")
    assert word in player.texts


def test_mute_stills_vibration():
    player = toy(hud)
    player.game.context.device.vibrate(10)
    player.press("m")
    player.game.context.device.vibrate(20)
    assert player.device.vibrations == [10]


def test_the_date_follows_the_real_clock():
    player = toy(hud)
    player.wait(5)
    player.session.handle(Clock(86_400, utc_offset=-3 * 3600))
    player.wait(60)
    context = player.game.context
    assert f"{context.local_time(context.now()):%d %H:%M}" == "01 21:01"
