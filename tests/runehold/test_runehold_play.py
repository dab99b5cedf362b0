import math

import numpy as np
import pytest

from engine import Picture, Speaker
from engine.base.events import Key
from runehold.game import INFO
from runehold.hud import panels, style
from runehold.hud.layout import layout_for
from runehold.rules import from_floor
from runehold.sounds import SOUNDS
from tests.loudness import MOST_LOSS, high_pass_loss
from tests.player import Player
from tests.runehold.errands import defeat_guardians, find_rune, finish_quest, stand_at

HINT = "WASD / joystick para mover • clique em MAGIA para atacar"


@pytest.fixture
def player():
    return Player(INFO)


def ticks(player):
    return "".join(text for text in player.texts if text in "☑☐")


def on_screen(player):
    """How far right and down the wizard has gone."""
    return from_floor(player.game.quest.position)


def test_the_opening_screen_reads_as_it_should():
    assert Player(INFO, (1280, 720)).texts == [
        *("RUNEHOLD", "ELDAR, MAGO", "Lv. 4", "VIDA 86 / 100", "12", "8", "19", "320"),
        *("MISSÃO ATUAL", "As brasas do salão antigo ainda estão vivas."),
        *("☑", "Entre na cripta", "☐", "Derrote 3 guardiões", "0/3"),
        *("☐", "Encontre a runa azul", "MOEDAS", "320"),
        *("✚", "POTION", "1", "✦", "MAGIA", "2", "➤", "DASH", "3", "⌖", "MAPA", "4", HINT),
    ]


def test_in_english_no_portuguese_is_left():
    players = Player(INFO, (1280, 720)), Player(INFO, (1280, 720), language="en")
    for player in players:
        finish_quest(player)
        player.press("2")
        player.wait(0.3)
    portuguese, english = ({*player.texts, *player.device.announcements} for player in players)
    shared = {text for text in portuguese & english if any(map(str.isalpha, text))}
    assert shared == {"RUNEHOLD", "Lv. 4", "POTION", "DASH"}
    assert {"QUEST COMPLETE", "Play again", "FIREBALL!"} <= english


def test_the_hint_and_the_keys_are_for_screens_that_have_not_been_touched():
    assert HINT not in Player(INFO, (844, 390)).texts
    player = Player(INFO, (1024, 768))
    player.tap("DASH", finger=None)
    assert HINT in player.texts
    player.tap("DASH")
    assert not {HINT, "1", "2", "3", "4"} & {*player.texts}


@pytest.mark.parametrize(
    ("keys", "way"),
    [("w up", (0, -1)), ("s down", (0, 1)), ("a left", (-1, 0)), ("d right", (1, 0))],
)
def test_letters_and_arrows_walk_across_the_screen(keys, way):
    for key in keys.split():
        player = Player(INFO)
        player.hold(key)
        player.wait(0.5)
        assert on_screen(player) == pytest.approx([1.55 * each for each in way])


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
        player.wait(0.1)
    player.wait(0.3)
    assert {"+10", "1/3"} <= {*player.texts}
    player.wait(0.8)
    assert player.texts.count("330") == 2
    assert "+10" not in player.texts


@pytest.mark.parametrize("calm", [False, True])
def test_gems_fly_to_the_purse_unless_the_player_asked_for_calm(calm):
    player = Player(INFO, calm=calm)
    purse, distances = panels.gem_centre(layout_for(player.session.view)), []
    for _ in range(3):
        player.press("2")
    for _ in range(60):
        player.wait(1 / 60)
        drawings = player.session.layout().drawings
        gems = [each for each in drawings if type(each.art) is Picture and "gem" in each.art.path]
        distances += [math.dist((gem.x, gem.y), purse) for gem in gems[2:]]  # two never move
    assert not distances if calm else min(distances) < 15 < 100 < max(distances)


def test_a_kill_holds_everything_still_for_a_moment():
    def walked(casts):
        player = Player(INFO)
        for _ in range(casts):
            player.press("2")
        player.hold("s")
        player.wait(0.5)
        return on_screen(player)[1] / 3.1

    assert walked(2) == pytest.approx(0.5)
    assert 0.38 < walked(3) < 0.45


