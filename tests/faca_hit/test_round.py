import re

import pytest

from faca_hit.rules import odds
from faca_hit.rules.log import Knife
from faca_hit.rules.wallet import Outcome
from tests.faca_hit.gambler import EXAMPLE_SEED, Gambler, in_round, lucky, storage_with


@pytest.fixture
def player():
    """In a round of 25 coins that will not bust soon."""
    player = Gambler(seed=lucky(12))
    player.bet()
    return player


def test_a_round_from_the_bet_to_the_next_overlay(player):
    opening = {"975", "1.00×", "MULTIPLICADOR", "ESTÁGIO 0", "PRÓXIMOS", "DEMO", "SACAR 25 coins"}
    assert opening | {"1.52×", "1.72×", "1.92×"} <= set(player.texts)
    player.wait_until(
        lambda: not player.rules.log.knife_in_the_way(0) and not player.coin_in_reach()
    )
    player.tap((195, 500))
    assert {"+1 FACA — 1.52×", "ESTÁGIO 1", "SACAR 38 coins"} <= set(player.texts)
    assert (len(player.rules.log.knives), player.rules.log.speed) == (6, 35)
    player.tap("SACAR")
    assert {"GANHOU 38 COINS!", f"Estágio oculto: {player.rules.round.hidden_stage}"} <= set(
        player.texts
    )
    assert not any("SACAR" in text for text in player.texts)
    player.wait(2)
    assert {"Faça sua aposta", "1013"} <= set(player.texts)
    assert player.rules.log.knives == player.rules.log.coins == []


def test_a_coin_advances_one_stage_and_adds_nothing_to_the_balance(player):
    player.wait_until(player.coin_in_reach)
    coins = len(player.rules.log.coins)
    player.tap((195, 500), finger=None)
    assert {"MOEDA +1 — 1.52×", "ESTÁGIO 1", "975"} <= set(player.texts)
    assert len(player.rules.log.coins) == coins - 1


def test_a_collision_loses_the_bet_and_stops_the_log(player):
    player.collide()
    turn = player.rules.log.turn(0)
    player.wait(0.9)
    assert {"FACA NA FACA!", "975"} <= set(player.texts)
    assert player.find("Estágio oculto")
    assert len(player.rules.log.knives) == 5
    assert player.rules.log.turn(0) == pytest.approx(turn)


def test_the_throw_that_would_reach_the_hidden_stage_busts():
    player = Gambler(seed=lucky(3, 3))
    player.bet()
    player.throw_safely(3)
    assert {"BUST PELO SERVIDOR (seed)", "ESTÁGIO 2", "Estágio oculto: 3"} <= set(player.texts)
    assert (len(player.rules.log.knives), player.wallet.balance) == (8, 975)


def test_a_collision_counts_before_a_bust():
    player = Gambler(seed=lucky(1, 1))
    player.bet()
    player.collide()
    assert player.wallet.history[0].outcome is Outcome.COLLISION


def test_a_throw_between_steps_lands_at_the_angle_that_was_on_show(player):
    player.wait_for_gap()
    log = player.rules.log
    at_last_step = log.front(0)
    log.knives = [Knife(at_last_step + 180, 0, "classica")]
    player.wait(0.008)
    player.press("space")
    assert log.knives[-1].angle == pytest.approx((at_last_step - 30 * 0.008) % 360, abs=1e-3)


def test_a_cash_out_before_any_throw_is_a_refund_and_not_a_win(player):
    player.tap("SACAR")
    assert {"Aposta devolvida: 25 coins", "1000"} <= set(player.texts)
    assert player.find("Estágio oculto")
    assert not any("GANHOU" in text for text in player.texts)


def test_the_risk_of_the_next_throw_is_shown_at_every_stage():
    player, shown = in_round(EXAMPLE_SEED), []
    for _ in range(7):
        shown += [text for text in player.texts if "risco" in text]
        player.throw_safely()
    assert shown == [f"risco {chance}%" for chance in (37, 12, 10, 9, 0, 33, 6)]


def test_the_throw_is_invited_until_the_first_is_made(player):
    assert "Toque para lançar" in player.texts
    player.throw_safely()
    assert "Toque para lançar" not in player.texts
    assert in_round(touch=False, size=(1280, 720)).find("lançar")


def test_passing_2_5_and_10_times_is_marked_once_each():
    player, marked = in_round(), []
    for stage in range(1, 22):
        player.throw_safely()
        marked += [(stage, text) for text in player.texts if text.endswith("×!")]
        player.wait(1)
    assert marked == [(4, "2×!"), (11, "5×!"), (20, "10×!")]


