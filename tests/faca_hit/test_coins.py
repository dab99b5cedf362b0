"""No sequence of actions, in any number of windows, makes or loses a coin."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.saves import MemoryStorage
from faca_hit.rules.wallet import Wallet
from tests.faca_hit.gambler import EXAMPLE_SEED, Gambler, lucky, storage_with, with_round
from tests.faca_hit.ledger import Ledger

BUTTONS = ["CONFIRMAR APOSTA", "SACAR", "Comprar", "Usar", "MAX", "10", "Loja", "+ Depósito"]
OPEN = with_round(Wallet(), EXAMPLE_SEED, bet=100)
PAID = OPEN.cash_out(OPEN.open_round)


def double_tap(player, label):
    place = player.find(label)
    player.tap(place)
    player.wait(0.15)
    player.tap(place)


@pytest.mark.parametrize("seed", range(6))
def test_the_books_balance_through_random_play_and_restarts_in_two_windows(seed):
    random, storage, ledger, deposits = Random(seed), MemoryStorage(), Ledger(), 0
    windows = [Gambler(seed=seed + n, storage=storage) for n in range(2)]
    for _ in range(500):
        which = random.random() < 0.15
        player, luck = windows[which], random.random()
        if luck < 0.04:
            windows[which] = Gambler(seed=random.randrange(99), storage=storage)
        elif luck < 0.1:
            player.focus(False)
            player.focus(True)
            player.wait(2)
        elif luck < 0.45:
            player.press(random.choice(["space", "space", "s", "return", "escape"]))
        else:
            label = random.choice([b for b in BUTTONS if any(b in t for t in player.texts)])
            place, taps = player.find(label), random.randint(1, 2)
            player.wait(0.75 * (label == "+ Depósito"))
            for _ in range(taps):
                player.tap(place)
            deposits += 300 * taps * (label == "+ Depósito")
        player.wait(random.choice([0, 0, 0.1, 0.5, 2]))
        assert ledger.audit(player.saved("faca_hit")) == deposits
        assert not player.session.saves.troubles
    assert len({result["outcome"] for result in ledger.results.values()}) >= 2


def test_double_taps_bet_once_pay_once_and_buy_once():
    player = Gambler(seed=lucky(2))
    double_tap(player, "CONFIRMAR APOSTA")
    assert (player.wallet.balance, player.wallet.open_round.stage) == (975, 0)
    assert len(player.rules.log.knives) == 5
    player.wait(0.75)
    player.throw_safely()
    double_tap(player, "SACAR")
    assert player.wallet.balance == 1013
    player.choose("Loja")
    double_tap(player, "Comprar")
    assert player.wallet.balance == 1013 - 180


@pytest.mark.parametrize(("throw_first", "balance"), [(True, 1013), (False, 1000)])
def test_a_throw_in_the_same_frame_as_a_cash_out(throw_first, balance):
    player = Gambler(seed=lucky(2))
    player.bet()
    player.wait_for_gap()
    sacar = player.touch("down", "SACAR", finger=1)
    moves = [("down", (195, 500), 2), ("up", sacar, 1)]
    for move in moves if throw_first else reversed(moves):
        player.touch(*move)
    assert (player.wallet.balance, len(player.wallet.history)) == (balance, 1)


def test_an_unfinished_round_is_cashed_out_exactly_once():
    player = Gambler(seed=lucky(3))
    player.bet()
    player.throw_safely(2)
    assert "Rodada interrompida: 43 coins sacadas." in Gambler(storage=player.storage).texts
    assert Gambler(storage=player.storage).wallet.balance == 1018


def test_a_loss_cannot_be_undone_by_restarting():
    player = Gambler()
    player.bet()
    player.collide()
    assert Gambler(storage=player.storage).wallet.balance == 975


@pytest.mark.parametrize("key", ["s", "space"])
def test_a_window_whose_round_was_settled_elsewhere_says_so_and_pays_nothing(key):
    first = Gambler(seed=lucky(3))
    first.bet()
    first.throw_safely()
    Gambler(storage=first.storage).bet()
    first.press(key)
    first.wait(0.4)
    assert {"Esta rodada foi sacada em outra aba.", "CONFIRMAR APOSTA", "988"} <= set(first.texts)
    assert first.wallet.open_round.stage == 0


def test_a_window_cannot_bet_coins_that_another_has_spent():
    first = Gambler(storage=storage_with(balance=190))
    second = Gambler(storage=first.storage)
    second.choose("Loja")
    second.tap("Comprar")
    first.bet()
    assert (first.wallet.balance, first.rules.round) == (10, None)


def test_the_commit_on_show_survives_a_restart_and_is_the_one_that_is_played():
    first = Gambler(seed=1)
    promised = first.rules.next_commit
    second = Gambler(seed=2, storage=first.storage)
    assert f"Commit: {promised[:20]}…" in second.texts
    second.bet()
    assert second.rules.round.commit == promised
    assert Gambler(seed=3, storage=first.storage).rules.next_commit == second.rules.next_commit
    assert second.rules.next_commit != promised


def test_a_window_never_bets_on_a_seed_whose_commit_it_did_not_show():
    first = Gambler(seed=1)
    second = Gambler(seed=2, storage=first.storage)
    second.bet()
    second.press("s")
    first.bet()
    assert "Outra aba usou esse commit. Confirme de novo." in first.texts
    assert (first.rules.round, first.wallet.balance) == (None, 1000)
    first.bet()
    assert first.rules.round.commit == second.rules.next_commit


def test_a_save_that_is_damaged_in_mid_game_gets_a_new_seed():
    player = Gambler()
    player.storage.texts["faca_hit"] = "{"
    player.tap("+ Depósito")
    player.wait(5)
    player.bet()
    assert player.rules.round.is_fair()


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_a_released_save_opens_whole(release):
    text = (Path(__file__).parents[1] / "saves" / release / "faca_hit.json").read_text("utf-8")
    before = json.loads(text)
    player = Gambler(storage=MemoryStorage({"faca_hit": text}))
    after = player.saved("faca_hit")
    assert after["history"] == [before["open_round"] | {"outcome": "cashed"}, *before["history"]]
    assert (after["version"], after["balance"], after["skin"]) == (2, 768 + 43, "dourada")
    assert after["skins"] == before["skins"]
    assert after["next_seed"] == before.get("next_seed", player.wallet.next_seed) is not None


def saved(wallet):
    return json.loads(storage_with(wallet).texts["faca_hit"])


@pytest.mark.parametrize(
    "damage",
    [
        *({"balance": balance} for balance in (-1, 1.5, "9", True, 10**30)),
        *({"skins": skins} for skins in ([], ["classica", "ouro"], ["classica"] * 2, "classica")),
        {"skin": "preta"},
        *({"next_seed": seed} for seed in ("abc", "G" * 32, 7)),
        {"history": {}},
        {"history": [None]},
        {"history": saved(PAID)["history"] * 13},
        {"history": [saved(OPEN)["open_round"]]},
        {"history": saved(PAID)["history"], "open_round": saved(OPEN)["open_round"]},
        *(
            {"open_round": saved(OPEN)["open_round"] | change}
            for change in (
                *({"bet": 501}, {"knives": 0}, {"mode": "TURBO"}, {"mode": []}, {"time": 10**15}),
                *({"seed": "xyz"}, {"seed": 7}, {"stage": 10}, {"hidden_stage": 30}),
                {"outcome": "cashed"},
            )
        ),
    ],
)
def test_an_impossible_save_is_set_aside_and_the_player_told(damage):
    player = Gambler(storage=storage_with(**damage))
    assert replace(player.wallet, next_seed=None) == Wallet()
    assert player.find("danificado")
