import pytest

from tests.games import GAMES
from tests.player import CRAMPED, SIZES, Player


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


@pytest.mark.parametrize("size", SIZES + CRAMPED)
def test_every_game_is_shown_at_every_size_with_its_controls_where_there_is_room(size):
    player = Player(GAMES, size)
    assert {text for info in GAMES for text in (info.title, info.tagline)} < set(player.texts)
    assert size in CRAMPED or {info.controls for info in GAMES} < set(player.texts)
    assert player.layout_faults() == player.control_faults() == []


@pytest.mark.parametrize("place", [(282, 85), (360, 85)], ids=["over deposit", "over mute"])
def test_a_double_tap_on_a_card_presses_nothing_in_the_game(player, place):
    for _ in range(2):
        player.tap(place)
        player.wait(0.15)
    assert player.session.info.name == "faca_hit"
    assert (player.saved("faca_hit").get("balance", 1000), player.saved("settings")) == (1000, {})


def test_the_english_switch_is_remembered_and_says_what_each_game_speaks(player):
    assert {"In Norwegian", "In Portuguese"} < set(player.texts)
    player.tap("English")
    again = Player(GAMES, storage=player.storage)
    again.tap("Tårnvugge")
    assert again.session.view.language == "en"


def test_a_language_given_for_one_run_is_not_remembered():
    player = Player(GAMES[1], language="en")
    assert player.session.view.language == "en"
    assert Player(GAMES[1], storage=player.storage).session.view.language == "nb"


def test_tab_reaches_every_control(player):
    assert player.tab_stops() == [*(info.name for info in GAMES), "language", "mute"]


def test_a_gamepad_opens_a_game_and_comes_back(player):
    for button in ("down", "a"):
        player.pad(button)
    assert player.session.info is GAMES[1]
    player.pad("b")
    assert player.session.info is GAMES[1]
    player.pad("back")
    assert "Scanline Arcade" in player.texts
