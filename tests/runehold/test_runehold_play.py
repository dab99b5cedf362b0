import numpy as np
import pytest
from pygame import Vector2

from engine.audio.speaker import Speaker
from runehold.game import INFO
from runehold.rules import DOWN, RIGHT
from runehold.sounds import SOUNDS
from tests.player import Player
from tests.runehold.errands import defeat_guardians, find_rune, finish_quest

HINT = "WASD / joystick para mover • clique em MAGIA para atacar"


@pytest.fixture
def player():
    return Player(INFO)


def ticks(player):
    return "".join(text for text in player.texts if text in "☑☐")


def on_screen(player):
    """How far right and down the wizard has gone."""
    position = player.game.quest.position
    return position.dot(RIGHT), position.dot(DOWN)


def test_the_opening_screen_reads_as_it_should():
    assert Player(INFO, (1280, 720)).texts == [
        *("RUNEHOLD", "ELDAR, MAGO", "Lv. 4", "VIDA 86 / 100", "12", "8", "19", "320"),
        *("MISSÃO ATUAL", "As brasas do salão antigo ainda estão vivas."),
        *("☑", "Entre na cripta", "☐", "Derrote 3 guardiões", "☐", "Encontre a runa azul"),
        *("MOEDAS", "320", "✚", "POTION", "✦", "MAGIA", "➤", "DASH", "⌖", "MAPA", HINT),
    ]


def test_the_hint_is_for_large_screens_that_have_not_been_touched():
    assert HINT not in Player(INFO, (844, 390)).texts
    player = Player(INFO, (1024, 768))
    player.tap("DASH", finger=None)
    assert HINT in player.texts
    player.tap("DASH")
    assert HINT not in player.texts


@pytest.mark.parametrize(
    ("keys", "way"),
    [("w up", (0, -1)), ("s down", (0, 1)), ("a left", (-1, 0)), ("d right", (1, 0))],
)
def test_letters_and_arrows_walk_across_the_screen(keys, way):
    for key in keys.split():
        player = Player(INFO)
        player.hold(key)
        player.wait(0.5)
        assert on_screen(player) == pytest.approx(tuple(Vector2(way) * 1.55))


@pytest.mark.parametrize(
    ("key", "caption", "toast"),
    [("1", "POTION", "POÇÃO USADA"), ("2", "MAGIA", "BOLA DE FOGO!"), ("3", "DASH", "DASH!")],
)
def test_a_key_and_its_button_show_the_same_brief_toast(player, key, caption, toast):
    for use in (lambda: player.press(key), lambda: player.touch("down", caption)):
        use()
        assert player.find(toast)[0] == pytest.approx(195, abs=1)
        player.wait(2)
        assert toast not in player.texts


def test_the_potion_changes_nothing(player):
    before = player.texts
    player.press("1")
    player.wait(2)
    assert player.texts == before


def test_holding_a_key_casts_once(player):
    for _ in range(5):
        player.hold("2")
        player.wait(0.3)
    assert player.game.quest.guardians[0].health == 2


def test_a_kill_floats_its_bounty_and_pays_into_both_purses(player):
    for _ in range(3):
        player.tap("MAGIA")
    player.wait(0.4)
    assert player.texts.count("330") == 2
    assert "+10" in player.texts
    player.wait(2)
    assert "+10" not in player.texts


def test_the_map_opens_and_closes(player):
    def drawn():
        player.wait(1)
        return set(player.session.layout().drawings)

    closed = drawn()
    player.tap("MAPA")
    assert drawn() > closed
    player.press("4")
    assert drawn() == closed


@pytest.mark.parametrize(
    ("first", "halfway", "second"),
    [(defeat_guardians, "☑☑☐", find_rune), (find_rune, "☑☐☑", defeat_guardians)],
)
def test_the_quest_can_be_finished_in_either_order(player, first, halfway, second):
    first(player)
    player.wait(2)
    assert ticks(player) == halfway
    assert "MISSÃO CONCLUÍDA" not in player.texts
    second(player)
    player.wait(2)
    assert ticks(player) == "☑☑☑"
    assert "MISSÃO CONCLUÍDA" in player.texts
    assert player.texts.count("350") == 2


def test_walking_goes_on_after_the_ending_until_he_plays_again(player):
    opening = player.texts
    finish_quest(player)
    before = on_screen(player)
    player.hold("a")
    player.wait(0.3)
    player.release("a")
    assert on_screen(player)[0] < before[0] - 0.5
    player.tap("Jogar de novo")
    assert player.texts == opening
    assert on_screen(player) == (0, 0)


@pytest.mark.parametrize(("push", "speed"), [(0.14, 0), (0.575, 1.55), (1, 3.1), (4, 3.1)])
def test_the_joystick_is_analogue_beyond_a_dead_zone(player, push, speed):
    x, y = player.touch("down", player.control("joystick"))
    travel = 0.32 * 117
    player.touch("move", (x, y + push * travel))
    player.wait(1)
    assert on_screen(player) == pytest.approx((0, speed), abs=1e-3)


@pytest.mark.parametrize("ending", ["up", "cancel", "focus"])
def test_one_finger_casts_while_another_steers_until_it_is_lost(player, ending):
    x, y = player.touch("down", player.control("joystick"), finger=1)
    player.touch("move", (x - 60, y), finger=1)
    player.tap("MAGIA", finger=2)
    player.wait(0.5)
    if ending == "focus":
        player.focus(False)
        player.focus(True)
    else:
        player.touch(ending, (x - 60, y), finger=1)
    player.wait(1)
    assert player.game.quest.guardians[0].health == 2
    assert on_screen(player) == pytest.approx((-1.55, 0), abs=1e-3)


def test_the_frame_rate_does_not_change_where_he_ends_up():
    places = []
    for frames in (1, 10, 125, 1000):
        player = Player(INFO)
        player.hold("d")
        player.press("3")
        for _ in range(frames):
            player.wait(5 / frames)
        places.append(tuple(player.game.quest.position))
    assert len(set(places)) == 1


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_is_audible_and_does_not_clip(name):
    assert 0.05 < np.abs(SOUNDS[name]()).max() <= 1


def test_two_guardians_hit_together_make_one_sound(player, monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "play", lambda _, name: played.append(name))
    player.game.quest.position = Vector2(0, -4)
    player.press("2")
    player.wait(0.5)
    assert [guardian.health for guardian in player.game.quest.guardians] == [2, 2, 3]
    assert played.count("hit") == 1
