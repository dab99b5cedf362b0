"""A game that shows what it is given, and a desktop to feed it events."""

import time
from dataclasses import dataclass

import pygame

from engine.game import Game, GameInfo
from engine.render import Ambient, Camera, Lighting, Scene
from engine.saves import SaveFormat
from engine.ui import INTER, TextStyle


@dataclass(frozen=True)
class Count:
    presses: int = 0


COUNT = SaveFormat("not named after the game", 1, Count())


class Probe(Game):
    """It opens its save only at the first key."""

    def __init__(self, context):
        self.context = context
        self.pressed = []
        self.count = None

    def key_pressed(self, name):
        self.pressed.append(name)
        self.count = self.context.saves.open(COUNT).update(lambda old: Count(old.presses + 1))
        return True

    def scene(self):
        camera = Camera((0, 0, 5), (0, 0, 0), 100, (50, 50))
        return Scene(camera, Lighting((Ambient("#ffffff", 1),)), ("#000000", "#000000"), [])

    def hud(self, ui):
        date = self.context.local_time(self.context.now())
        lines = f"{date:%Y-%m-%d %H:%M}", f"{self.count}", f"{self.context.direction}"
        for row, line in enumerate(lines):
            ui.text(line, TextStyle(INTER, 12, "#ffffff"), topleft=(0, 20 * row))


INFO = GameInfo("probe", "Probe", Probe)


def feed(monkeypatch, frames):
    """Give the window a list of events a frame, and then close it.

    A number stalls it for that many seconds, and a function is called to get the events.
    """
    frames = iter(frames)

    def get():
        frame = next(frames, [pygame.Event(pygame.QUIT)])
        if isinstance(frame, float):
            time.sleep(frame)
            return []
        return (frame() or []) if callable(frame) else frame

    monkeypatch.setattr(pygame.event, "get", get)


def key(kind, code, scancode=0, mod=0):
    return [pygame.Event(kind, key=code, scancode=scancode, mod=mod)]
