"""The two Pythons that a page may run, pygbag's and the bundled Pyodide, behind one interface."""

import sys
import time
import types
from collections.abc import Coroutine, Generator, Sequence
from contextlib import suppress
from typing import Any, Protocol

import numpy as np
import pygame

from ...base.arrays import Array

OPAQUE = 0xFF00_0000  # a pixel's spare byte, which a canvas reads as its opacity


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
        pixels = pygame.surfarray.pixels2d(surface).T
        for area in changed:
            make_opaque(pixels, area)
            self.page.paint(surface._pixels_address, *surface.size, *area)


@types.coroutine
def _resumed() -> Generator[None, float, float]:
    return (yield)


def make_opaque(pixels: Array, area: pygame.Rect) -> None:
    """Set the spare byte of at least this area of `pixels`, shape (height, width)."""
    width = pixels.shape[1]
    if 2 * area.width < width:
        pixels[area.top : area.bottom, area.left : area.right] |= OPAQUE
        return
    # Whole rows can be done two pixels at a time.
    flat = pixels.ravel()
    pairs = flat[: len(flat) // 2 * 2].view(np.uint64)
    pairs[area.top * width // 2 : (area.bottom * width + 1) // 2] |= OPAQUE << 32 | OPAQUE
    flat[-1] |= OPAQUE  # which may be the odd one out
