"""A game that only notes what reaches it. Each test gives it a HUD."""

from engine import Camera, Game, GameInfo, Lighting, Scene, button
from tests.player import Player


class Toy(Game):
    timed = False
    steered = False

    def __init__(self, context):
        self.context = context
        self.noted = []
        self.steps = 0
        self.readings = 0

    def read_controls(self):
        self.readings += 1

    def step(self):
        self.steps += 1

    def key_pressed(self, name):
        self.noted.append(f"key {name}")

    def tapped(self, position):
        self.noted.append(position)

    def scene(self):
        return Scene(Camera((0, 0, 1), (0, 0, 0), 1, (0, 0)), Lighting(()), ("#202840",), [])

    def button(self, ui, name, rect, **options):
        button(ui, rect, action=lambda: self.noted.append(name), label=name, **options)

    @property
    def presses(self):
        return [each for each in self.noted if not str(each).startswith("key ")]


def toy(hud, language="en", **members):
    """A player of a Toy with this `hud(game, ui)` and any other members."""
    game = type("Toy", (Toy,), {"hud": hud, **members})
    return Player(GameInfo("toy", "Toy", game, language=language))
