"""A window as the host."""

import time
from collections.abc import Sequence

import pygame

from ..app.loop import Frame
from ..app.session import Session
from ..base.errors import UserError
from ..base.events import Event, Focus, Resize
from ..base.paths import ROOT
from .live import LiveHost
from .quality import Quality
from .recording import Recorder
from .sdl_input import translate

SOUND_BUFFER = 512
_FOCUS = {pygame.WINDOWFOCUSGAINED: True, pygame.WINDOWFOCUSLOST: False}
_PICTURE_LOST = pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED


class DesktopHost(LiveHost):
    def __init__(self, session: Session, density: float | None, recorder: Recorder | None) -> None:
        """With no `density`, the window takes the display's own."""
        self._zoom = density or 1  # the window system's units to a logical pixel
        self._recorder = recorder
        self._fullscreen = False
        self._clock = pygame.Clock()
        try:
            pygame.display.init()
            size = session.view.pixels(self._zoom)
            self._window = pygame.Window(size=size, resizable=True, allow_high_dpi=not density)
        except pygame.error as error:
            raise UserError(f"cannot open a window: {error}") from error
        self._window.set_icon(pygame.image.load(ROOT / "favicon.png"))
        self._refresh_rate = max(pygame.display.get_desktop_refresh_rates()) or 60
        session.speaker.plug_in(SOUND_BUFFER)
        super().__init__(session, Quality([self._density()]))

    async def next_frame(self) -> Frame | None:
        self._clock.tick(self._refresh_rate)
        self.stats.begin()
        size, focused = self.session.view.size, self.session.focused
        events: list[Event] = []
        for raw in pygame.event.get():
            if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return None
            if raw.type in _FOCUS:
                focused = _FOCUS[raw.type]
                events.append(Focus(focused))
            elif raw.type in _PICTURE_LOST:
                self._follow_display()
            elif raw.type == pygame.WINDOWEXPOSED:
                self._window.flip()
            elif event := translate(raw, size, self._zoom):
                events.append(event)
        width, height = (round(side / self._zoom) or 1 for side in self._window.size)
        if (width, height) != size:
            events.append(Resize((width, height)))
        if self._recorder:
            self._recorder.write(self.session.clock, events)
        if self._window.title != self.session.info.title:
            self._window.title = self.session.info.title
        return self.begin_frame(time.perf_counter(), events, paused=not focused)

    def open_surface(self, density: float) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self, changed: Sequence[pygame.Rect]) -> None:
        self._window.flip()

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self._follow_display()

    def _follow_display(self) -> None:
        self.forget_screen()
        if self._density() != self.quality.level.density:
            self.quality = Quality([self._density()])

    def _density(self) -> float:
        return self._zoom * self._window.get_surface().width / self._window.size[0]
