import pytest

from tests.games import GAMES
from tests.player import SIZES, Player


@pytest.fixture
def player():
    return Player(GAMES)


@pytest.mark.parametrize("finger", [0, None], ids=["touch", "mouse"])
@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.name)
def test_a_card_opens_its_game_and_the_back_button_returns(player, info, finger):
    player.tap(info.title, finger)
    assert player.session.info is info
    player.wait(1)
    player.tap(player.control("back"), finger)
    assert "Scanline Arcade" in player.texts


def test_keys_choose_a_game_and_escape_returns(player):
    player.press("left")
    player.press("return")
    assert player.session.info is GAMES[-1]
    player.press("escape")
    player.press("space")
    assert player.session.info is GAMES[0]


@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.name)
def test_a_game_started_by_name_has_no_way_to_a_launcher(info):
    player = Player(info)
    player.press("escape")
    assert player.session.info is info
    assert "back" not in [control.key for control in player.session.layout().controls]


@pytest.mark.parametrize("size", SIZES)
def test_every_game_and_its_controls_are_shown_at_every_size(size):
    player = Player(GAMES, size)
    assert {text for info in GAMES for text in (info.title, info.controls)} < set(player.texts)
    assert player.layout_faults() == []


@pytest.mark.parametrize("place", [(282, 85), (360, 85)], ids=["over deposit", "over mute"])
def test_a_double_tap_on_a_card_presses_nothing_in_the_game(player, place):
    for _ in range(2):
        player.tap(place)
        player.wait(0.15)
    assert (player.session.info.name, player.storage.texts) == ("faca_hit", {})
