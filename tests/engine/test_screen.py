"""Repainting only what changed must give the same picture as painting everything."""

import pygame
import pytest

from engine.screen import Screen
from tests.games import GAMES
from tests.player import Player


def paint(screen, player):
    screen.draw_scene(player.game.scene())
    return screen.compose(player.session.layout().drawings)


@pytest.mark.parametrize("info", GAMES, ids=lambda info: info.name)
def test_a_kept_screen_matches_a_fresh_one(info):
    player, screen = Player(info, (320, 568)), Screen(pygame.Surface((320, 568)), 1)
    for frame in range(40):
        controls = player.session.layout().controls
        player.touch(
            "up" if frame % 2 else "down", controls[frame // 2 % len(controls)].rect.center
        )
        player.wait(0.13)
        paint(screen, player)
        kept, fresh = (pygame.surfarray.array3d(s) for s in (screen.surface, player.picture()))
        assert (kept == fresh).all(), f"frame {frame}"


def test_a_still_screen_is_not_painted_again():
    player, screen = Player(GAMES), Screen(pygame.Surface((390, 844)), 1)
    assert paint(screen, player)
    player.wait(1)
    assert not paint(screen, player)
