"""Every screen at every size, with the widest figures and both of the engine's buttons."""

import itertools

import pytest

from faca_hit.log import HIGHEST
from faca_hit.scene.backdrop import RADIUS, TOP
from faca_hit.wallet import Mode, Wallet
from tests.faca_hit.gambler import Gambler, lucky, storage_with
from tests.player import SIZES

NOTCHED = [
    ((390, 844), (47, 0, 34, 0)),
    ((844, 390), (0, 47, 21, 47)),
    ((844, 300), (0, 47, 0, 47)),
]
BUTTONS = {"mute", "back", "Loja", "Histórico", "+ Depósito"}


def veteran():
    wallet = Wallet(balance=8_888_888)
    for number in range(12):
        wallet = wallet.place_bet(500, 15, Mode.NORMAL, f"{number:08x}" + "d" * 24, 0)
        for _ in range(20 + number):
            wallet = wallet.throw(wallet.open_round, collided=False)
        if number % 2:
            wallet = wallet.throw(wallet.open_round, collided=True)
    return wallet


def check(player):
    assert player.layout_faults() == []
    layout, safe = player.session.layout(), player.session.view.safe
    faces = [each for each in layout.controls if each.on_tap and each.key != "outside"]
    assert {each.key for each in faces} >= BUTTONS
    assert all(safe.contains(each.rect) for each in faces)
    bar = [each.rect for each in faces if each.key in BUTTONS]
    assert not any(a.colliderect(b) for a, b in itertools.combinations(bar, 2))
    for text, rect in player.labels:
        for face in faces:
            if face.key == text and face.rect.colliderect(rect):
                assert face.rect.width >= rect.width, f"{text!r} overflows its button"


@pytest.mark.parametrize(("size", "insets"), [*((size, (0,) * 4) for size in SIZES), *NOTCHED])
def test_every_screen_is_legible_and_within_reach(size, insets):
    seed, storage = lucky(8, bet=500), storage_with(veteran())
    player = Gambler(size, from_launcher=True, seed=seed, storage=storage, insets=insets)
    player.tap("MAX")
    check(player)
    for opener, last in [
        (player.control("amount"), "OK"),
        ("RTP", player.table.next_commit[32:]),
        ("Loja", "220 coins"),
        ("Histórico", "Estágio 20"),
    ]:
        player.choose(opener)
        check(player)
        player.scroll_to(last)
        check(player)
        player.choose(player.control("close"))
    player.bet()
    check(player)
    player.throw_safely(6)
    for _ in range(4):
        check(player)
        player.wait(0.2)
    player.tap("SACAR")
    for _ in range(4):
        check(player)
        player.wait(0.3)


@pytest.mark.parametrize("size", SIZES)
def test_popups_leave_a_rounds_figures_and_the_logs_top_in_sight(size):
    player = Gambler(size, seed=lucky(8))
    player.bet()
    player.throw_safely()
    player.wait(0.3)
    labels = dict(player.labels)
    verdict = next(rect for text, rect in labels.items() if "+1" in text)
    camera = player.game.scene().camera
    (x, top, _), (_, lowest, _) = (camera.locate((0, y, RADIUS)) for y in (TOP, -HIGHEST))
    assert not verdict.inflate(32, 16).clipline((x, top), (x, lowest))

    player.tap("+ Depósito")
    for notice in "+300 coins (Pix simulado)", "Depósito confirmado!":
        player.wait(0.7)
        assert {notice, "1.52×", "MULTIPLICADOR", "ESTÁGIO 1", "PRÓXIMOS"} <= set(player.texts)
        assert player.layout_faults() == []
