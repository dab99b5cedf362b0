"""Putting a session and its host together from the command line's options."""

import asyncio
import io
import itertools
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from ..app import loop
from ..app.session import Session
from ..app.settings import SETTINGS
from ..audio.speaker import Speaker
from ..base.errors import UserError
from ..base.events import Size
from ..base.view import View
from ..game import GameInfo
from ..saves import MemoryStorage, Storage
from .desktop import DesktopHost
from .files import FileStorage
from .live import live_setup
from .recording import Recorder, snapshot
from .replay import Cue, ReplayHost, read_cues
from .script import Report, Start, check_pixels

DEFAULT_SIZE = (1280, 720)


@dataclass(frozen=True)
class Options:
    game: str | None = None
    size: Size | None = None
    density: float | None = None
    seed: int | None = None
    data_dir: Path | None = None
    record: Path | None = None
    replay: Path | None = None
    language: str | None = None


def play(games: Sequence[GameInfo], options: Options) -> None:
    with ExitStack() as files:
        cues = _open_replay(options.replay, options.record, files) if options.replay else iter(())
        first = next(cues, None)
        if first and isinstance(first.action, Start):
            start = _as_recorded(first.place, first.action, games, options)
            storage: Storage = MemoryStorage(start.saves)
        else:
            cues = itertools.chain([first] if first else [], cues)
            storage = _storage(options)
            start = _fresh_start(games, options, storage)
        density = options.density or start.density
        try:
            check_pixels(start.setup.view.size, density)
        except ValueError as error:
            raise UserError(str(error)) from error

        session = Session(games, start.setup, storage, Speaker())
        recorder = Recorder(options.record, files) if options.record else None
        host = (
            ReplayHost(session, cues, density, recorder)
            if options.replay
            else DesktopHost(session, options.density, recorder)
        )
        if recorder:
            recorder.write(0, [start])
            files.callback(lambda: recorder.write(session.clock, [Report()]))
        asyncio.run(loop.run(session, host))


def _open_replay(path: Path, record: Path | None, files: ExitStack) -> Iterator[Cue]:
    piped = path == Path("-")
    if piped and sys.stdin is None:
        raise UserError("--replay - needs standard input, which is closed")
    source = sys.stdin.buffer if piped else files.enter_context(path.open("rb"))
    if record and record.is_file() and os.path.samestat(record.stat(), os.fstat(source.fileno())):
        raise UserError(f"--record would overwrite {record}, which is being replayed")
    lines = io.TextIOWrapper(source, encoding="utf-8-sig", errors="replace")
    return read_cues("standard input" if piped else str(path), lines)


def _storage(options: Options) -> Storage:
    if options.data_dir and options.data_dir.is_file():
        raise UserError(f"--data-dir {options.data_dir} is a file, not a folder")
    if options.replay and not options.data_dir:
        return MemoryStorage()
    return FileStorage(options.data_dir or platformdirs.user_data_path("scanline-arcade", False))


def _fresh_start(games: Sequence[GameInfo], options: Options, storage: Storage) -> Start:
    seed = (options.seed or 0) if options.replay else options.seed
    setup = live_setup(options.game, seed, View(options.size or DEFAULT_SIZE))
    names = [game.name for game in games if options.game in (None, game.name)]
    saves = snapshot(storage, [SETTINGS.name, *names]) if options.record else {}
    return Start(setup, options.density or 1, saves)


def _as_recorded(place: str, start: Start, games: Sequence[GameInfo], options: Options) -> Start:
    """A recording repeats only as it was made, so an option that says otherwise is a mistake."""
    setup = start.setup
    if setup.game not in (None, *(game.name for game in games)):
        raise UserError(f"{place}: there is no game called {setup.game!r}")
    for name, asked, recorded in (
        ("game", options.game, setup.game or "launcher"),
        ("seed", options.seed, setup.seed),
        ("size", options.size, setup.view.size),
    ):
        if asked not in (None, recorded):
            raise UserError(f"{place}: the recording's {name} is {recorded}, not {asked}")
    return start
