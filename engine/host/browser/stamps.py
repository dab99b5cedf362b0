"""The stamp that a browser's save carries, which tells the newer of two copies.

It is one more field in the save's JSON, so that the two are always written together.
"""

import os
import re
import time
import zlib
from typing import NamedTuple

_STAMPED = re.compile(r'(.*), "_stamp": "(\d{1,18}) \w+ (\S*) (\w+)"}\n', re.DOTALL)
_END = "}\n"  # of every save that the engine writes


class Copy(NamedTuple):
    """One state of a save, as localStorage or IndexedDB holds it."""

    stored: str | None  # with its stamp, if it has one; None if there is no save
    text: str | None  # without its stamp
    revision: int = 0  # larger is newer; 0 if there is no stamp
    origin: str = ""  # "CHECKSUM@REVISION" of the last plain text that a stamped one replaced

    @property
    def is_plain(self) -> bool:
        """Whether something else wrote it: the front page, an earlier release, or a person."""
        return self.stored is not None and not self.revision

    def descends_from(self, plain: "Copy") -> bool:
        """Whether this was made by changing that plain text."""
        return plain.text is not None and self.origin.startswith(f"{_checksum(plain.text)}@")


NO_COPY = Copy(None, None)


def read_copy(stored: str | None) -> Copy:
    """Take a stored text apart. One that was edited after it was stamped counts as plain."""
    if stored and (match := _STAMPED.fullmatch(stored)):
        fields, revision, origin, checksum = match.groups()
        if checksum == _checksum(fields + _END):
            return Copy(stored, fields + _END, int(revision), origin)
    return Copy(stored, stored)


def stamped(text: str, parent: Copy, newer_than: int) -> Copy:
    """Return `text` as the copy that follows `parent`, with a revision above `newer_than`."""
    revision = max(round(time.time() * 1000), parent.revision + 1, newer_than + 1)
    origin = f"{_checksum(parent.text or '')}@{revision}" if parent.is_plain else parent.origin
    unique = os.urandom(4).hex()  # two tabs may make the same change in the same millisecond
    stamp = f"{revision} {unique} {origin} {_checksum(text)}"
    return Copy(f'{text.removesuffix(_END)}, "_stamp": "{stamp}"{_END}', text, revision, origin)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'replace')):08x}"
