import hashlib

import pytest

from faca_hit import odds
from faca_hit.log import Knife
from faca_hit.wallet import Mode, Outcome, Wallet
from tests.faca_hit.gambler import Gambler, lucky, storage_with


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
        lambda: not player.table.log.knife_in_the_way(0) and not player.coin_in_reach()
    )
    player.tap((195, 500))
    assert {"+1 FACA — 1.52×", "ESTÁGIO 1", "SACAR 38 coins"} <= set(player.texts)
    assert (len(player.table.log.knives), player.table.log.speed) == (6, 35)
    player.tap("SACAR")
    assert {"GANHOU 38 COINS!", "1013"} <= set(player.texts)
    assert not any("SACAR" in text for text in player.texts)
    player.wait(2)
    assert "Faça sua aposta" in player.texts
    assert player.table.log.knives == player.table.log.coins == []


def test_a_coin_advances_one_stage_and_adds_nothing_to_the_balance(player):
    player.wait_until(player.coin_in_reach)
    coins = len(player.table.log.coins)
    player.tap((195, 500), finger=None)
    assert {"MOEDA +1 — 1.52×", "ESTÁGIO 1", "975"} <= set(player.texts)
    assert len(player.table.log.coins) == coins - 1


def test_a_collision_loses_the_bet_and_stops_the_log(player):
    player.collide()
    turn = player.table.log.turn(0)
    player.wait(0.9)
    assert {"FACA NA FACA!", "975"} <= set(player.texts)
    assert player.table.log.turn(0) == pytest.approx(turn)


def test_the_throw_that_would_reach_the_hidden_stage_busts():
    player = Gambler(seed=lucky(3, 3))
    player.bet()
    player.throw_safely(3)
    assert {"BUST PELO SERVIDOR (seed)", "ESTÁGIO 2", "975"} <= set(player.texts)


def test_a_collision_counts_before_a_bust():
    player = Gambler(seed=lucky(1, 1))
    player.bet()
    player.collide()
    assert player.wallet.history[0].outcome is Outcome.COLLISION


def test_neither_the_hud_nor_a_held_key_throws(player):
    player.wait_for_gap()
    for label in ("MULTIPLICADOR", "ESTÁGIO", "PRÓXIMOS", "DEMO", "FACA HIT", "975"):
        player.tap(label)
    player.hold("space")
    player.hold("space")
    assert len(player.table.log.knives) == 6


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
        player.press("space")
        *others, thrown = (knife.skin for knife in player.table.log.knives)
        assert thrown == "preta"
        initial.add(frozenset(others))
    assert initial == {frozenset({"classica"}), frozenset({"preta"})}


def test_a_full_log_says_to_cash_out(player):
    player.table.log.knives = [Knife(angle, 0, "classica") for angle in range(0, 360, 10)]
    assert "Sem espaço livre: saque agora!" in player.texts


def test_the_top_stage_says_to_cash_out():
    top = odds.top_stage(5)
    player = Gambler(seed=lucky(top + 1))
    player.bet()
    for _ in range(top):
        player.throw_safely()
        player.table.log.knives.pop()  # so that the log does not fill first
    assert {"Prêmio máximo: saque agora!", "SACAR 650 coins"} <= set(player.texts)


@pytest.mark.parametrize("calm", [False, True])
def test_a_throw_jolts_the_camera_unless_motion_is_reduced(calm):
    player = Gambler(seed=lucky(2), calm=calm)
    player.bet()
    still = player.game.scene().camera
    player.throw_safely()
    assert (player.game.scene().camera == still) == calm


def test_the_history_reveals_the_seed_behind_the_commit_shown_before_the_bet():
    player = Gambler(seed=lucky(6, 6))
    player.choose("RTP")
    promised = "".join(text for text in player.texts if len(text) == 32 and " " not in text)
    player.press("escape")
    player.wait(0.4)
    player.bet()
    player.throw_safely(2)
    player.choose("SACAR")
    player.choose("Histórico")
    seed, *commit = (text for text in player.texts if len(text) == 32 and " " not in text)
    assert hashlib.sha256(seed.encode()).hexdigest() == "".join(commit) == promised
    shown = {"Ganhou 43 coins", "Aposta 25 • Estágio 2 • 1.72×", "DEMO", "Estágio máx. oculto: 6"}
    assert shown | {"Verificado"} <= set(player.texts)


def test_the_history_exposes_a_seed_that_was_swapped():
    wallet = Wallet().place_bet(25, 5, Mode.DEMO, "ab" * 16, 0)
    storage = storage_with(wallet.cash_out(wallet.open_round))
    storage.texts["faca_hit"] = storage.texts["faca_hit"].replace("ab" * 16, "ab" * 15 + "cd")
    player = Gambler(storage=storage)
    player.choose("Histórico")
    assert "Não confere" in player.texts


def test_a_tap_unfolds_an_older_result(player):
    seed = player.table.round.seed
    for key in ("s", "return", "s"):
        player.press(key)
        player.wait(2)
    player.choose("Histórico")
    assert seed not in player.texts
    player.tap(player.control(("result", 1)))
    assert seed in player.texts


def test_the_history_keeps_the_latest_twelve():
    player = Gambler()
    for _ in range(14):
        player.press("return")
        player.press("s")
        player.wait(2)
    assert [result.number for result in player.wallet.history] == list(range(14, 2, -1))
