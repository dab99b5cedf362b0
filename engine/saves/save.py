"""Opening and changing saves, and noticing when that goes wrong."""

from __future__ import annotations

import copy
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from .fields import DAMAGE
from .formats import NewerVersionError, SaveFormat
from .storage import Storage

T = TypeVar("T")


class Trouble(Enum):
    """Something about a save that the player should be told."""

    DAMAGED = auto()
    NEWER = auto()
    NOT_KEPT = auto()


class Saves:
    """Opens saves, and collects their troubles for the player to be told."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.troubles: list[Trouble] = []
        self._open: dict[str, Save[Any]] = {}

    def open(self, form: SaveFormat[T] | type[T]) -> Save[T]:
        """Return the save of a format, or of a dataclass whose fields all have defaults."""
        if isinstance(form, type):
            form = SaveFormat.of(form)
        if not isinstance(form, SaveFormat):
            raise TypeError(
                f"saves.open takes a dataclass itself, not {form!r:.40}: write saves.open(Score),"
                " where Score is a @dataclass with fields such as `best: int = 0`"
            )
        if form.name not in self._open:
            self._open[form.name] = Save(form, self.storage, self._note)
        save = self._open[form.name]
        # Names are compared, since a class that is defined in a function is new at every call.
        first, second = _class_name(save.value), _class_name(form.fresh)
        if first != second:
            raise TypeError(
                f"two saves are called {form.name!r}, {first} and {second}: rename the second"
            )
        save.refresh()
        return save

    def refresh(self) -> None:
        """For the engine: take in what other windows have saved."""
        for save in self._open.values():
            save.refresh()

    def _note(self, trouble: Trouble) -> None:
        # Storage that fails does so for every save, again and again, but once is enough to say so.
        if trouble is not Trouble.NOT_KEPT or trouble not in self.troubles:
            self.troubles.append(trouble)


class Save(Generic[T]):
    """One save. `value` is the latest known; while it cannot be stored, play goes on in memory."""

    def __init__(self, form: SaveFormat[T], storage: Storage, note: Callable[[Trouble], None]):
        self.value: T = copy.deepcopy(form.fresh)
        self._form = form
        self._storage = storage
        self._note = note
        self._seen: str | None = None  # the storage's text, as last read or written
        # The same as this release would write it, which tells whether `value` needs writing.
        self._stored = form.encode(form.fresh)
        self._is_newer = False

    def refresh(self) -> None:
        """For the engine: take in what another window has saved, or store what is still unsaved."""
        try:
            self._read()
        except OSError:
            self._note(Trouble.NOT_KEPT)
        if self._form.encode(self.value) != self._stored:
            self.update(lambda value: value)

    def update(self, change: Callable[[T], T]) -> T:
        """Apply `change` to what is stored now, which may be newer than `value`, and store that.

        Returns the new value. If another browser tab turns out to have saved first, `change` is
        called again on that tab's value, so it should depend on nothing that changes meanwhile.
        """
        applied = False
        try:
            with self._storage.locked():
                self._read()
                self._apply(change)
                applied = True
                self._write(change)
        except OSError:
            self._note(Trouble.NOT_KEPT)
        if not applied:
            self._apply(change)
        return self.value

    def _apply(self, change: Callable[[T], T]) -> None:
        changed = change(self.value)
        if not isinstance(changed, type(self.value)):
            raise TypeError(
                f"a change must return the new {type(self.value).__name__}, not {changed!r:.40}:"
                " write save.update(lambda old: dataclasses.replace(old, ...))"
            )
        self.value = changed

    def _write(self, change: Callable[[T], T]) -> None:
        text = self._form.encode(self.value)
        if text != self._stored and not self._is_newer:
            self._storage.write(self._form.name, text, redo=lambda: self.update(change))
            self._seen = self._stored = text

    def _read(self) -> None:
        text = self._storage.read(self._form.name)
        if text == self._seen or self._is_newer:
            return
        # With nothing usable in storage, `value` stays as it is and is written there again.
        stored = self._form.fresh
        try:
            if text is not None:
                self.value = stored = self._form.decode(text)
        except NewerVersionError:
            self._is_newer = True
            self._note(Trouble.NEWER)
        except DAMAGE:
            self._storage.set_aside(self._form.name)
            self._note(Trouble.DAMAGED)
            text = None
        self._seen, self._stored = text, self._form.encode(stored)


def _class_name(value: object) -> str:
    return f"{type(value).__module__}.{type(value).__qualname__}"
