from itertools import combinations
from random import Random

import pytest
from pygame import FRect

from runehold.game import INFO
from runehold.layout import layout_for
from runehold.rules import GUARDIANS, RUNE
from tests.player import SIZES, Player
from tests.runehold.errands import finish_quest

NOTCHED = [((390, 844), (47, 0, 34, 0)), ((844, 390), (0, 47, 21, 47))]
ODD_SIZES = [
    size[::way]
    for random in map(Random, range(60))
    for size in [(random.randint(320, 1100), random.randint(568, 1400))]
    for way in (1, -1)
]


@pytest.fixture(scope="module")
def busiest():
    """Started from the launcher, with the banner, the map and a toast all showing."""
    player = Player([INFO])
    player.tap("Runehold")
    player.wait(1)
    finish_quest(player)
    player.press("4")
    player.press("2")
    player.wait(0.5)
    return player


def test_nothing_is_cut_off_or_covered_at_any_size(busiest):
    labels = busiest.texts
    assert {"MISSÃO CONCLUÍDA", "BOLA DE FOGO!"} <= set(labels)
    for size, insets in [*((size, (0, 0, 0, 0)) for size in SIZES + ODD_SIZES), *NOTCHED]:
        busiest.resize(size, insets=insets)
        view = busiest.session.view
        assert busiest.layout_faults() == [], size
        assert set(labels) <= set(busiest.texts), size

        layout = layout_for(view)
        parts = [layout.character, layout.quest, layout.banner, layout.joystick, layout.plan]
        parts += layout.actions
        parts += [FRect(0, 0, 36, 36).move_to(center=busiest.control(k)) for k in ("mute", "back")]
        assert all(view.safe.contains(part) for part in parts), size
        assert not [pair for pair in combinations(parts, 2) if FRect.colliderect(*pair)], size
        for text, rect in busiest.labels:
            home = next((part for part in parts if part.collidepoint(rect.center)), view.safe)
            assert home.contains(rect), (size, text)


@pytest.mark.parametrize("size", SIZES)
def test_the_panels_leave_the_rune_and_the_guardians_in_sight_at_the_start(size):
    player = Player(INFO, size, touch=True)
    layout, camera = layout_for(player.session.view), player.game.scene().camera
    for x, z in (*GUARDIANS, RUNE):
        point = camera.locate((x, 0.6, z))[:2]
        assert player.session.view.area.collidepoint(point)
        for part in (layout.character, layout.quest, layout.joystick, *layout.actions):
            assert not part.collidepoint(point)


@pytest.mark.parametrize("size", SIZES)
def test_a_bounty_floats_clear_of_the_panels_and_the_toast(size):
    player = Player(INFO, size)
    for _ in range(3):
        player.press("2")
    player.wait(0.2)
    layout = layout_for(player.session.view)
    for _ in range(4):
        player.wait(0.15)
        labels = dict(player.labels)
        toast = labels["BOLA DE FOGO!"].inflate(32, 16)
        assert labels["+10"].collidelist([layout.character, layout.quest, toast]) == -1


def test_back_is_offered_only_from_the_launcher():
    assert "back" not in [control.key for control in Player(INFO).session.layout().controls]
    player = Player([INFO])
    player.tap("Runehold")
    player.wait(1)
    player.tap(player.control("back"))
    assert player.session.info is not INFO
