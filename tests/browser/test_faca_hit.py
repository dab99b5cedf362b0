"""Faca Hit by touch alone, in WebAssembly, through interruptions and stray input."""

import hashlib

import pytest

from tests.faca_hit.gambler import BUSTS_AT_ONCE, NEVER_BUSTS, SETTLED

LOG = (195, 480)
# The game's time passes only when a test says so, which makes a loaded machine no different.
TAKE_THE_CLOCK = """
import dataclasses, json
from engine.host.browser import host
from faca_hit.save import SAVE
session, rules = host.session, host.session.game.rules
advance, session.advance = session.advance, lambda microseconds: None
def wait_for_gap():
    for _ in range(300):
        if rules.log.knife_in_the_way(session.context.lead):
            advance(10_000)
"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def start(phone, seed):
    phone.open("faca_hit", seed=7)
    phone.python(TAKE_THE_CLOCK)
    change = f"lambda wallet: dataclasses.replace(wallet, next_seed={seed!r})"
    phone.python(f"session.saves.open(SAVE).update({change}); None")


def reload(phone):
    phone.reload()
    phone.python(TAKE_THE_CLOCK)


def wait(phone, seconds):
    phone.python(f"advance({round(seconds * 1e6)}); host.wake()")
    phone.wait_frames()


def choose(phone, target):
    """Tap, and let the sheet that this opens or closes come to rest."""
    phone.tap(target)
    wait(phone, SETTLED)


def thrown(phone):
    return phone.python("rules.round.stage if rules.open_round else -1")


def test_a_bet_of_137_is_thrown_cashed_out_spent_and_kept(phone):
    start(phone, NEVER_BUSTS)
    choose(phone, phone.control("amount"))
    for key in "137":
        phone.tap(key)
    choose(phone, (195, 200))  # outside the keypad, which takes the amount
    choose(phone, "CONFIRMAR APOSTA")
    phone.wait_for("Toque para lançar")

    phone.python("wait_for_gap()")
    phone.tap(LOG)
    phone.wait_for("risco 11%")
    choose(phone, "SACAR 208 coins")
    phone.wait_for("GANHOU 208 COINS!")
    phone.wait_until("announcements.textContent.includes('GANHOU 208 COINS! Estágio oculto: 51')")
    wait(phone, 2)
    choose(phone, "Loja")
    phone.tap("Comprar")
    phone.wait_for("891")

    reload(phone)
    phone.wait_for("891")
    choose(phone, "Loja")
    assert phone.wait_for("Em uso")[1] == pytest.approx(phone.wait_for("180 coins")[1], abs=5)
    choose(phone, "Histórico")
    for text in "Ganhou 208 coins", "Aposta 137 • Estágio 1 • 1.52×", "Verificado":
        phone.wait_for(text)


def test_stray_touches_neither_cash_out_nor_throw_nor_change_the_next_bet(phone):
    start(phone, NEVER_BUSTS)
    most, confirm = phone.wait_for("MAX"), phone.wait_for("CONFIRMAR APOSTA")
    phone.tap(confirm)
    wait(phone, 0.45)
    phone.tap((confirm[0], confirm[1] + 20))  # which is now on SACAR
    assert thrown(phone) == 0
    wait(phone, 1)

    x, y = phone.wait_for("SACAR")
    phone.press((x - 40, y))
    phone.move((x + 40, y))
    phone.release()
    phone.press((x, y))
    phone.cancel_touches()
    assert thrown(phone) == 0

    wait(phone, 0.2)
    phone.python("wait_for_gap()")
    phone.press((100, 480), finger=1)
    phone.press((290, 480), finger=2)
    phone.cancel_touches()
    assert thrown(phone) == 1

    # The first of these strikes that knife, and the rest go on as the betting panel arrives.
    wait(phone, 0.1)
    for _ in range(10):
        phone.tap(most)
        wait(phone, 0.3)
    phone.wait_for("Faça sua aposta")
    assert phone.python("rules.form.bet") == 25


def test_an_absence_a_pause_and_a_turn_each_count_down_and_a_reload_pays_once(phone):
    def counts_down_and_takes_no_throw():
        front = phone.python("rules.log.front(0)")
        phone.wait_for("Prepare-se")
        wait(phone, 1)
        phone.tap(phone.control("log"))
        wait(phone, 1)
        assert (thrown(phone), phone.python("rules.log.front(0)")) == (0, front)

    start(phone, NEVER_BUSTS)
    choose(phone, "CONFIRMAR APOSTA")
    phone.page.evaluate(SET_HIDDEN, True)
    phone.wait_for("Continuar")
    phone.page.evaluate(SET_HIDDEN, False)
    counts_down_and_takes_no_throw()

    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    phone.wait_for("Continuar")
    phone.tap(LOG)  # the press that brings the focus back
    counts_down_and_takes_no_throw()

    choose(phone, phone.control("pause"))
    phone.tap("Continuar")
    counts_down_and_takes_no_throw()

    phone.resize(844, 390)
    counts_down_and_takes_no_throw()
    phone.python("wait_for_gap()")
    phone.tap((422, 200))
    assert phone.wait_for("SACAR 38 coins")[0] > 400
    for _ in range(2):
        reload(phone)
        phone.wait_for("1013")


def test_the_commit_shown_before_a_reload_is_played_and_its_seed_copied_and_back_closes(new_phone):
    def copied(key):
        choose(phone, phone.control(key))
        phone.wait_for("Copiado.")
        return phone.page.evaluate("navigator.clipboard.readText()")

    phone = new_phone(permissions=["clipboard-read", "clipboard-write"])
    start(phone, BUSTS_AT_ONCE)
    choose(phone, "RTP")
    commit = copied("copy commit")
    phone.page.evaluate("history.back()")
    phone.wait_for("Faça sua aposta")

    reload(phone)
    choose(phone, "CONFIRMAR APOSTA")
    phone.python("wait_for_gap()")
    choose(phone, LOG)
    phone.wait_for("BUST PELO SERVIDOR (seed)")
    phone.wait_for("Estágio oculto: 1")
    wait(phone, 2)
    choose(phone, "Histórico")
    seed = copied(("seed", 1))
    assert hashlib.sha256(seed.encode()).hexdigest() == commit
    assert copied(("command", 1)) == f"printf %s {seed} | sha256sum"
    phone.page.evaluate("history.back()")
    phone.wait_for("Faça sua aposta")
