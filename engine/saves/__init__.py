"""Versioned saves that survive damage, newer versions, a full disk and a second window."""

from __future__ import annotations

import itertools
import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass
from enum import Enum, auto
from typing import Any, Generic, Protocol, TypeVar

__all__ = ["Save", "SaveFormat", "Saves", "one_of", "whole"]

T = TypeVar("T")
MAX_CHARACTERS = 1_000_000
LARGEST = 10**12  # a number past this is taken for damage


class Storage(Protocol):
    """Named texts. Every method may raise OSError."""

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> None:
        """All or nothing."""

    def set_aside(self, name: str) -> None:
        """Keep the text under a name that nothing has used, and free this one."""

    def locked(self) -> AbstractContextManager[object]:
        """Hold off other windows."""


def spare_name(storage: Storage, name: str) -> str:
    spares = (f"{name}.damaged-{number}" for number in itertools.count(1))
    return next(spare for spare in spares if storage.read(spare) is None)


class MemoryStorage:
    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts or {})

    def read(self, name: str) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str) -> None:
        self.texts[name] = text

    def set_aside(self, name: str) -> None:
        del self.texts[name]

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()


class Trouble(Enum):
    DAMAGED = auto()
    NEWER = auto()
    NOT_KEPT = auto()


@dataclass(frozen=True)
class SaveFormat(Generic[T]):
    """How a frozen dataclass is kept: as a JSON object of its fields, and `version`."""

    name: str
    version: int
    fresh: T
    # Reads this version and every earlier one; raises ValueError, KeyError or TypeError on damage.
    parse: Callable[[dict[str, Any]], T]


def whole(value: object, low: int = 0, high: int = LARGEST) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{value!r} is not a whole number from {low} to {high}")
    return value


def one_of(value: object, choices: tuple[T, ...]) -> T:
    for choice in choices:
        if type(choice) is type(value) and choice == value:
            return choice
    raise ValueError(f"{value!r} is not one of {choices}")


class Saves:
    """Opens saves, and collects their troubles for the player to be told."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.troubles: list[Trouble] = []
        self._open: dict[str, Save[Any]] = {}

    def open(self, form: SaveFormat[T]) -> Save[T]:
        if form.name not in self._open:
            self._open[form.name] = Save(form, self.storage, self._note)
        self._open[form.name].refresh()
        return self._open[form.name]

    def refresh(self) -> None:
        for save in self._open.values():
            save.refresh()

    def _note(self, trouble: Trouble) -> None:
        """Storage that fails does so for every save, again and again, but is told of once."""
        if trouble is not Trouble.NOT_KEPT or trouble not in self.troubles:
            self.troubles.append(trouble)


class Save(Generic[T]):
    """`value` is the latest known. While it cannot be stored, play goes on in memory."""

    def __init__(self, form: SaveFormat[T], storage: Storage, note: Callable[[Trouble], None]):
        self.value = self._stored = form.fresh
        self._form, self._storage, self._note = form, storage, note
        self._text: str | None = None  # as last read or written
        self._newer = False

    def refresh(self) -> None:
        """Take in what another window has saved, or else store what could not be stored before."""
        try:
            self._read()
        except OSError:
            self._note(Trouble.NOT_KEPT)
        if self.value != self._stored:
            self.update(lambda value: value)

    def update(self, change: Callable[[T], T]) -> T:
        """Apply `change`, exactly once, to what is stored now, which may be newer than `value`."""
        changed = False
        try:
            with self._storage.locked():
                self._read()
                self.value, changed = change(self.value), True
                if self.value != self._stored and not self._newer:
                    self._write()
        except OSError:
            self._note(Trouble.NOT_KEPT)
        if not changed:
            self.value = change(self.value)
        return self.value

    def _write(self) -> None:
        value: Any = self.value
        text = json.dumps({"version": self._form.version, **asdict(value)}) + "\n"
        self._storage.write(self._form.name, text)
        self._text, self._stored = text, value

    def _read(self) -> None:
        text = self._storage.read(self._form.name)
        if text == self._text or self._newer:
            return
        try:
            self._take_in(text)
        except (ValueError, KeyError, TypeError, RecursionError):
            self._storage.set_aside(self._form.name)
            self._note(Trouble.DAMAGED)
            self._take_in(None)

    def _take_in(self, text: str | None) -> None:
        if text is None:
            self._stored = self._form.fresh
        else:
            whole(len(text), high=MAX_CHARACTERS)
            fields = json.loads(text)
            self._newer = whole(fields["version"], low=1) > self._form.version
            if self._newer:
                self._note(Trouble.NEWER)
            else:
                self.value = self._stored = self._form.parse(fields)
        self._text = text
