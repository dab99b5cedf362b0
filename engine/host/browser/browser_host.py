"""A web page as the host: its news become events, and its canvas shows the frames."""

import json
from collections.abc import Sequence
from typing import Any

import pygame

from ...app import loop
from ...app.session import Session
from ...audio.speaker import Speaker
from ...base.events import Event, Focus, Key, Resize
from ...base.project import current_project
from ...base.view import View
from ...game import GameInfo, game_to_start
from ..live.gamepads import Gamepads, PadState
from ..live.live_host import LiveHost, live_setup
from ..live.pace import Pace
from ..live.quality import Quality
from ..live.sdl_input import SdlInput
from .device import PageDevice, PageMirror
from .runtimes import Runtime
from .sound import PageSound
from .speed import start_density
from .storage import PageStorage

DENSITIES = (3, 2, 1.5)  # device pixels to a logical pixel, of which a page may use any
# The buttons of the Gamepad API's standard layout, by index.
PAD_LAYOUT = {
    **dict(enumerate(("a", "b", "x", "y", "lb", "rb"))),
    **dict(enumerate(("back", "start"), start=8)),
    **dict(enumerate(("up", "down", "left", "right"), start=12)),
}

Message = tuple[str, Any]  # a kind and a value, as bridge/messages.js sends them


def poll(page: Any) -> list[Message]:
    """Return what the page has sent since the last call."""
    news = page.poll()
    return json.loads(news) if news else []


def saves_prefix() -> str:
    """Return what the keys of this project's saves begin with."""
    return f"{current_project().saves_place}/"


class BrowserHost(LiveHost):
    def __init__(self, games: Sequence[GameInfo], runtime: Runtime, early: list[Message]) -> None:
        """`early` is what the page has sent so far, which includes the display and the saves."""
        self._runtime = runtime
        self._page = page = runtime.page
        self._early = early
        latest, facts = dict(early), json.loads(page.facts())
        query = facts["query"]
        self.inspected = "inspect" in query
        seed = query.get("seed", "") if self.inspected else ""
        self._native_density = latest["display"]["density"]
        layout = _layout(latest["display"])
        setup = live_setup(
            game_to_start(games),
            int(seed) if seed.isdecimal() else None,
            View(layout.size, layout.insets, facts["touch"], facts["calm"]),
            self.utc_offset(),
            query.get("lang") or None,
        )
        self._storage = PageStorage(page, saves_prefix(), latest["copies"])
        self._sound = PageSound(page)
        session = Session(games, setup, self._storage, Speaker(), PageDevice(page, facts))
        super().__init__(session, self._new_quality())
        self.stats.shown = "stats" in query
        self._mirror = PageMirror(page, session)
        self._input = SdlInput()
        self._gamepads = Gamepads()
        self._pace = Pace()
        self._events: list[Event] = []
        self.after_first_picture(self._close_splash, self._open_sound)

    async def next_frame(self) -> loop.Frame:
        now = await self._runtime.animation_frame()
        while not self._pace.is_due(now):
            now = await self._runtime.animation_frame()
        self.stats.begin()
        messages, self._early = self._early + poll(self._page), []
        # The page's news come first, so that the press which brings the focus back follows Focus.
        events = [event for message in messages for event in self._receive(*message)]
        if raw_events := pygame.event.get():
            size, surface = self.session.view.size, pygame.display.get_surface()
            mouse_scale = surface.width / size[0] if surface else 1
            for raw in raw_events:
                events += self._input.translate(raw, size, mouse_scale)
        self._events = events
        return self.begin_frame(now, events)

    def present(self) -> None:
        super().present()
        self._mirror.update(self._events)
        if self.inspected:
            self._page.report(json.dumps(self.session.report()))

    def open_surface(self, density: float) -> pygame.Surface:
        return pygame.display.set_mode(self.session.view.pixels(density))

    def flip(self, changed: Sequence[pygame.Rect]) -> None:
        if surface := pygame.display.get_surface():
            self._runtime.show(surface, changed)

    def toggle_fullscreen(self) -> None:
        self.session.device.toggle_fullscreen()

    def utc_offset(self) -> int:
        return int(self._page.utcOffset())

    def note_work(self, work: float, interval: float) -> None:
        self.quality.note(work, interval, self._pace.interval)
        if self.quality.at_lowest_density:
            self._pace.note(work)

    def _close_splash(self) -> None:
        self._page.ready()

    def _open_sound(self) -> None:
        self.session.speaker.connect(self._sound.open())

    def _receive(self, kind: str, value: Any) -> list[Event]:
        """Act on a message from the page, and return the events that it amounts to."""
        match kind:
            case "display":
                if value["density"] != self._native_density:
                    self._native_density = value["density"]
                    self.quality = self._new_quality()
                return [_layout(value)]
            case "focus":
                return [Focus(value)]
            case "pads":
                return self._gamepads.changes(_pad_state(*pad) for pad in value)
            case "back":
                self._mirror.went_back()
                if self.session.has_sheet:
                    return [Key("escape", down=True), Key("escape", down=False)]
            case "cancelled":
                self._input.cancel(int(value))
            case "swap":
                self._storage.settle(value)
                self.wake()
            case "undecodable":
                self._sound.decode_for_page(value)
        return []

    def _new_quality(self) -> Quality:
        densities = (min(self._native_density, density) for density in DENSITIES)
        return Quality(densities, start_density())


def _layout(display: dict[str, Any]) -> Resize:
    return Resize(tuple(display["size"]), tuple(display["insets"]))


def _pad_state(buttons: list[int], x: float, y: float) -> PadState:
    return PadState([PAD_LAYOUT[index] for index in buttons if index in PAD_LAYOUT], x, y)
