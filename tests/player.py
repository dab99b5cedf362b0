"""Plays a game in this process, through the same events that a host sends."""

import itertools
import json

import pygame

from engine.app.session import SECOND, Session, Setup
from engine.audio.speaker import Speaker
from engine.base.device import Device
from engine.base.events import Focus, Key, PadButton, Pointer, Resize, Stick, Typed
from engine.base.view import View
from engine.host.replay import picture
from engine.saves import MemoryStorage

# Phones from the smallest up, tablets and desktops, each way round.
UPRIGHT = [(320, 568), (360, 640), (375, 667), (390, 844), (430, 932), (768, 1024), (720, 1280)]
SIZES = [*UPRIGHT, *((height, width) for width, height in UPRIGHT), (600, 600), (1920, 1080)]
# Phones with their browser's bars showing.
CRAMPED = [(320, 454), (390, 664), (568, 260), (740, 280)]


class NotingDevice(Device):
    """Notes what a game asks of the device."""

    def __init__(self):
        self.vibrations, self.announcements, self.copies = [], [], []

    def start_vibration(self, milliseconds):
        self.vibrations.append(milliseconds)

    def announce(self, text):
        self.announcements.append(text)

    def copy(self, text):
        self.copies.append(text)


class Player:
    """Given a list of games in place of one, it starts in the launcher."""

    def __init__(
        self, info, size=(390, 844), *, seed=0, storage=None, speaker=None, language=None, **view
    ):
        games, name = (info, None) if isinstance(info, list) else ([info], info.name)
        self.storage = storage or MemoryStorage()
        self.device = NotingDevice()
        self.setup = Setup(name, seed, View(size, **view), epoch=1_800_000_000, language=language)
        self.session = Session(games, self.setup, self.storage, speaker or Speaker(), self.device)

    @property
    def game(self):
        return self.session.game

    @property
    def labels(self):
        return [
            (each["text"], pygame.Rect(each["rect"])) for each in self.session.report()["texts"]
        ]

    @property
    def texts(self):
        return [text for text, _ in self.labels]

    def saved(self, name):
        return json.loads(self.storage.read(name) or "{}")

    def find(self, text):
        """The centre of the label that is this text, or else of the first that contains it."""
        exact = [rect for label, rect in self.labels if label == text]
        partial = [rect for label, rect in self.labels if text in label]
        assert partial, f"no {text!r} among {self.texts}"
        return (exact or partial)[0].center

    def control(self, key):
        """The centre of a control that has no label, such as "mute"."""
        return next(each for each in self.session.layout().controls if each.key == key).rect.center

    def wait(self, seconds):
        self.session.advance(round(seconds * SECOND))

    def touch(self, phase, target, finger=0):
        """`target` is a point or a label. A `finger` of None is the mouse."""
        position = self.find(target) if isinstance(target, str) else target
        self.session.handle(Pointer(phase, position, finger))
        return position

    def tap(self, target, finger=0):
        self.touch("up", self.touch("down", target, finger), finger)

    def hold(self, key):
        self.session.handle(Key(key, down=True))

    def release(self, key):
        self.session.handle(Key(key, down=False))

    def press(self, key):
        self.hold(key)
        self.release(key)

    def pad(self, button):
        self.session.handle(PadButton(button, down=True))
        self.session.handle(PadButton(button, down=False))

    def stick(self, x, y):
        self.session.handle(Stick(x, y))

    def tab_stops(self):
        """The key of each control that Tab visits, once round."""
        keys = []
        while True:
            self.press("tab")
            if self.session.context.focus.key in keys:
                return keys
            keys.append(self.session.context.focus.key)

    def type(self, text):
        self.session.handle(Typed(text))

    def resize(self, size, **insets):
        self.session.handle(Resize(size, **insets))

    def focus(self, focused):
        self.session.handle(Focus(focused))

    def picture(self, density=1):
        return picture(self.session, density)

    def layout_faults(self):
        """Labels that are off the safe area, too small, or on top of one another."""
        safe, labels = pygame.Rect(self.session.view.safe).inflate(2, 2), self.labels
        faults = [f"{text!r} is off screen" for text, rect in labels if not safe.contains(rect)]
        faults += [f"{text!r} is too small" for text, rect in labels if rect.height < 13]
        faults += [
            f"{first!r} overlaps {second!r}"
            for (first, a), (second, b) in itertools.combinations(labels, 2)
            if a.inflate(-2, -2).colliderect(b.inflate(-2, -2))
        ]
        return faults

    def control_faults(self):
        """Controls that are off the safe area, or partly over one another.

        One wholly inside another is a button on its panel. Those under a veil are out of use.
        """
        controls = self.session.layout().controls
        veiled = max((i for i, each in enumerate(controls) if each.key == "veil"), default=-1)
        rects = [(each.key, each.rect.inflate(-1, -1)) for each in controls[veiled + 1 :]]
        safe = self.session.view.safe.inflate(1, 1)
        buttons = [each for each in controls if each.takes_focus]
        faults = [f"{each.key!r} is off screen" for each in buttons if not safe.contains(each.rect)]
        faults += [
            f"{first!r} overlaps {second!r}"
            for (first, a), (second, b) in itertools.combinations(rects, 2)
            if a.colliderect(b) and not a.inflate(2, 2).contains(b)
        ]
        return faults
