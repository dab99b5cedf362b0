"""Faca Hit by touch alone, in WebAssembly."""

import pytest

from tests.faca_hit.gambler import lucky

GAME = "from engine.host.browser import host; table = host.session.game.rules"
# True while the next two seconds of a slow round bring no knife to the front.
CLEAR_AHEAD = "not any(table.log.knife_in_the_way(tenths / 10) for tenths in range(20))"


def choose(phone, target):
    """Tap, and let the sheet that this opens or closes come to rest."""
    phone.tap(target)
    phone.wait_frames(30)


def test_a_bet_of_137_is_thrown_cashed_out_spent_and_kept(phone):
    phone.open("faca_hit", seed=lucky(2, bet=137))
    phone.python(GAME)
    x, y = phone.wait_for("OK")
    choose(phone, (x - 90, y))
    for key in "137":
        phone.tap(key)
    choose(phone, "OK")
    choose(phone, "CONFIRMAR APOSTA")
    phone.wait_for("SACAR 137 coins")

    phone.wait_until(f"pyodide.runPython({CLEAR_AHEAD!r})")
    phone.tap((195, 500))
    phone.tap("SACAR 208 coins")
    phone.wait_for("GANHOU 208 COINS!")
    choose(phone, "Loja")
    phone.tap("Comprar")
    phone.wait_for("891")

    phone.reload()
    assert "891" in phone.texts
    choose(phone, "Loja")
    assert phone.wait_for("Em uso")[1] == pytest.approx(phone.wait_for("180 coins")[1], abs=5)
    choose(phone, "Histórico")
    assert {"Ganhou 208 coins", "Aposta 137 • Estágio 1 • 1.52×", "Verificado"} <= set(phone.texts)


def test_a_round_survives_rotation_and_a_reload_cashes_it_out_once(phone):
    phone.open("faca_hit")
    choose(phone, "CONFIRMAR APOSTA")
    phone.resize(844, 390)
    assert phone.wait_for("SACAR 25 coins")[0] > 400
    assert "975" in phone.texts
    for _ in range(2):
        phone.reload()
        assert "1000" in phone.texts