def test_magic_is_lit_only_while_it_would_hit(player):
    def is_lit():
        drawings = player.session.layout().drawings
        return style.READY_ACTION.panel in [getattr(each.art, "style", None) for each in drawings]

    assert is_lit()
    stand_at(player, (-3, 3))
    assert not is_lit()
    stand_at(player, (0, 0))
    for _ in range(3):
        player.press("2")
    assert not is_lit()


def test_the_quest_is_felt_and_announced(player):
    finish_quest(player)
    *steps, end = player.device.announcements
    assert [step for step in steps if "Guardiões" in step][-1] == "Guardiões derrotados: 3 de 3."
    assert "Você encontrou a runa azul." in steps
    assert end.startswith("Missão concluída em ")
    assert sorted(set(player.device.vibrations)) == [12, 45, 120]


def test_a_gamepad_uses_the_buttons_and_walks_with_an_analogue_stick(player):
    speeds = []
    for push in 0.6, 1:
        stand_at(player, (0, 0)).stick(0, push)
        player.wait(0.5)
        player.stick(0, 0)
        speeds.append(2 * on_screen(player)[1])
    assert 0.5 < speeds[0] < 2.2 < speeds[1] == pytest.approx(3.1)
    for button, toast in ("x", "POÇÃO USADA"), ("a", "BOLA DE FOGO!"), ("b", "DASH!"):
        player.pad(button)
        assert toast in player.texts


@pytest.mark.parametrize("button", ["a", "start"])
def test_a_gamepad_plays_again_but_not_before_the_result_can_be_read(player, button):
    defeat_guardians(player)
    find_rune(player)
    while "Jogar de novo" not in player.texts:
        player.pad(button)
        assert "3/3" in player.texts
        player.wait(0.1)
    player.pad("a")
    player.wait(1.1)
    assert "Jogar de novo" in player.texts
    player.pad(button)
    assert "0/3" in player.texts


def test_tab_reaches_every_button_and_enter_presses_the_one_in_focus(player):
    finish_quest(player)
    stops = player.tab_stops()
    assert {*stops} == {"mute", "POTION", "MAGIC", "DASH", "MAP", "Jogar de novo"}
    while player.session.context.focus.key != "DASH":
        player.press("tab")
    player.press("return")
    assert {"DASH!", "Jogar de novo"} <= {*player.texts}


def test_walking_goes_by_where_a_key_is_and_not_by_its_letter(player):
    player.session.handle(Key("z", down=True, position="w"))
    player.wait(0.5)
    assert on_screen(player) == pytest.approx((0, -1.55))


def test_a_finger_resting_on_the_joystick_gives_way_to_one_that_moves(player):
    x, y = player.touch("down", player.control("joystick"), finger=1)
    player.wait(0.5)
    player.touch("down", (x + 5, y), finger=2)
    player.touch("move", (x, y + 60), finger=2)
    player.wait(0.25)
    player.touch("up", (x, y), finger=1)
    player.wait(0.25)
    assert on_screen(player) == pytest.approx((0, 1.55), abs=1e-3)


def test_a_thumb_on_the_joystick_keeps_steering_as_the_banner_comes_up(player):
    defeat_guardians(player)
    find_rune(player)
    x, y = player.touch("down", player.control("joystick"))
    player.touch("move", (x - 60, y))
    player.wait(1.6)
    before = on_screen(player)
    player.wait(0.2)
    assert "MISSÃO CONCLUÍDA" in player.texts
    assert on_screen(player)[0] < before[0] - 0.3


def test_the_map_opens_and_closes():
    player = stand_at(Player(INFO, touch=True), (-1, 1))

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
    player.tap("MAPA")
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
def test_each_sound_is_audible_on_a_phone_and_does_not_clip(name):
    samples = SOUNDS[name]()
    assert 0.05 < np.abs(samples).max() <= 1
    assert high_pass_loss(samples) <= MOST_LOSS


def test_two_guardians_hit_together_make_one_sound(player, monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "play", lambda _, name: played.append(name))
    player.game.quest.position = 0, -4
    player.press("2")
    player.wait(0.5)
    assert [guardian.health for guardian in player.game.quest.guardians] == [2, 2, 3]
    assert played.count("hit") == 1
