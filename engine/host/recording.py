"""Writing a live run down, so that it can be replayed."""

from collections.abc import Iterable
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import TextIO

from ..base.events import Event
from ..saves import Storage
from .script import Report, Start, spell


def snapshot(storage: Storage, names: Iterable[str]) -> dict[str, str]:
    """Those of these saves that exist and can be read."""
    texts = {}
    for name in names:
        with suppress(OSError):
            if (text := storage.read(name)) is not None:
                texts[name] = text
    return texts


class Recorder:
    def __init__(self, path: Path, files: ExitStack) -> None:
        self._path, self._files = path, files

    @cached_property
    def _file(self) -> TextIO:
        """Opened late, so that a run which cannot start leaves the last recording alone."""
        return self._files.enter_context(self._path.open("w", encoding="utf-8"))

    def write(self, clock: int, actions: Iterable[Event | Start | Report]) -> None:
        for action in actions:
            # Flushed at once, since the run most worth replaying is the one that crashes.
            print(spell(clock, action), file=self._file, flush=True)
