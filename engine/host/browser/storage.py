"""Saves in a browser: in localStorage, with a durable copy in IndexedDB.

localStorage answers at once, but it has no lock, and Chromium may keep a write in memory for a
minute. IndexedDB reaches the disk promptly and orders every tab's transactions, but answers later.

So a write goes to localStorage and play carries on, while IndexedDB is asked to swap the text that
the change was made from for the new one. If it holds another text, another tab got there first,
and the change is made again on top of that. At the start, the newer of the two copies wins.
"""

import itertools
import json
from collections import defaultdict
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, NamedTuple

from ...saves.storage import Redo, spare_name
from .stamps import NO_COPY, Copy, read_copy, stamped


class _Swap(NamedTuple):
    """A write that IndexedDB has yet to answer."""

    ticket: int
    parent: Copy
    redo: Redo | None


class PageStorage:
    """A `Storage` over bridge/storage.js, whose answers must be passed to `settle`."""

    def __init__(self, page: Any, prefix: str, durable: Mapping[str, str | None]) -> None:
        """`durable` is what IndexedDB holds under each key that starts with `prefix`."""
        self._page = page
        self._prefix = prefix
        self._tickets = itertools.count()
        self._waiting: dict[str, list[_Swap]] = defaultdict(list)
        # What IndexedDB will hold under each key, if no swap is refused.
        self._durable = {key: read_copy(stored) for key, stored in durable.items()}
        self._reconciled: set[str] = set()
        self._last_read: dict[str, Copy] = {}

    def read(self, name: str) -> str | None:
        key = self._key(name)
        if key not in self._reconciled:
            self._reconcile(key)
        copy = self._last_read[key] = self._newest(key)
        return copy.text and copy.text.removeprefix("\ufeff")

    def write(self, name: str, text: str, redo: Redo | None = None) -> None:
        key = self._key(name)
        parent, durable = self._last_read[key], self._durable[key]
        copy = self._last_read[key] = stamped(text, parent, newer_than=durable.revision)
        self._store(key, copy.stored)
        if parent.is_plain:
            self._store(_origin_key(key), copy.origin)
        # A stamped parent may be another tab's, which has offered it to IndexedDB already.
        self._swap(key, parent if parent.revision else durable, copy, parent, redo)

    def set_aside(self, name: str) -> None:
        key = self._key(name)
        damaged, durable = self._last_read[key], self._durable[key]
        for text in dict.fromkeys((damaged.text, durable.text)):
            if text is not None:
                self._store(self._key(spare_name(self, name)), text)
        self._store(key, None)
        self._last_read[key] = NO_COPY
        self._swap(key, durable, NO_COPY, NO_COPY, redo=None)

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()

    def settle(self, outcome: Mapping[str, Any]) -> None:
        """Take IndexedDB's answer to a swap. It has the text `found` if it refused, or `failed`."""
        for key, swaps in self._waiting.items():
            if swaps and swaps[0].ticket == outcome["ticket"]:
                if "found" in outcome:
                    self._redo(key, read_copy(outcome["found"]))
                elif swaps.pop(0).redo and "failed" in outcome and not swaps:
                    self._remove_stamp(key)
                return

    def _remove_stamp(self, key: str) -> None:
        """A tab has lost its database, as Safari's do in the background, and yet made a change.

        A tab that still has one would take a stamped text for a refused one, and drop it.
        """
        with suppress(OSError):
            if (local := self._local(key)) == self._durable[key]:
                self._store(key, local.text)
                self._durable[key] = NO_COPY

    def _redo(self, key: str, found: Copy) -> None:
        """Make every waiting change again: each was made from the last, so all are refused."""
        swaps, self._waiting[key] = self._waiting[key], []
        self._durable[key] = found
        parent = swaps[0].parent
        # A plain text is the newest, unless the other tab started from the same one. And if the
        # browser has emptied IndexedDB, there is nothing newer than what this tab started from.
        superseded = found.descends_from(parent) if parent.is_plain else found.stored is not None
        if not superseded and not parent.is_plain:
            parent = read_copy(parent.text)
        with suppress(OSError):
            self._store(key, (found if superseded else parent).stored)
        for swap in swaps:
            if swap.redo:
                swap.redo()

    def _reconcile(self, key: str) -> None:
        """Bring whichever copy missed the last visit's final writes up to date."""
        local, durable = self._local(key), self._durable.setdefault(key, NO_COPY)
        self._reconciled.add(key)
        if local.is_plain:
            # It is old only if it was replaced, and localStorage was killed before it knew.
            local_origin = self._local(_origin_key(key)).text
            is_stale = durable.descends_from(local) and local_origin != durable.origin
        else:
            is_stale = local.revision < durable.revision
        if is_stale:
            self._store(key, durable.stored)
            if durable.origin:
                self._store(_origin_key(key), durable.origin)
        elif local.revision > durable.revision:
            self._swap(key, durable, local, local, redo=None)

    def _newest(self, key: str) -> Copy:
        local, durable = self._local(key), self._durable[key]
        if self._waiting[key] and not local.is_plain:
            return durable
        return local if local.is_plain or local.revision > durable.revision else durable

    def _swap(self, key: str, expected: Copy, copy: Copy, parent: Copy, redo: Redo | None) -> None:
        ticket = next(self._tickets)
        self._durable[key] = copy
        self._waiting[key].append(_Swap(ticket, parent, redo))
        swap = {"ticket": ticket, "key": key, "expected": expected.stored, "text": copy.stored}
        self._page.swapCopy(json.dumps(swap))

    def _local(self, key: str) -> Copy:
        if not (loaded := self._page.load(json.dumps(key))):
            raise OSError("the browser has blocked storage")
        return read_copy(json.loads(loaded))

    def _store(self, key: str, text: str | None) -> None:
        if not self._page.save(json.dumps([key, text])):
            raise OSError("the browser's storage is blocked or full")

    def _key(self, name: str) -> str:
        return self._prefix + name


def _origin_key(key: str) -> str:
    """Where localStorage notes that it has seen a plain text replaced."""
    return f"{key}.origin"
