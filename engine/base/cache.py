"""A cache for pictures and arrays, whose sizes differ too much to bound it by count."""

from collections.abc import Callable
from typing import Generic, TypeVar

__all__ = ["MEGABYTE", "ByteCache"]

Key = TypeVar("Key")
Value = TypeVar("Value")
MEGABYTE = 1 << 20  # bytes


class ByteCache(Generic[Key, Value]):
    """Holds up to `capacity` bytes, and forgets the least recently used values first.

    The newest value always stays, even if it alone is over the capacity.
    """

    def __init__(self, capacity: int, size_of: Callable[[Value], int]) -> None:
        self._capacity = capacity
        self._size_of = size_of
        self._values: dict[Key, Value] = {}  # in order of last use
        self._bytes = 0

    def __contains__(self, key: Key) -> bool:
        return key in self._values

    def get(self, key: Key, make: Callable[[], Value]) -> Value:
        """Return the value for `key`, calling `make` if it is not held."""
        if key in self._values:
            value = self._values[key] = self._values.pop(key)
            return value
        value = self._values[key] = make()
        self._bytes += self._size_of(value)
        while self._bytes > self._capacity and len(self._values) > 1:
            self._bytes -= self._size_of(self._values.pop(next(iter(self._values))))
        return value
