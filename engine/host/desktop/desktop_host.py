"""A window as the host."""

import math
import time
from collections.abc import Sequence

import pygame

from ...app.loop import Frame
from ...app.session import Session
from ...audio.mixer import open_mixer
from ...base.events import Event, Focus, Resize
from ..live.live_host import LiveHost
from ..live.pace import stride_for
from ..live.quality import Quality
from ..live.sdl_input import SdlInput
from ..live.wall_clock import system_utc_offset
from ..replay.recording import Recorder
from .gamepads import SdlGamepads
from .window import open_window

USUAL_REFRESH_RATE = 60  # hertz, for a display that does not tell its own
_FOCUS = {pygame.WINDOWFOCUSGAINED: True, pygame.WINDOWFOCUSLOST: False}
_PICTURE_LOST = pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED


class DesktopHost(LiveHost):
    def __init__(self, session: Session, density: float | None, recorder: Recorder | None) -> None:
        """With no `density`, the window takes the display's own."""
        self._zoom = density or 1  # the window system's units to a logical pixel
        self._recorder = recorder
        self._window = open_window(session.view.pixels(self._zoom), high_density=not density)
        self._window.title = session.info.title
        self._fullscreen = False
        refresh_rate = max(pygame.display.get_desktop_refresh_rates()) or USUAL_REFRESH_RATE
        self._period = stride_for(refresh_rate) / refresh_rate  # seconds from frame to frame
        self._frame_due = -math.inf
        self._input = SdlInput()
        self._gamepads = SdlGamepads()
        super().__init__(session, Quality([self._density()]))
        self.after_first_picture(
            self._gamepads.start, lambda: session.speaker.connect(open_mixer())
        )

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    async def next_frame(self) -> Frame | None:
        self._wait_until_due()
        self.stats.begin()
        if self._window.title != self.session.info.title:
            self._window.title = self.session.info.title
        events: list[Event] = []
        for raw in pygame.event.get():
            if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return None
            events += self._translate(raw)
        width, height = (round(side / self._zoom) or 1 for side in self._window.size)
        if (width, height) != self.session.view.size:
            events.append(Resize((width, height)))
        frame = self.begin_frame(time.perf_counter(), events)
        if self._recorder:
            self._recorder.write(self.session.clock, frame.events)
        return frame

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

    def utc_offset(self) -> int:
        return system_utc_offset()

    def note_work(self, work: float, interval: float) -> None:
        self.quality.note(work, interval, self._period)

    def _wait_until_due(self) -> None:
        """pygame's Clock counts whole milliseconds, so it would give 62.5 frames for 60."""
        now = time.perf_counter()
        self._frame_due = max(self._frame_due + self._period, now)
        time.sleep(self._frame_due - now)

    def _translate(self, raw: pygame.Event) -> list[Event]:
        if raw.type in _FOCUS:
            return [Focus(_FOCUS[raw.type])]
        if raw.type in _PICTURE_LOST:
            self._follow_display()
        elif raw.type == pygame.WINDOWEXPOSED:
            self._window.flip()
        size = self.session.view.size
        return self._input.translate(raw, size, self._zoom) or self._gamepads.translate(raw)

    def _follow_display(self) -> None:
        self.forget_screen()
        if self._density() != self.quality.level.density:
            self.quality = Quality([self._density()])

    def _density(self) -> float:
        return self._zoom * self._window.get_surface().width / self._window.size[0]
