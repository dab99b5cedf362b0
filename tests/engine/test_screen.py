"""Repainting only what changed must give the same picture as painting everything."""

import pygame
import pytest

from engine.app import blending
from engine.app.screen import Screen
from engine.base.events import Key
from engine.ui import Drawing, Ui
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


def pixels(screen):
    return pygame.surfarray.array3d(screen.surface).astype(int)


def test_after_a_change_of_density_the_old_art_stands_in_until_there_is_time_for_the_new():
    player, before = Player(GAMES), Screen(pygame.Surface((390, 844)), 1)
    paint(before, player)
    after = Screen(pygame.Surface((780, 1688)), 2, previous=before)
    fresh = Screen(pygame.Surface((780, 1688)), 2)
    paint(fresh, player)

    after.draw_scene(player.game.scene())
    after.compose(player.session.layout().drawings, patience=-1)
    assert 0 < abs(pixels(after) - pixels(fresh)).mean() < 8
    paint(after, player)
    assert (pixels(after) == pixels(fresh)).all()


def test_after_a_resize_art_that_keeps_its_size_needs_no_time():
    player, before = Player(GAMES), Screen(pygame.Surface((390, 844)), 1)
    paint(before, player)
    after = Screen(pygame.Surface((390, 844)), 1, previous=before)
    after.draw_scene(player.game.scene())
    after.compose(player.session.layout().drawings, patience=-1)
    assert (pixels(after) == pixels(before)).all()


def test_what_cannot_be_drawn_gets_a_sentence_on_what_to_write():
    screen = Screen(pygame.Surface((100, 100)), 1)
    with pytest.raises(TypeError, match=r"gave NoneType: end it with return Scene"):
        screen.draw_scene(None)
    with pytest.raises(TypeError, match=r"'coin\.png': give it Picture"):
        screen.compose([Drawing("coin.png", 50, 50, 0.5, 255, None)])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_hud_looks_the_same_in_either_colour_order_and_without_vector_code(game, monkeypatch):
    def picture(masks):
        player = Player(game, (320, 568))
        player.wait(0.1)
        screen = Screen(pygame.Surface((320, 568), 0, 32, masks), 1)
        drawings = player.session.layout().drawings
        screen.draw_scene(player.game.scene())
        screen.compose([*drawings[::2], *(each._replace(alpha=140) for each in drawings[1::2])])
        return pygame.surfarray.array3d(screen.surface).astype(int)

    desktop, page = (0xFF0000, 0xFF00, 0xFF, 0), (0xFF, 0xFF00, 0xFF0000, 0)
    expected = picture(desktop)
    assert abs(picture(page) - expected).max() <= 1
    monkeypatch.setattr(blending, "HAS_VECTOR_CODE", False)
    monkeypatch.setattr(blending, "BLEND", pygame.BLEND_ALPHA_SDL2)
    assert abs(picture(page) - expected).max() <= 8
