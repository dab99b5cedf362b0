import pytest

from tests.faca_hit.gambler import Gambler, storage_with


def test_the_overlay_opens_with_every_control():
    assert {
        *("FACA HIT", "MINES STYLE", "1000", "coins", "Loja", "Histórico", "+ Depósito"),
        *("Faça sua aposta", "Arrisque. Multiplique. Saque.", "10", "25", "50", "100", "250"),
        *("OK", "½", "2x", "MAX", "FACAS INICIAIS (MINAS)", "5", "Baixo risco"),
        *("Alto risco + multiplicador", "DEMO (lento)", "NORMAL (rápido)", "CONFIRMAR APOSTA"),
        "RTP 96-97% • Validação por server seed",
    } <= set(Gambler().texts)


def test_shortcuts_halve_double_and_stay_in_bounds():
    player = Gambler(storage=storage_with(balance=420))
    for label, bet in [("250", 250), ("½", 125), ("2x", 250), ("2x", 420), ("10", 10), ("½", 5)]:
        player.tap(label)
        assert player.rules.form.bet == bet
    player.tap("½")
    assert "A aposta mínima é de 5 coins." in player.texts
    player.tap("MAX")
    player.bet()
    assert (player.rules.round.bet, player.wallet.balance) == (420, 0)


@pytest.mark.parametrize(
    ("typed", "bet", "remark"),
    [
        ("137", 137, ""),
        ("12,5", 12, "inteiros"),
        ("12.5", 12, "inteiros"),
        ("1.000", 500, "máxima"),
        ("1,000", 500, "máxima"),
        ("1.000,50", 500, "máxima"),
        ("0.500", 5, "mínima"),
        ("120.00", 120, "inteiros"),
        ("0", 5, "mínima"),
        ("-50", 5, "mínima"),
        ("9" * 30, 500, "máxima"),
        ("1e2", 25, "apenas números"),
        ("1 2", 25, "apenas números"),
        ("٣²", 25, ""),
    ],
)
def test_typing_an_amount(typed, bet, remark):
    player = Gambler(touch=False)
    player.tap(player.control("amount"), finger=None)
    player.type(typed)
    player.press("return")
    assert player.rules.form.bet == bet
    assert player.find(remark or "fictícias")
    assert player.rules.round is None


def test_confirming_stakes_a_typed_amount_but_never_an_adjusted_one_unseen():
    player = Gambler(touch=False)
    player.type("900")
    player.tap("CONFIRMAR", finger=None)
    assert player.rules.round is None
    player.type("60")
    player.tap("CONFIRMAR", finger=None)
    assert player.rules.round.bet == 60


def test_the_keypad_enters_and_erases_and_a_double_tap_on_ok_places_no_bet():
    player = Gambler()
    player.choose(player.control("amount"))
    for key in ("1", "3", "9", player.control("erase"), "7"):
        player.tap(key)
    x, y = player.find("OK")
    player.tap((x, y - 20))
    player.wait(0.2)
    player.tap((x, y - 20))
    assert (player.rules.form.bet, player.rules.round) == (137, None)


def test_closing_the_keypad_keeps_the_amount_that_stood_and_says_so():
    player = Gambler()
    player.choose(player.control("amount"))
    player.tap("7")
    player.choose(player.control("close"))
    assert "Cancelado: a aposta segue em 25 coins." in player.texts
    player.bet()
    assert player.rules.round.bet == 25


@pytest.mark.parametrize(
    ("keys", "bet", "remark"), [("80", 80, "fictícias"), ("900", 500, "máxima")]
)
def test_a_tap_outside_the_keypad_takes_the_amount(keys, bet, remark):
    player = Gambler()
    player.choose(player.control("amount"))
    for key in keys:
        player.tap(player.control(key))
    player.choose((195, 200))
    assert player.rules.form.bet == bet
    assert player.find(remark)


def test_the_slider_and_the_mode_set_up_the_round():
    player = Gambler()
    player.touch("down", player.control("knives"))
    player.touch("move", (-50, 0))
    assert "1ª faca: paga 1.22× • 20% de chance de bust" in player.texts
    player.touch("move", (999, 0))
    player.touch("up", (999, 0))
    player.tap("NORMAL")
    player.bet()
    assert (len(player.rules.log.knives), player.rules.log.speed) == (15, 55)


def test_without_five_coins_only_a_deposit_lets_play_go_on():
    player = Gambler(storage=storage_with(balance=4))
    player.bet()
    player.press("return")
    assert player.rules.round is None
    assert "Saldo insuficiente: use + Depósito." in player.texts
    player.tap("+ Depósito")
    assert "+300 coins (Pix simulado)" in player.texts
    assert "Depósito confirmado!" not in player.texts
    player.wait(1.3)
    assert "Depósito confirmado!" in player.texts
    player.bet()
    assert player.wallet.balance == 279


def test_the_note_explains_itself_and_escape_closes_it_without_leaving_the_game():
    player = Gambler(from_launcher=True)
    player.choose("RTP")
    assert all(map(player.find, ("fictícias", "Sem colisões", "Não há servidor")))
    player.press("escape")
    assert "Faça sua aposta" in player.texts


def test_the_shop_sells_what_can_be_afforded_and_remembers_it():
    player = Gambler(storage=storage_with(balance=200))
    player.choose("Loja")
    for skin, balance, selected in [
        ("esmeralda", 200, "classica"),
        ("dourada", 20, "dourada"),
        ("dourada", 20, "dourada"),
        ("classica", 20, "classica"),
        ("dourada", 20, "dourada"),
    ]:
        player.tap(player.control(skin))
        assert (player.wallet.balance, player.wallet.skin) == (balance, selected)
    assert Gambler(storage=player.storage).wallet.skins == ("classica", "dourada")
