"""Playing in a web page. default.tmpl makes `window.host`, and bridge/*.js add to it."""

import json
from collections.abc import Sequence
from pathlib import Path

import pygame

from ...app import loop
from ...game import GameInfo
from .browser_host import BrowserHost, poll, saves_prefix
from .runtimes import Runtime, current_runtime

BRIDGE = Path(__file__).with_name("bridge")
FIRST_SCRIPT = "messages.js"  # the others build on it

host: BrowserHost  # once running; tests and benchmarks reach the game through it


def start(games: Sequence[GameInfo]) -> None:
    """Schedule the games and return, since the page owns the event loop."""
    runtime = current_runtime()
    runtime.run(_play(games, runtime))


async def _play(games: Sequence[GameInfo], runtime: Runtime) -> None:
    global host
    page = runtime.page
    try:
        for script in sorted(BRIDGE.glob("*.js"), key=lambda path: path.name != FIRST_SCRIPT):
            page.install(script.read_text(encoding="utf-8"))
        page.openCopies(json.dumps(saves_prefix()))
        pygame.display.init()
        messages = poll(page)
        while "copies" not in dict(messages):
            await runtime.animation_frame()
            messages += poll(page)
        host = BrowserHost(games, runtime, messages)
        await loop.run(host.session, host)
    except Exception:
        import traceback  # slow to import, and seldom needed

        traceback.print_exc()
        page.fail(traceback.format_exc().encode("ascii", "replace").decode())
