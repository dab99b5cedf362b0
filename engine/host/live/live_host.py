"""What the desktop and the browser share: real time, a real display, and keeping up with them."""

import gc
import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import pygame

from ...app.loop import Frame
from ...app.screen import Screen
from ...app.session import Session, Setup
from ...base.clock import SECOND
from ...base.events import Event, Key
from ...base.view import View
from .quality import Level, Quality
from .stats import Stats
from .wall_clock import WallClock

SEED_BYTES = 16
LONGEST_FRAME = 0.1  # seconds; a longer one slows the game instead of skipping part of it
DOZE_AFTER = 60  # frames in which nothing has changed
DOZE_STRIDE = 6  # a dozing screen is looked at once in this many frames
BAKING_PATIENCE = 0.004  # seconds a frame for baking scenery
NO_BAKING = -1  # given a negative patience, the renderer bakes nothing in that frame
ART_PATIENCE = 0.002  # seconds a frame for drawing the parts of a panel that is easing in


def live_setup(
    game: str | None, seed: int | None, view: View, utc_offset: int, language: str | None
) -> Setup:
    """Return the setup of a sitting that begins now. With no `seed`, it cannot be foreseen."""
    if seed is None:
        seed = int.from_bytes(os.urandom(SEED_BYTES))
    return Setup(game, seed, view, time.time(), utc_offset, language)


class LiveHost(ABC):
    """A subclass gathers each frame's events for `begin_frame`, and provides the display."""

    def __init__(self, session: Session, quality: Quality) -> None:
        self.session = session
        self.quality = quality
        self.stats = Stats()
        context = session.context
        self._wall_clock = WallClock(context.now(), context.utc_offset, self.utc_offset)
        self._screen: Screen | None = None
        self._screen_made_for: object = None
        self._last_frame: float | None = None
        self._interval = 0.0  # seconds from the last frame to this one
        self._still_frames = 0
        self._chores: list[Callable[[], object]] = []
        gc.freeze()  # a collection that searched every module would drop a frame

    @abstractmethod
    def open_surface(self, density: float) -> pygame.Surface:
        """Return the display, at the session's size."""

    @abstractmethod
    def flip(self, changed: Sequence[pygame.Rect]) -> None:
        """Show these parts of the display."""

    @abstractmethod
    def toggle_fullscreen(self) -> None:
        """Enter full screen, or leave it."""

    @abstractmethod
    def utc_offset(self) -> int:
        """Return the seconds that the player's local time is ahead of UTC."""

    @abstractmethod
    def note_work(self, work: float, interval: float) -> None:
        """Adjust `quality`: a frame took `work` seconds, and came `interval` after the last."""

    def begin_frame(self, now: float, events: list[Event]) -> Frame:
        """Return the frame that begins at `now`, in seconds on any steady clock."""
        self._interval = 0 if self._last_frame is None else max(now - self._last_frame, 0)
        self._last_frame = now
        seconds = min(self._interval, LONGEST_FRAME)
        if correction := self._wall_clock.correction(self.session.clock / SECOND, seconds):
            events.insert(0, correction)
        if events:
            self.wake()
            if Key("f3", down=True) in events:
                self.stats.shown = not self.stats.shown
            if Key("f11", down=True) in events:
                self.toggle_fullscreen()
        return Frame(events, round(seconds * SECOND))

    def present(self) -> None:
        """Draw the frame, and show whatever has changed."""
        if self._screen is None or not self._is_dozing():
            self._draw()
        self._still_frames += 1
        if self._chores:
            self._chores.pop(0)()
        else:
            self.session.speaker.prepare_one()

    def after_first_picture(self, *chores: Callable[[], object]) -> None:
        """Put off what a start can do without, such as opening a device. One is done a frame."""
        self._chores += chores

    def wake(self) -> None:
        """Have the next frame drawn, since something has happened."""
        self._still_frames = 0

    def forget_screen(self) -> None:
        """The display has lost its picture, or been replaced."""
        self._screen = None

    def _draw(self) -> None:
        session, stats, level = self.session, self.stats, self.quality.level
        stats.lap("rules")
        last_screen, screen = self._screen, self._screen_for(level)
        scene = session.game.scene()
        stats.lap("scene")
        # A new screen takes one frame to make, and the next few to draw its HUD. Baking waits.
        screen.draw_scene(scene, BAKING_PATIENCE if screen.has_whole_hud else NO_BAKING)
        stats.lap("raster")
        ui = session.layout()
        stats.draw(ui, level)
        changed = screen.compose(ui.drawings, ART_PATIENCE if screen is last_screen else 0)
        stats.lap("hud")
        if changed or screen.is_baking:
            self.wake()
        if changed:
            self.flip(changed)
            stats.lap("flip")
            work = stats.finish(self._interval)
            if not screen.is_baking:  # baking soon ends, and a coarser level would begin it anew
                self.note_work(work, self._interval)

    def _is_dozing(self) -> bool:
        """A screen that has been still for a while is looked at less often, or never if unseen."""
        if self._still_frames <= DOZE_AFTER:
            return False
        return not self.session.focused or self._still_frames % DOZE_STRIDE != 0

    def _screen_for(self, level: Level) -> Screen:
        wanted = self.session.view.size, level
        if self._screen is None or wanted != self._screen_made_for:
            surface = self.open_surface(level.density)
            self._screen = Screen(surface, level.density, level.scene_share, previous=self._screen)
            self._screen_made_for = wanted
        return self._screen
