"""What the desktop and the browser share: real time, a real display, and keeping up with them."""

import gc
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

import pygame

from ..app.loop import Frame
from ..app.screen import Screen
from ..app.session import SECOND, Session, Setup
from ..base.events import Event, Key
from ..base.view import View
from .quality import Level, Quality
from .stats import Stats

LONGEST_FRAME = 0.1  # seconds; a longer one slows the game instead of skipping part of it
DOZE_AFTER, DOZE_FRAMES = 60, 6
ART_PATIENCE = 0.002  # seconds a frame for drawing the parts of a panel that is easing in


def live_setup(game: str | None, seed: int | None, view: View) -> Setup:
    return Setup(game, secrets.randbits(128) if seed is None else seed, view, time.time())


class LiveHost(ABC):
    def __init__(self, session: Session, quality: Quality) -> None:
        self.session, self.quality, self.stats = session, quality, Stats()
        self._screen: Screen | None = None
        self._screen_made_for: object = None
        self._last_frame: float | None = None
        self._interval = 0.0
        self._eventful = True
        self._still_frames = 0
        gc.freeze()  # a collection that searched every imported module would drop a frame

    @abstractmethod
    def open_surface(self, density: float) -> pygame.Surface:
        """The display, at the session's size."""

    @abstractmethod
    def flip(self, changed: Sequence[pygame.Rect]) -> None: ...

    @abstractmethod
    def toggle_fullscreen(self) -> None: ...

    def begin_frame(self, now: float, events: Sequence[Event], *, paused: bool) -> Frame:
        """`now` is in seconds; `paused` is whether the events leave the game without focus."""
        self._interval, self._last_frame = now - (self._last_frame or now), now
        self._eventful = bool(events)
        if Key("f3", down=True) in events:
            self.stats.shown = not self.stats.shown
        if Key("f11", down=True) in events:
            self.toggle_fullscreen()
        seconds = self._interval if paused else min(self._interval, LONGEST_FRAME)
        return Frame(events, round(seconds * SECOND))

    def present(self) -> None:
        session, stats, level = self.session, self.stats, self.quality.level
        self._still_frames += 1
        if self._screen and self._is_dozing():
            return
        stats.lap("rules")
        screen = self._screen_for(level)
        scene = session.game.scene()
        stats.lap("scene")
        screen.draw_scene(scene)
        stats.lap("raster")
        ui = session.layout()
        stats.draw(ui, level)
        changed = screen.compose(ui.drawings, ART_PATIENCE)
        stats.lap("hud")
        if changed:
            self._still_frames = 0
            self.flip(changed)
            stats.lap("flip")
            self.quality.note(stats.finish(self._interval), self._interval)
        session.speaker.prepare_one()

    def forget_screen(self) -> None:
        """The display has lost its picture, or been replaced."""
        self._screen = None

    def _is_dozing(self) -> bool:
        """A screen that has been still for a while is looked at less often; a paused one, never."""
        if self._eventful:
            self._still_frames = 0
            return False
        napping = self._still_frames > DOZE_AFTER and self._still_frames % DOZE_FRAMES != 0
        return napping or not self.session.focused

    def _screen_for(self, level: Level) -> Screen:
        wanted = self.session.view.size, level
        if self._screen is None or wanted != self._screen_made_for:
            surface = self.open_surface(level.density)
            self._screen = Screen(surface, level.density, level.scene_share)
            self._screen_made_for = wanted
        return self._screen
