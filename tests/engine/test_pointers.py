import pytest
from pygame import FRect

from engine.base.events import Wheel
from engine.game import Game, GameInfo
from engine.ui import INTER, ButtonStyle, PanelStyle, TextStyle, button
from tests.player import Player

STYLE = ButtonStyle(PanelStyle("#000000"), TextStyle(INTER, 14, "#ffffff"))


class Buttons(Game):
    """One button that goes when tapped, a tiny one, and a scrolling list."""

    def __init__(self, context):
        self.taps = []

    def scene(self):
        raise NotImplementedError

    def hud(self, ui):
        def add(rect, name):
            button(ui, rect, STYLE, lambda: self.taps.append(name), name)

        if "once" not in self.taps:
            add(FRect(0, 0, 100, 50), "once")
        add(FRect(200, 20, 20, 20), "i")
        with ui.scrolling("list", FRect(0, 100, 200, 200), 500) as top:
            for row in range(10):
                add(FRect(0, top + 50 * row, 200, 50), f"row {row}")


@pytest.fixture
def player():
    return Player(GameInfo("buttons", "Buttons", Buttons))


def test_two_fingers_on_one_button_cannot_press_it_after_it_has_gone(player):
    for phase in ("down", "up"):
        for finger in (1, 2):
            player.touch(phase, (50, 25), finger)
    assert player.game.taps == ["once"]


@pytest.mark.parametrize(("phase", "position"), [("cancel", (50, 25)), ("up", (300, 700))])
def test_a_press_that_is_cancelled_or_slides_off_does_nothing(player, phase, position):
    player.touch("down", "once")
    player.touch(phase, position)
    assert player.game.taps == []


def test_a_small_button_answers_over_44_pixels(player):
    player.tap((231, 30))
    player.tap((233, 30))
    assert player.game.taps == ["i"]


def test_dragging_a_list_scrolls_it_without_pressing_a_row(player):
    x, y = player.touch("down", "row 3")
    player.touch("move", (x, y - 150))
    player.touch("up", (x, y - 150))
    assert player.game.taps == []
    assert player.texts[2:] == ["row 3", "row 4", "row 5", "row 6"]


def test_the_wheel_scrolls_to_the_end_and_no_further(player):
    player.session.handle(Wheel(-100))
    player.tap((100, 275))
    assert player.game.taps == ["row 9"]
