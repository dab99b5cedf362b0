import hashlib
import shlex

import pytest

from engine.base.events import Clock
from faca_hit.rules.wallet import Wallet
from tests.faca_hit.gambler import EXAMPLE_SEED, Gambler, in_round, lucky, storage_with, with_round


def after_rounds(count, **options):
    player = Gambler(**options)
    for _ in range(count):
        player.press("return")
        player.press("s")
        player.finish_round()
    return player


def test_the_history_reveals_the_seed_behind_the_commit_shown_before_the_bet():
    player = Gambler(seed=lucky(6, 6))
    player.choose("RTP")
    promised = "".join(text for text in player.texts if len(text) == 32 and " " not in text)
    player.press("escape")
    player.wait(0.75)
    player.bet()
    player.throw_safely(2)
    player.choose("SACAR")
    player.choose("Histórico")
    seed, *commit = [text for text in player.texts if len(text) == 32 and " " not in text][:3]
    assert hashlib.sha256(seed.encode()).hexdigest() == "".join(commit) == promised
    shown = {"Ganhou 43 coins", "Aposta 25 • Estágio 2 • 1.72×", "DEMO", "Estágio máx. oculto: 6"}
    assert shown | {"Verificado"} <= set(player.texts)


def test_the_history_exposes_a_seed_that_was_swapped():
    wallet = with_round(Wallet(), "ab" * 16)
    storage = storage_with(wallet.cash_out(wallet.open_round))
    storage.texts["faca_hit"] = storage.texts["faca_hit"].replace("ab" * 16, "ab" * 15 + "cd")
    player = Gambler(storage=storage)
    player.choose("Histórico")
    assert "Não confere" in player.texts


def test_a_tap_unfolds_an_older_result():
    player = after_rounds(2)
    seed = player.wallet.history[1].seed
    player.choose("Histórico")
    assert seed not in player.texts
    player.tap(player.control(("result", 1)))
    assert seed in player.texts


def test_the_history_keeps_the_latest_twelve_and_reopens_at_the_newest():
    player = after_rounds(14)
    assert [result.number for result in player.wallet.history] == list(range(14, 2, -1))
    newest = player.wallet.history[0].seed
    player.choose("Histórico")
    player.touch("down", (195, 700))
    player.touch("move", (195, 200))
    player.touch("up", (195, 200))
    assert newest not in player.texts
    player.choose(player.control("close"))
    player.choose("Histórico")
    assert newest in player.texts


def test_a_refund_is_not_listed_as_a_win():
    player = after_rounds(1)
    player.choose("Histórico")
    assert "Aposta devolvida" in player.texts
    assert not any("Ganhou" in text for text in player.texts)


@pytest.mark.parametrize(("language", "date"), [(None, "15/01 06:30"), ("en", "Jan 15, 06:30")])
def test_a_round_is_dated_by_the_players_clock_after_an_absence(language, date):
    player = Gambler(language=language)
    player.focus(False)
    player.session.handle(Clock(player.setup.epoch + 90 * 60, utc_offset=-3 * 3600))  # 09:30 UTC
    player.focus(True)
    player.press("return")
    player.press("s")
    player.choose("Hist")
    assert date in player.texts


def test_the_seed_the_commit_and_the_command_that_checks_them_can_be_copied():
    player = in_round(EXAMPLE_SEED)
    player.press("s")
    player.choose("Histórico")
    assert player.find("sha256sum")
    for part in "seed", "commit", "command":
        player.tap(player.control((part, 1)))
    assert "Copiado." in player.texts
    seed, commit, command = player.device.copies
    assert (seed, commit) == (EXAMPLE_SEED, hashlib.sha256(seed.encode()).hexdigest())
    assert shlex.split(command) == ["printf", "%s", seed, "|", "sha256sum"]


def test_the_next_commit_can_be_copied_before_the_bet():
    player = Gambler()
    player.choose("RTP")
    player.tap(player.control("copy commit"))
    assert "printf %s SEED | sha256sum" in player.texts
    player.press("escape")
    player.press("return")
    assert player.device.copies == [player.rules.round.commit]
