"""Repainting only what changed must give the same picture as painting everything."""

import pygame
import pytest

from engine.app.screen import Screen
from engine.base.events import Key
from engine.ui import Ui
from tests.games import GAMES
from tests.player import Player


def paint(screen, player):
    screen.draw_scene(player.game.scene())
    return screen.compose(player.session.layout().drawings)


def fidget(player, frames):
    """Press and release each control in turn, with a walking key held down for half of the time."""
    for frame in range(frames):
        controls = player.session.layout().controls
        player.touch(
            "up" if frame % 2 else "down", controls[frame // 2 % len(controls)].rect.center
        )
        player.session.handle(Key("w", down=frame % 8 < 4))
        player.wait(0.13)
        yield frame


@pytest.mark.parametrize(("size", "share"), [((320, 568), 1), ((322, 901), 2 / 3)])
@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.name)
def test_a_kept_screen_matches_a_fresh_one_and_says_where_it_changed(info, size, share):
    player, screen = Player(info, size), Screen(pygame.Surface(size), 1, share)
    canvas = pygame.Surface(size)
    for frame in fidget(player, 40):
        canvas.blits([(screen.surface, area, area) for area in paint(screen, player)])
        fresh = Screen(pygame.Surface(size), 1, share)
        paint(fresh, player)
        kept, wanted = (pygame.image.tobytes(each, "RGB") for each in (canvas, fresh.surface))
        assert kept == wanted, f"frame {frame}"


@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.name)
def test_steady_parts_of_a_hud_match_a_fresh_layout(info, monkeypatch):
    def laid_out():
        ui = player.session.layout()
        return ui.drawings, ui.readable_labels(), [(each.key, each.rect) for each in ui.controls]

    player = Player(info)
    for frame in fidget(player, 150):
        remembered = laid_out()
        with monkeypatch.context() as patch:
            patch.setattr(Ui, "circumstances", property(lambda _: object()))
            assert remembered == laid_out(), f"frame {frame}"


def test_a_still_screen_is_not_painted_again():
    player, screen = Player(GAMES), Screen(pygame.Surface((390, 844)), 1)
    assert paint(screen, player)
    player.wait(1)
    assert not paint(screen, player)
