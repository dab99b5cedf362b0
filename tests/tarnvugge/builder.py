"""A player of Tårnvugge, who can bring about each of its moments."""

import numpy as np
import pygame

from engine import Renderer
from tarnvugge.game import INFO
from tests.player import Player

FRAME = 1 / 60


class Builder(Player):
    def __init__(self, size=(390, 844), *, launched=False, **options):
        super().__init__([INFO] if launched else INFO, size, **options)
        if launched:
            self.press("return")

    @property
    def run(self):
        return self.game.run

    @property
    def steering(self):
        return self.game.steering.value

    @property
    def high_score(self):
        """As the HUD shows it."""
        return int(self.texts[self.texts.index("HIGH") + 1])

    def play_until(self, condition):
        """Steer perfectly."""
        while not condition(self.run):
            assert not self.run.ending
            self.game.steering.hold(self.run.ideal_steering)
            self.wait(FRAME)

    def stack(self, count):
        combo = self.run.combo + count
        self.play_until(lambda run: run.combo == combo)

    def land(self, offset):
        """Have the next block land this far to the right of the top's middle."""
        self.play_until(lambda run: run.falling and run.falling.height < 4.5)
        self.run.falling.x += offset
        while self.run.falling:
            self.wait(FRAME)

    def lose(self):
        self.game.steering.release()
        while not self.run.ending:
            self.wait(FRAME)

    def pixels(self):
        """(x, y, 3) levels of the whole picture."""
        return pygame.surfarray.array3d(self.picture()).astype(int)

    def scene_pixels(self, scene=None):
        """The same without the HUD."""
        surface = pygame.Surface(self.session.view.size)
        Renderer(surface).draw(scene or self.game.scene())
        return pygame.surfarray.array3d(surface).astype(int)

    def solid_pixels(self):
        """(x, y) whether the scene differs clearly from the sky, which its sides show."""
        pixels = self.scene_pixels()
        return np.abs(pixels - np.median(pixels[[0, 1, -2, -1, -3]], axis=0)).max(axis=2) > 24


def count_near(pixels, colour, levels=12):
    return int((np.abs(pixels - pygame.Color(colour)[:3]).max(axis=-1) <= levels).sum())
