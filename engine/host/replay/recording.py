"""Writing a run down, so that it can be replayed."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TextIO

from ...base.events import Event
from ...saves.storage import Redo, Storage
from .actions import Report, Start, Stored
from .script import spell


class WatchedStorage:
    """A `Storage` that notes what each save held when the run first read it.

    A game may open a save of any name at any time, so there is no list to take a snapshot of.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: set[str] = set()
        self._news: dict[str, str] = {}

    def take_news(self) -> dict[str, str]:
        """Return the saves first read since the last call, by name."""
        news, self._news = self._news, {}
        return news

    def read(self, name: str) -> str | None:
        text = self._storage.read(name)
        if name not in self._seen and text is not None:
            self._news[name] = text
        self._seen.add(name)
        return text

    def write(self, name: str, text: str, redo: Redo | None = None) -> None:
        self._storage.write(name, text, redo)

    def set_aside(self, name: str) -> None:
        self._storage.set_aside(name)

    def locked(self) -> AbstractContextManager[object]:
        return self._storage.locked()


class Recorder:
    """Holds each frame's lines until the next, since the saves that they open must come first."""

    def __init__(self, path: Path, storage: WatchedStorage) -> None:
        self._path = path
        self._storage = storage
        self._file: TextIO | None = None
        self._clock = 0
        self._held: list[Event | Report | Stored] = []

    def begin(self, start: Start) -> None:
        """Replace the file. Until now, a run that cannot start has left the last one alone."""
        self._file = self._path.open("w", encoding="utf-8")
        first = Start(start.setup, start.density, self._storage.take_news())
        print(spell(0, first), file=self._file, flush=True)

    def write(self, clock: int, events: Iterable[Event | Report]) -> None:
        """Record the events that are about to be handled at `clock`, in microseconds."""
        self._flush()
        self._clock, self._held = clock, list(events)

    def end(self, clock: int) -> None:
        """Finish the file, also after an error: the run that crashed is the one worth replaying."""
        self.write(clock, [Report()])
        self._flush()
        if self._file:
            self._file.close()

    def _flush(self) -> None:
        if news := self._storage.take_news():
            self._held.insert(0, Stored(news))
        if self._held:
            lines = (spell(self._clock, action) for action in self._held)
            print(*lines, sep="\n", file=self._file, flush=True)
