"""Every screen at every size and in both languages, with the widest figures."""

import itertools

import pytest

from faca_hit.rules.wallet import Mode, Wallet
from faca_hit.scene.dimensions import BOTTOM, RADIUS, TOP
from tests.faca_hit.gambler import NEVER_BUSTS, Gambler, in_round, storage_with, with_round
from tests.player import CRAMPED, SIZES

NOTCHED = [
    ((390, 844), (47, 0, 34, 0)),
    ((844, 390), (0, 47, 21, 47)),
    ((844, 300), (0, 47, 0, 47)),
]
SCREENS = [*((size, (0,) * 4) for size in SIZES + CRAMPED), *NOTCHED]
LINKS = {None: ("Loja", "Histórico", "+ Depósito"), "en": ("Shop", "History", "+ Deposit")}


def veteran():
    wallet = Wallet(balance=888_888)
    for number in range(12):
        wallet = with_round(wallet, f"{number:08x}" + "d" * 24, 500, 15, Mode.NORMAL)
        for _ in range(20 + number):
            wallet = wallet.throw(wallet.open_round, collided=False)
        if number % 2:
            wallet = wallet.throw(wallet.open_round, collided=True)
        else:
            wallet = wallet.cash_out(wallet.open_round)
    return wallet


def check(player):
    assert player.layout_faults() == []
    assert player.control_faults() == []
    buttons = [each for each in player.session.layout().controls if each.takes_focus]
    assert {"mute", "back"} <= {each.key for each in buttons}
    for (text, rect), face in itertools.product(player.labels, buttons):
        if face.key == text and face.rect.colliderect(rect):
            assert face.rect.width >= rect.width, f"{text!r} overflows its button"


def scrolls(player):
    return any(
        each.scroller and each.scroller.reach > 1 for each in player.session.layout().controls
    )


@pytest.mark.parametrize("language", LINKS)
@pytest.mark.parametrize(("size", "insets"), SCREENS)
def test_every_screen_is_legible_and_nothing_overlaps(size, insets, language):
    storage = storage_with(veteran(), next_seed=NEVER_BUSTS)
    player = Gambler(size, from_launcher=True, storage=storage, insets=insets, language=language)
    player.wait(0.75)
    player.tap("MAX")
    player.tap("NORMAL")
    check(player)
    assert not scrolls(player)
    player.choose(player.control("amount"))
    check(player)
    assert not scrolls(player)
    player.press("escape")
    player.wait(0.75)
    shop, history, _ = LINKS[language]
    for opener, last in (
        ("RTP", player.rules.next_commit[32:]),
        (shop, "220"),
        (history, "o 20" if not language else "e 20"),
    ):
        player.choose(opener)
        check(player)
        player.scroll_to(last)
        check(player)
        player.choose(player.control("close"))
    player.bet()
    check(player)
    for _ in range(3):
        player.throw_safely(7)
        player.wait(0.3)
        check(player)
    player.press("s")
    for _ in range(4):
        player.wait(0.4)
        check(player)


@pytest.mark.parametrize("size", SIZES + CRAMPED)
def test_no_panel_covers_the_log_or_another_panel(size):
    player = in_round(size=size)
    camera = player.game.scene().camera
    corners = [camera.locate(point)[:2] for point in ((-RADIUS, TOP, 0.5), (RADIUS, TOP, 0.5))]
    (left, top), (right, _) = corners
    foot = camera.locate((0, BOTTOM, RADIUS))[1]
    assert (left + right) / 2 == pytest.approx(size[0] / 2, abs=1)
    assert foot - top > 0.33 * size[1]
    panels = [each.rect for each in player.session.layout().controls if each.key != "log"]
    assert not any(rect.colliderect(left, top, right - left, foot - top) for rect in panels)
    assert not any(a.colliderect(b) for a, b in itertools.combinations(panels, 2))


@pytest.mark.parametrize("size", SIZES + CRAMPED)
def test_popups_rise_far_and_cover_no_heading(size):
    player = in_round(size=size)
    player.throw_safely()
    player.tap("+ Depósito")
    heights = []
    for _ in range(24):
        assert {"1.52×", "MULTIPLICADOR", "ESTÁGIO 1", "PRÓXIMOS", "risco 12%"} <= set(player.texts)
        heights += [rect.centery for text, rect in player.labels if "+1" in text]
        player.wait(0.1)
    assert heights[0] - heights[-1] >= 40

    player.press("s")
    player.finish_round()
    for opener, heading in ("MAX", "Faça sua aposta"), ("Loja", "Loja de Facas"):
        player.choose(opener)
        player.tap("+ Depósito")
        for notice in "+300 coins (Pix simulado)", "Depósito confirmado!":
            player.wait(0.7)
            assert {notice, heading} <= set(player.texts)


def test_the_hud_grows_on_a_large_screen_and_still_answers_the_mouse():
    small, large = Gambler((1280, 720), touch=False), Gambler((1920, 1080), touch=False)
    heights = [dict(player.labels)["CONFIRMAR APOSTA"].height for player in (small, large)]
    assert heights[1] == pytest.approx(1.5 * heights[0], abs=1)
    large.tap(large.control("knives"), finger=None)
    assert large.rules.form.knives == 8


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_on_a_large_screen_the_log_shows_beside_the_betting_panel(size):
    player = Gambler(size)
    panel = next(each.rect for each in player.session.layout().controls if each.key == "sheet")
    camera = player.game.scene().camera
    left, right = (camera.locate((x, TOP, 0.5))[0] for x in (-RADIUS, RADIUS))
    assert 0 < left < right < panel.left


@pytest.mark.parametrize("size", [(390, 844), *CRAMPED])
def test_the_countdown_does_not_lie_across_the_invitation(size):
    player = in_round(size=size, touch=False)
    player.press("p")
    player.press("p")
    assert {"Prepare-se", "Evite as faixas vermelhas"} <= set(player.texts)
    assert player.layout_faults() == []
