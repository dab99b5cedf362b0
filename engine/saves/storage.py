"""What a host must provide to keep saves, and the simplest way to provide it."""

import itertools
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

Redo = Callable[[], object]


class Storage(Protocol):
    """Named texts. Every method may raise OSError."""

    def read(self, name: str) -> str | None:
        """Return the text, or None if there is none."""

    def write(self, name: str, text: str, redo: Redo | None = None) -> None:
        """Store all of the text, or none of it.

        A storage that has no lock may learn later that another window wrote first. It then
        drops this text and calls `redo`, which makes the change again on top of the other's.
        """

    def set_aside(self, name: str) -> None:
        """Keep the text under a name that nothing has used, and free this one."""

    def locked(self) -> AbstractContextManager[object]:
        """Keep other windows from writing, where that is possible."""


def spare_name(storage: Storage, name: str) -> str:
    """Return an unused name to keep a damaged save under."""
    spares = (f"{name}.damaged-{number}" for number in itertools.count(1))
    return next(spare for spare in spares if storage.read(spare) is None)


class MemoryStorage:
    """Storage that lasts for one run, as a replay's or a test's does."""

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts or {})

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str, redo: Redo | None = None) -> None:
        self.texts[name] = text

    def set_aside(self, name: str) -> None:
        del self.texts[name]

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()
