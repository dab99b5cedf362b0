"""What runs inside a game's page: its bot, a profiler, and a timer round chosen modules.

A site does not carry this file or the bots. `in_page.py` copies them in.
"""

import importlib
import json
import sys
import time
from collections.abc import Callable, Sequence
from types import CodeType
from typing import Any

from benchmarks.bots import bots_for


def start_bot(session: Any, name: str) -> None:
    """Let a bot act before each frame, and tell the stopwatch what it says is on screen."""
    stopwatch = importlib.import_module("js").stopwatch
    bot = getattr(bots_for(session.info.name), name)(session)
    advance, moment = session.advance, ""

    def act_and_advance(microseconds: int) -> None:
        nonlocal moment
        if moment != (moment := next(bot)):
            stopwatch.moment = moment
        advance(microseconds)

    session.advance = act_and_advance


def start_profiler() -> Callable[[], str]:
    """Return a function that stops it, and gives each function's name, calls and times as JSON."""
    profiler = importlib.import_module("_lsprof").Profiler()  # a site leaves out cProfile
    profiler.enable()

    def stop() -> str:
        profiler.disable()
        return json.dumps(
            [
                (_name_of(entry.code), entry.callcount, entry.inlinetime, entry.totaltime)
                for entry in profiler.getstats()
            ]
        )

    return stop


def _name_of(code: CodeType | str) -> str:
    if isinstance(code, str):
        return code
    folder_and_file = "/".join(code.co_filename.split("/")[-2:])
    return f"{folder_and_file}:{code.co_firstlineno} {code.co_qualname}"


def start_timer(files: Sequence[str]) -> Callable[[], float]:
    """Time every call into these files, with whatever it calls. Other code is not slowed.

    Returns a function that gives the seconds so far.
    """
    monitoring = vars(sys)["monitoring"]  # a page's Python has it, and mypy's 3.11 does not
    endings, depth, seconds = tuple(files), 0, 0.0

    def enter(code: CodeType, _offset: int) -> object:
        nonlocal depth, seconds
        if not code.co_filename.endswith(endings):
            return monitoring.DISABLE
        depth += 1
        if depth == 1:
            seconds -= time.perf_counter()
        return None

    def leave(code: CodeType, _offset: int, _value: object) -> object:
        nonlocal depth, seconds
        if not code.co_filename.endswith(endings):
            return monitoring.DISABLE
        depth -= 1
        if depth == 0:
            seconds += time.perf_counter()
        return None

    tool, events = monitoring.PROFILER_ID, monitoring.events
    callbacks = {
        events.PY_START: enter,
        events.PY_RESUME: enter,
        events.PY_RETURN: leave,
        events.PY_YIELD: leave,
    }
    monitoring.use_tool_id(tool, __name__)
    for event, callback in callbacks.items():
        monitoring.register_callback(tool, event, callback)
    monitoring.set_events(tool, sum(callbacks))
    return lambda: seconds
