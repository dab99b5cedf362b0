"""Stray taps, interruptions, and play without a pointer."""

import pytest

from faca_hit.rules.skins import SKINS
from faca_hit.rules.wallet import Mode
from tests.faca_hit.gambler import BUSTS_AT_ONCE, NEVER_BUSTS, Gambler, in_round, storage_with

LOG = (195, 480)
TOP_BAR = ["Loja", "Histórico", "+ Depósito", "mute"]


@pytest.mark.parametrize("gap", [0.15, 0.3, 0.6])
@pytest.mark.parametrize("labels", [["MAX"], ["250"], ["MAX", "10"], ["slider"]], ids=" and ".join)
def test_taps_meant_as_throws_do_not_change_the_next_bet(labels, gap):
    player = Gambler(storage=storage_with(next_seed=BUSTS_AT_ONCE))
    spots = [
        (330, player.control("knives")[1]) if label == "slider" else player.find(label)
        for label in labels
    ]
    player.bet()
    player.wait_for_gap()
    for tap in range(round(3 / gap)):
        player.tap(spots[tap % len(spots)])
        player.wait(gap)
    assert "Faça sua aposta" in player.texts
    assert (player.rules.form.bet, player.rules.form.knives) == (25, 5)


@pytest.mark.parametrize("gap", [0.1, 0.45, 0.65])
def test_a_second_tap_on_confirm_neither_cashes_out_nor_throws(gap):
    for across in range(30, 380, 55):
        player = Gambler()
        spot = across, player.control("confirm")[1]
        player.tap(spot)
        player.wait(gap)
        player.tap(spot)
        assert (player.wallet.open_round.stage, player.wallet.history) == (0, ())


def test_two_fingers_landing_together_are_one_throw():
    player = in_round()
    player.wait_for_gap()
    player.touch("down", (100, 480), finger=1)
    player.wait(0.02)
    player.touch("down", (290, 480), finger=2)
    assert player.rules.open_round.stage == 1


def test_a_drag_across_the_button_does_not_cash_out():
    player = in_round()
    x, y = player.touch("down", "SACAR")
    player.touch("move", (x + 60, y))
    player.touch("up", (x + 60, y))
    assert player.rules.open_round


def leave_and_return(player):
    player.focus(False)
    player.wait(30)
    player.focus(True)


def pause_by_key(player):
    player.press("p")
    player.wait(30)
    player.press("p")


def pause_by_button(player):
    player.tap(player.control("pause"))
    player.wait(30)
    player.tap(player.control("resume"))


def turn_the_phone(player):
    player.resize((844, 390))


@pytest.mark.parametrize(
    "interrupt", [leave_and_return, pause_by_key, pause_by_button, turn_the_phone]
)
def test_an_interrupted_round_stands_still_through_a_countdown_and_takes_no_throw(interrupt):
    player = in_round()
    player.wait_for_gap()
    log, front = player.rules.log, player.rules.log.front(0)
    interrupt(player)
    for second in "21":
        assert second in player.texts
        player.tap(player.session.view.area.center)
        player.press("space")
        player.wait(1 if second == "2" else 0.99)
    assert (len(log.knives), log.front(0)) == (5, front)
    player.wait(0.03)
    player.press("space")
    assert player.rules.open_round.stage == 1


def test_between_rounds_nothing_counts_down():
    player = Gambler()
    leave_and_return(player)
    player.press("return")
    assert player.rules.open_round


def test_only_a_modal_asks_for_the_browsers_back():
    player = Gambler()
    for opener in "Loja", "Histórico", "RTP", player.control("amount"):
        assert not player.session.has_sheet
        player.choose(opener)
        assert player.session.has_sheet
        player.press("escape")
        player.wait(0.75)


def test_tab_reaches_every_control_of_every_sheet_on_the_lowest_screen():
    player = in_round(size=(568, 260))
    assert player.tab_stops() == ["cash out", "pause", *TOP_BAR]
    player.press("s")
    player.finish_round()
    amounts = ["10", "25", "50", "100", "250", "amount", "OK", "½", "2x", "MAX"]
    terms = ["knives", "DEMO (lento)", "NORMAL (rápido)", "confirm"]
    assert set(player.tab_stops()) == {*amounts, "note", *terms, *TOP_BAR}
    for opener, keys in {
        "amount": [*"12345", "erase", *"67890", "accept"],
        "note": ["copy commit"],
        "Loja": [*SKINS],
        "Histórico": [("result", 1), ("seed", 1), ("commit", 1), ("command", 1)],
    }.items():
        player.choose(player.control(opener))
        for key in [*keys, "close", *TOP_BAR]:
            player.press("tab")
            assert player.session.context.focus.key == key
            assert player.control(key), "it has been scrolled into view"
        player.press("escape")
        player.wait(0.75)


def go_to(player, key):
    """With a gamepad's shoulder button."""
    for _ in range(40):
        if player.session.context.focus.key == key:
            return
        player.pad("rb")
    raise AssertionError(f"{key!r} cannot be reached")


def test_a_gamepad_sets_up_a_bet_throws_cashes_out_and_shops():
    player = Gambler(touch=False, storage=storage_with(next_seed=NEVER_BUSTS))
    for key in "amount", "6", "0", "accept", "NORMAL (rápido)":
        go_to(player, key)
        player.pad("a")
    player.pad("up")
    player.pad("right")
    go_to(player, "confirm")
    player.pad("a")
    round_ = player.rules.round
    assert (round_.bet, round_.knives, round_.mode) == (60, 6, Mode.NORMAL)

    player.wait_for_gap()
    player.pad("a")
    player.pad("x")
    assert player.wallet.balance == 1000 - 60 + 96
    player.finish_round()
    for key in "Loja", "preta":
        go_to(player, key)
        player.pad("a")
    player.pad("b")
    assert (player.wallet.skin, player.session.has_sheet) == ("preta", False)


def test_a_brushed_stick_does_not_turn_the_throw_button_into_cashing_out():
    player = in_round()
    player.stick(0, 1)
    player.stick(0, 0)
    player.wait_for_gap()
    player.pad("a")
    assert player.rules.open_round.stage == 1


def test_a_gamepad_mashed_through_a_loss_places_no_bet():
    player = in_round(BUSTS_AT_ONCE)
    for _ in range(12):
        player.pad("a")
        player.wait(0.25)
    assert (player.rules.round, player.wallet.balance) == (None, 975)
