"""The picture of a keyboard key."""

import pygame

from engine import Ambient, Camera, Game, GameInfo, Lighting, Scene, keycap
from tests.player import Player


def showing(label, **options):
    """A player of a game whose HUD is one keycap. The game keeps the keycap's rect."""

    class OneKey(Game):
        def scene(self):
            camera = Camera((0, 0, 1), (0, 0, 0), 1, (0, 0))
            return Scene(camera, Lighting((Ambient("#ffffff"),)), ("#000000",), [])

        def hud(self, ui):
            self.rect = keycap(ui, label, (100, 100), 40, **options)

    return Player(GameInfo("key", "Key", OneKey), (200, 200))


def test_a_letter_is_square_and_a_word_widens_its_key():
    letter, word = showing("R"), showing("Enter")
    assert (letter.texts, word.texts) == (["R"], ["Enter"])
    assert letter.game.rect.size == (40, 40)
    assert word.game.rect.contains(word.labels[0][1])


def test_a_pressed_key_sinks():
    assert showing("R", pressed=True).find("R")[1] > showing("R").find("R")[1]


def test_the_four_arrows_differ_without_any_glyph():
    players = [showing(arrow) for arrow in "←→↑↓"]
    assert len({pygame.image.tobytes(player.picture(), "RGB") for player in players}) == 4
    assert not any(player.texts for player in players)
