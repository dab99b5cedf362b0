"""Putting a session and its host together from the command line's options."""

import io
import itertools
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..app import loop
from ..app.portraits import window_icon
from ..app.session import Session
from ..audio.speaker import Speaker
from ..base.errors import UserError
from ..base.events import Size
from ..base.project import current_project
from ..base.version import VERSION
from ..base.view import View
from ..game import GameInfo
from ..saves import MemoryStorage, Storage
from .desktop.allocator import tune_allocator
from .desktop.desktop_host import DesktopHost
from .desktop.window import DesktopDevice
from .live.live_host import live_setup
from .live.wall_clock import system_utc_offset
from .replay.actions import Start
from .replay.recording import Recorder, WatchedStorage
from .replay.replay_host import Cue, ReplayHost, read_cues
from .replay.script import check_pixels
from .replay.values import brief

DEFAULT_SIZE = (1280, 720)  # logical pixels


@dataclass(frozen=True)
class Options:
    """The command line's options, which docs/replays.md describes."""

    game: str | None = None
    size: Size | None = None
    density: float | None = None
    seed: int | None = None
    data_dir: Path | None = None
    record: Path | None = None
    replay: Path | None = None
    language: str | None = None


def play(games: Sequence[GameInfo], options: Options) -> None:
    """Run a game in a window until it is closed, or run a script to its end."""
    tune_allocator()
    with ExitStack() as cleanup:
        cues = _open_replay(options.replay, options.record, cleanup) if options.replay else iter(())
        first = next(cues, None)
        recorded_saves = None
        if first and isinstance(first.action, Start):
            start = _as_recorded(first.place, first.action, games, options)
            recorded_saves = MemoryStorage(start.saves)
        else:
            cues = itertools.chain([first] if first else [], cues)
            start = _fresh_start(options)
        density = options.density or start.density
        try:
            check_pixels(start.setup.view.size, density)
        except ValueError as error:
            raise UserError(str(error)) from error

        storage = WatchedStorage(recorded_saves or _storage(options))
        recorder = Recorder(options.record, storage) if options.record else None
        device = None if options.replay else DesktopDevice()
        session = Session(games, start.setup, storage, Speaker(), device)
        host: loop.Host
        if options.replay:
            host = ReplayHost(session, cues, density, recorder, recorded_saves)
        else:
            host = window = DesktopHost(session, options.density, recorder)
            window.after_first_picture(lambda: window.set_icon(window_icon(session)))
        if recorder:
            recorder.begin(start)
            cleanup.callback(lambda: recorder.end(session.clock))
        # Neither host ever suspends, so the loop runs to its end with no need for asyncio.
        with suppress(StopIteration):
            loop.run(session, host).send(None)


def _open_replay(path: Path, record: Path | None, cleanup: ExitStack) -> Iterator[Cue]:
    piped = path == Path("-")
    if piped and sys.stdin is None:
        raise UserError("--replay - needs standard input, which is closed")
    source = sys.stdin.buffer if piped else cleanup.enter_context(path.open("rb"))
    if record and record.is_file() and os.path.samestat(record.stat(), os.fstat(source.fileno())):
        raise UserError(f"--record would overwrite {record}, which is being replayed")
    lines = io.TextIOWrapper(source, encoding="utf-8-sig", errors="replace")
    return read_cues("standard input" if piped else str(path), lines)


def _storage(options: Options) -> Storage:
    if options.data_dir and options.data_dir.is_file():
        raise UserError(f"--data-dir {options.data_dir} is a file, not a folder")
    if options.replay and not options.data_dir:
        return MemoryStorage()
    from .desktop.storage import FileStorage, saves_folder  # their libraries are slow to import

    return FileStorage(options.data_dir or saves_folder(current_project()))


def _fresh_start(options: Options) -> Start:
    seed = (options.seed or 0) if options.replay else options.seed
    view = View(options.size or DEFAULT_SIZE)
    setup = live_setup(options.game, seed, view, system_utc_offset(), options.language)
    return Start(setup, options.density or 1, saves={})


def _as_recorded(place: str, start: Start, games: Sequence[GameInfo], options: Options) -> Start:
    """A recording repeats only as it was made, so an option that says otherwise is a mistake."""
    setup = replace(start.setup, language=start.setup.language or options.language)
    if setup.game not in (None, *(game.name for game in games)):
        raise UserError(f"{place}: there is no game called {setup.game!r}")
    for name, asked, recorded in (
        ("game", options.game, setup.game or "launcher"),
        ("seed", options.seed, setup.seed),
        ("size", options.size, setup.view.size),
        ("language", options.language, setup.language),
    ):
        if asked not in (None, recorded):
            raise UserError(f"{place}: the recording's {name} is {recorded}, not {asked}")
    if start.release != VERSION:
        maker = f"release {brief(start.release)}" if start.release else "an unknown release"
        warning = f"recorded by {maker}, and this is {VERSION}, so the result may differ"
        print(f"warning: {place}: {warning}", file=sys.stderr)
    return replace(start, setup=setup)
