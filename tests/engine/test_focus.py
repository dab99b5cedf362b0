"""Reaching every control by keyboard and by gamepad."""

import pygame
import pytest
from pygame import FRect

from engine import SliderStyle, slider
from engine.base.events import Key, PadButton
from tests.engine.toy import toy

ROWS = [f"row {number}" for number in range(10)]


def hud(game, ui):
    game.button(ui, "A", FRect(0, 0, 100, 50))
    game.button(ui, "B", FRect(200, 0, 100, 50), instant=True)
    choose = lambda value: setattr(game, "level", value)  # noqa: E731
    slider(ui, FRect(0, 60, 300, 44), SliderStyle(), game.level, range(3), choose, key="level")
    with ui.scrolling("list", FRect(0, 120, 300, 200), 900) as top:
        for number, name in enumerate(ROWS):
            game.button(ui, name, FRect(0, top + 50 * number, 300, 46))
        ui.text("The end", topleft=(0, top + 860))
    if game.sheet:
        ui.veil("#000000", 0.5)
        game.button(ui, "Close", FRect(100, 600, 100, 50))


@pytest.fixture
def player():
    return toy(hud, level=1, sheet=False, gamepad={"x": "space"})


def focused(player):
    return player.game.context.focus.key


def test_tab_visits_every_control_and_scrolls_to_it(player):
    for key in ["A", "B", "level", *ROWS, "A"]:
        player.press("tab")
        assert focused(player) == key
        assert key == "level" or key in player.texts


def test_shift_tab_goes_backward(player):
    player.hold("left shift")
    player.press("tab")
    player.press("tab")
    assert focused(player) == "row 8"


def test_a_page_is_told_when_tab_has_nowhere_left_to_go(player):
    exits = [player.session.tab_leaves()]
    for _ in range(13):
        player.press("tab")
        exits.append(player.session.tab_leaves())
    assert exits == [(False, False), (True, False), *[(False, False)] * 11, (False, True)]


def test_arrows_move_by_place_and_adjust_a_slider_and_enter_presses(player):
    for key in ["down", "right", "return", "down", "right", "right", "down", "return"]:
        player.press(key)
    assert (player.game.presses, player.game.level) == (["B", "row 0"], 2)


def test_arrows_scroll_on_to_text_beyond_the_last_control(player):
    for _ in range(30):
        player.press("down")
        if "The end" in player.texts:
            return
    pytest.fail("the end of the list never showed")


def test_a_sheet_keeps_the_focus_to_itself_and_gives_it_back(player):
    player.press("tab")
    player.game.sheet = True
    player.game.context.new_screen()
    assert player.tab_stops() == ["Close"]
    player.game.sheet = False
    player.game.context.new_screen()
    assert focused(player) == "A"


def test_the_ring_shows_only_between_a_key_and_a_touch(player):
    def picture():
        return pygame.image.tobytes(player.picture(), "RGB")

    plain = picture()
    player.press("tab")
    assert picture() != plain
    player.tap((200, 700))
    assert picture() == plain


def test_a_steered_game_keeps_its_arrows_and_its_enter(player):
    player.game.steered = True
    player.press("down")
    player.press("return")
    assert (focused(player), player.game.noted) == (None, ["key down", "key return"])


def test_a_gamepad_moves_the_focus_and_presses_it(player):
    player.pad("down")
    for tilt in (0.4, 0.9, 1, 0.5, 0):  # one push, however it wavers
        player.stick(tilt, 0)
    player.pad("a")
    player.pad("lb")
    player.pad("a")
    player.pad("x")
    assert player.game.presses == ["B", "A"]
    assert player.game.noted[-1] == "key space"


@pytest.mark.parametrize(
    "event", [Key("w", True), Key("z", True, "w"), Key("up", True), PadButton("up", True)], ids=str
)
def test_direction_goes_by_position_on_any_layout_or_pad(player, event):
    player.session.handle(event)
    assert player.game.context.direction == (0, -1)


def test_direction_is_analogue_and_never_longer_than_one(player):
    player.stick(0.3, 0)
    assert player.game.context.direction == (0.3, 0)
    player.hold("s")
    player.hold("d")
    assert player.game.context.direction.length() == pytest.approx(1)


def test_tab_leaves_a_game_that_has_no_controls():
    assert toy(lambda game, ui: None).session.tab_leaves() == (True, True)
