"""The two Pythons that a page may run, pygbag's and the bundled Pyodide, behind one interface."""

import sys
import time
import types
from collections.abc import Coroutine, Generator, Sequence
from contextlib import suppress
from typing import Any, Protocol

import pygame

OPAQUE = 0, 0, 0, 255  # sets a pixel's spare byte, which a canvas reads as its opacity


class Runtime(Protocol):
    page: Any  # JavaScript's `window.host`

    def run(self, main: Coroutine[Any, Any, None]) -> None:
        """Schedule a coroutine and return, since the page owns the event loop."""

    async def animation_frame(self) -> float:
        """Wait for the display's next refresh, and return its time in seconds."""

    def show(self, surface: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        """Put these parts of the display's surface on the canvas."""


def current_runtime() -> Runtime:
    return Bundled() if "pyodide.ffi" in sys.modules else Pygbag()


class Pygbag:
    def __init__(self) -> None:
        import asyncio  # slow to import, and only this runtime needs it

        self._asyncio = asyncio
        self.page = __import__("platform").window.host

    def run(self, main: Coroutine[Any, Any, None]) -> None:
        self._asyncio.run(main)

    async def animation_frame(self) -> float:
        await self._asyncio.sleep(0)  # exactly one frame here, where awaiting a promise hangs
        return time.perf_counter()

    def show(self, surface: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        pygame.display.flip()


class Bundled:
    def __init__(self) -> None:
        self.page = __import__("js").host

    def run(self, main: Coroutine[Any, Any, None]) -> None:
        """Resume it inside each animation frame. Through asyncio, each picture would come late."""

        def resume(milliseconds: float | None) -> None:
            with suppress(StopIteration):
                main.send(milliseconds)
                self.page.nextFrame(callback)

        callback = sys.modules["pyodide.ffi"].create_proxy(resume)
        resume(None)

    async def animation_frame(self) -> float:
        return await _resumed() / 1000

    def show(self, surface: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        """Paint straight from Python's memory. SDL would copy the whole picture once more."""
        memory = pygame.surfarray.pixels2d(surface).T.data
        with_alpha = pygame.image.frombuffer(memory, surface.size, "RGBA")
        for area in changed:
            with_alpha.fill(OPAQUE, area, pygame.BLEND_RGBA_ADD)
            self.page.paint(surface._pixels_address, *surface.size, *area)


@types.coroutine
def _resumed() -> Generator[None, float, float]:
    return (yield)
