"""A web page as the host, on pygbag's runtime or Pyodide. `window.host` is in default.tmpl."""

import asyncio
import gc
import json
import sys
import time
import traceback
import types
from collections.abc import Coroutine, Generator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

import numpy as np
import pygame

from ..app import loop
from ..app.session import Session
from ..audio.speaker import Speaker
from ..base.events import Event, Focus, Resize
from ..base.view import View
from ..game import GameInfo, game_to_start
from ..saves.storage import Redo, spare_name
from .live import LiveHost, live_setup
from .quality import Quality
from .sdl_input import translate

BUNDLED = "pyodide.ffi" in sys.modules
BRIDGE = Path(__file__).with_name("bridge")
DENSITIES = (3, 2, 1.5)
SOUND_BUFFER = 2048  # mixing shares the page's one thread, so it must outlast a slow frame
host: "BrowserHost"  # once running; tests and benchmarks reach the game through it


def start(games: Sequence[GameInfo]) -> None:
    """Schedule the games and return, since the page owns the event loop."""
    defuse_numpy()
    if BUNDLED:
        page = __import__("js").host
        _drive(_play(games, page), page)
    else:
        asyncio.run(_play(games, __import__("platform").window.host))


def _drive(playing: Coroutine[None, float | None, None], page: Any) -> None:
    """Resume it inside each animation frame. Through asyncio each picture would come one late."""

    def resume(milliseconds: float | None) -> None:
        with suppress(StopIteration):
            playing.send(milliseconds)
            page.nextFrame(callback)

    callback = sys.modules["pyodide.ffi"].create_proxy(resume)
    resume(None)


@types.coroutine
def _resumed() -> Generator[None, float, float]:
    return (yield)


def defuse_numpy() -> None:
    """Replace a C getter of numpy 2.0 whose WebAssembly signature is wrong.

    Anything that puts a dtype into words calls it, and pygbag's interpreter dies on the spot.
    """
    if np.__version__.startswith("2.0."):
        (attributes,) = gc.get_referents(vars(type(np.dtype)))
        attributes["_legacy"] = property(lambda cls: cls.__name__ not in ("dtype", "StringDType"))
        sys._clear_type_cache()


async def _play(games: Sequence[GameInfo], page: Any) -> None:
    global host
    try:
        host = BrowserHost(games, page)
        await loop.run(host.session, host)
    except Exception:
        traceback.print_exc()
        page.fail(traceback.format_exc().encode("ascii", "replace").decode())


class BrowserHost(LiveHost):
    def __init__(self, games: Sequence[GameInfo], page: Any) -> None:
        self._page = page
        for script in sorted(BRIDGE.glob("*.js")):
            page.install(script.read_text(encoding="utf-8"))
        query = parse_qs(page.query.removeprefix("?"), keep_blank_values=True)
        self.inspected = "inspect" in query
        seed = query.get("seed", [""])[0] if self.inspected else ""
        state = json.loads(page.poll())
        self._native_density = state["density"]
        layout = _layout(state)
        view = View(layout.size, layout.insets, state["touch"], state["calm"])
        setup = live_setup(
            game_to_start(games),
            int(seed) if seed.isdecimal() else None,
            view,
        )
        pygame.display.init()
        speaker = Speaker()
        speaker.plug_in(SOUND_BUFFER)
        super().__init__(Session(games, setup, PageStorage(page), speaker), self._quality())
        self.stats.shown = "stats" in query
        self._started = False

    async def next_frame(self) -> loop.Frame:
        now = await self._animation_frame()
        self.stats.begin()
        state, view = json.loads(self._page.poll()), self.session.view
        if state["density"] != self._native_density:
            self._native_density = state["density"]
            self.quality = self._quality()
        surface = pygame.display.get_surface()
        mouse_scale = surface.width / view.size[0] if surface else 1
        events: list[Event] = [
            event
            for raw in pygame.event.get()
            if (event := translate(raw, view.size, mouse_scale, state["cancelled"]))
        ]
        if (layout := _layout(state)) != Resize(view.size, view.insets):
            events.append(layout)
        # A hidden page gets no frames, so its absence shows only now, as one paused frame.
        focused = state["focused"] and not (state["interrupted"] and self.session.focused)
        if focused != self.session.focused:
            events.insert(0 if focused else len(events), Focus(focused))
        return self.begin_frame(now, events, paused=not focused)

    def present(self) -> None:
        super().present()
        if self.inspected:
            self._page.report(json.dumps(self.session.report()))
        if not self._started:
            self._started = True
            self._page.ready()

    def open_surface(self, density: float) -> pygame.Surface:
        return pygame.display.set_mode(self.session.view.pixels(density))

    def flip(self, changed: Sequence[pygame.Rect]) -> None:
        if BUNDLED and (surface := pygame.display.get_surface()):
            # SDL's flip would copy the whole picture once more, and visit each pixel.
            for area in changed:
                _make_opaque(surface, area.top, area.bottom)
                self._page.paint(surface._pixels_address, *surface.size, *area)
        else:
            pygame.display.flip()

    def toggle_fullscreen(self) -> None:
        self._page.fullscreen()

    def _quality(self) -> Quality:
        return Quality(min(self._native_density, density) for density in DENSITIES)

    async def _animation_frame(self) -> float:
        if BUNDLED:
            return await _resumed() / 1000
        await asyncio.sleep(0)  # exactly one frame under pygbag, where awaiting a promise hangs
        return time.perf_counter()


def _make_opaque(surface: pygame.Surface, top: int, bottom: int) -> None:
    """A canvas reads each pixel's spare byte as its opacity. Set those of these rows, in pairs."""
    pixels = pygame.surfarray.pixels2d(surface).T.ravel()
    pairs = pixels[: len(pixels) // 2 * 2].view(np.uint64)
    pairs[top * surface.width // 2 : (bottom * surface.width + 1) // 2] |= 0xFF00_0000_FF00_0000
    pixels[-1] |= 0xFF00_0000  # which may be the odd one out


def _layout(state: dict[str, Any]) -> Resize:
    width, height = state["size"]
    return Resize((max(width, 1), max(height, 1)), tuple(state["insets"]))


class PageStorage:
    """localStorage. A frame's work is never interrupted, which stands in for a lock."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def read(self, name: str) -> str | None:
        if not (loaded := self._page.load(f"scanline-arcade/{name}")):
            raise OSError("the browser has blocked storage")
        text: str | None = json.loads(loaded)
        return text and text.removeprefix("\ufeff")

    def write(self, name: str, text: str, redo: Redo | None = None) -> None:
        if not self._page.save(f"scanline-arcade/{name}", text):
            raise OSError("the browser's storage is blocked or full")

    def set_aside(self, name: str) -> None:
        spare = spare_name(self, name)
        if not self._page.rename(f"scanline-arcade/{name}", f"scanline-arcade/{spare}"):
            raise OSError("the browser's storage is blocked or full")

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()