@pytest.mark.parametrize(
    ("throws", "payout", "headlines"),
    [
        (2, 43, []),
        (4, 53, ["MANDOU BEM!"]),
        (12, 175, ["GRANDE PRÊMIO!"]),
        (20, 298, ["MEGA PRÊMIO!"]),
    ],
)
def test_a_win_is_counted_up_and_then_reaches_the_balance(throws, payout, headlines):
    player = in_round()
    player.throw_safely(throws)
    player.press("s")
    assert player.wallet.balance == 975 + payout
    assert [text for text in player.texts if text.endswith("!")] == [
        *headlines,
        f"GANHOU {payout} COINS!",
    ]
    counts, balances = [], []
    while player.rules.round:
        counts += [int(text) for text in player.texts if re.fullmatch(r"\+\d+", text)]
        balances += [int(text) for text in player.texts if text.isdigit()]
        player.wait(0.05)
    for shown, first, last in (counts, 25, payout), (balances, 975, 975 + payout):
        assert shown == sorted(shown)
        assert (shown[0], shown[-1]) == (first, last)
        assert len(set(shown)) > 3


def test_with_less_motion_a_win_is_there_at_once():
    player = in_round(calm=True)
    player.throw_safely(4)
    player.press("s")
    assert {"+53", "1028"} <= set(player.texts)
    drawn = player.session.layout().drawings
    player.wait(0.5)
    assert player.session.layout().drawings[-8:] == drawn[-8:]


def test_results_are_felt_and_announced():
    player = in_round(EXAMPLE_SEED)
    player.throw_safely()
    player.press("s")
    player.finish_round()
    player.press("return")
    player.collide()
    thrown, won, lost = player.device.announcements
    assert "1.52×" in thrown
    assert won == "GANHOU 38 COINS! Estágio oculto: 10"
    assert lost.startswith("FACA NA FACA! Estágio oculto: ")
    assert len(player.device.vibrations) == 3
    assert player.device.vibrations == sorted(set(player.device.vibrations))


def test_neither_the_hud_nor_a_held_key_throws(player):
    player.wait_for_gap()
    for label in ("MULTIPLICADOR", "ESTÁGIO", "PRÓXIMOS", "DEMO", "FACA HIT", "975"):
        player.tap(label)
    player.hold("space")
    player.hold("space")
    assert len(player.rules.log.knives) == 6


def test_a_modal_pauses_the_round_and_holds_the_picture_still(player):
    player.wait(1)
    before = player.game.scene()
    player.choose("Histórico")
    player.press("space")
    player.press("s")
    player.wait(3)
    assert player.game.scene() == before
    player.choose(player.control("close"))
    assert "SACAR 25 coins" in player.texts
    assert player.game.scene() != before


def test_thrown_blades_are_the_selected_skin_and_initial_ones_any_unlocked():
    initial = set()
    for seed in range(10):
        player = Gambler(seed=seed, storage=storage_with(skins=["classica", "preta"], skin="preta"))
        player.bet()
        player.throw_safely()
        *others, thrown = (knife.skin for knife in player.rules.log.knives)
        assert thrown == "preta"
        initial.add(frozenset(others))
    assert initial == {frozenset({"classica"}), frozenset({"preta"})}


def test_a_full_log_says_to_cash_out(player):
    log = player.rules.log
    log.knives = [Knife(log.front(0) + angle, 0, "classica") for angle in range(10, 360, 10)]
    assert "Sem espaço livre: saque agora!" not in player.texts
    player.press("space")
    assert "Sem espaço livre: saque agora!" in player.texts


def test_the_top_stage_says_to_cash_out():
    top = odds.top_stage(5)
    player = Gambler(seed=lucky(top + 1))
    player.bet()
    for _ in range(top):
        player.throw_safely()
        player.rules.log.knives.pop()  # so that the log does not fill first
    player.wait(1)
    assert {"Prêmio máximo: saque agora!", "SACAR 650 coins", "risco 100%"} <= set(player.texts)


@pytest.mark.parametrize("calm", [False, True])
def test_a_throw_jolts_the_camera_unless_motion_is_reduced(calm):
    player = Gambler(seed=lucky(2), calm=calm)
    player.bet()
    still = player.game.scene().camera
    player.throw_safely()
    assert (player.game.scene().camera == still) == calm
