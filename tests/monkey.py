"""A seeded monkey that mistreats a game, and writes a replay of any run that breaks.

python -m tests.monkey GAME|launcher [--events N] [--seed N]
"""

import argparse
from pathlib import Path
from random import Random

import pygame

from engine.app.screen import Screen
from engine.app.session import SECOND
from engine.base.events import (
    PAD_BUTTONS,
    Focus,
    Key,
    PadButton,
    Pointer,
    Resize,
    Stick,
    Typed,
    Wheel,
)
from engine.host.replay.script import Report, Start, spell
from tests.games import GAMES
from tests.invariants import Invariants
from tests.player import SIZES, Player

KEYS = "a d w s left right up down space return enter backspace escape tab p r m 1 2 3 4 f3 [2]"
TEXTS = ["1", "137", "0", "12,5", "9" * 30, "-", "٣", "²", "é", " ", ""]
ODD_SIZES = [(1, 1), (2, 900), (900, 2), (40, 30), (3840, 2160), (3840, 1), (1, 2160)]
FINGERS = [None, *range(5)]


class Monkey:
    def __init__(self, name, seed):
        self.random = Random(seed)
        games = next((info for info in GAMES if info.name == name), GAMES)
        self.player = Player(games, seed=seed)
        self.session, self.screen = self.player.session, None
        self.invariants = Invariants(self.player)
        self.script = [spell(0, Start(self.player.setup, 1, {}))]

    def play(self, events, replay):
        try:
            while len(self.script) <= events:
                for event in self._gesture():
                    self.script.append(spell(self.session.clock, event))
                    self.session.handle(event)
                    self.invariants.check()
                self.session.advance(round(self._frame_time() * SECOND))
                self.invariants.check()
                if self.random.random() < 0.04:
                    self._draw()
        except Exception as failure:
            shot = f'{{"t": {self.session.clock / SECOND}, "screenshot": "monkey.png"}}'
            replay.write_text("\n".join([*self.script, spell(self.session.clock, Report()), shot]))
            failure.add_note(f"To see it again: python main.py --replay {replay}")
            raise

    def _gesture(self):
        random = self.random
        finger, key, place = random.choice(FINGERS), random.choice(KEYS.split()), self._place()
        phase = random.choice(["down", "move", "move", "up", "cancel"])
        weighted = [
            (30, [Pointer("down", place, finger), Pointer("up", place, finger)]),
            (25, [Pointer(phase, place, finger)]),
            (15, [Key(key, down=True), Key(key, down=False)]),
            (15, [Key(key, random.random() < 0.5)]),
            (6, [PadButton(random.choice(PAD_BUTTONS), random.random() < 0.5)]),
            (3, [Stick(random.uniform(-1, 1), random.uniform(-1, 1))]),
            (4, [Typed(random.choice(TEXTS))]),
            (3, [Wheel(random.uniform(-5, 5))]),
            (1 if self.session.focused else 40, [Focus(not self.session.focused)]),
            (1.5, [Resize(self._size(), random.choice([(0, 0, 0, 0), (47, 47, 34, 47)]))]),
        ]
        weights, gestures = zip(*weighted, strict=True)
        return random.choices(gestures, weights)[0]

    def _place(self):
        """Usually on a control, so that the monkey gets deep into each game."""
        controls = self.session.layout().controls
        area = self.session.view.area.inflate(40, 40)
        if controls and self.random.random() < 0.75:
            area = self.random.choice(controls).rect
        return self.random.uniform(area.left, area.right), self.random.uniform(
            area.top, area.bottom
        )

    def _size(self):
        anything = self.random.randint(1, 1400), self.random.randint(1, 1400)
        return self.random.choice([anything, *map(self.random.choice, (ODD_SIZES, SIZES))])

    def _frame_time(self):
        return self.random.choices([0, 1 / 144, 1 / 60, 0.3, 5], [20, 20, 45, 14, 1])[
            0
        ] * self.random.uniform(0.5, 1)

    def _draw(self):
        size = self.session.view.size
        if not self.screen or self.screen.surface.size != size:
            self.screen = Screen(pygame.Surface(size), 1)
        self.screen.draw_scene(self.session.game.scene())
        self.screen.compose(self.session.layout().drawings)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["launcher", *(info.name for info in GAMES)])
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    Monkey(options.game, options.seed).play(options.events, Path("build/monkey.jsonl"))
    print(f"{options.game} survived {options.events:,} events")
