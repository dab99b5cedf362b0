"""Turning JSON's values back into a save's fields, and refusing those of the wrong kind."""

import dataclasses
from contextlib import suppress
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
LARGEST = 10**12
"""The largest number that `whole` accepts unless it is told otherwise."""
DAMAGE = (ValueError, KeyError, TypeError, OverflowError, RecursionError)  # what parsing may raise


class UnsavableError(Exception):
    """A save's dataclass holds something that could not be read back: a mistake in the game."""


def whole(value: object, low: int = 0, high: int = LARGEST) -> int:
    """Return `value` if it is an integer from `low` to `high`, or else raise ValueError."""
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{value!r} is not a whole number from {low} to {high}")
    return value


def one_of(value: object, choices: tuple[T, ...]) -> T:
    """Return `value` if it is one of `choices`, and of the same type, or else raise ValueError."""
    for choice in choices:
        if type(choice) is type(value) and choice == value:
            return choice
    raise ValueError(f"{value!r} is not one of {choices}")


def parse_as(kind: Any, value: Any) -> Any:
    """Return a value from JSON as the type that an annotation names, or raise ValueError."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if kind is Any:
        return value
    if kind is float and type(value) is int:
        return float(value)
    if kind in (bool, int, float, str, NoneType):
        return _expect(kind, value)
    if origin is Literal:
        return one_of(value, arguments)
    if origin in (Union, UnionType):
        return _parse_union(arguments, value)
    if origin is tuple and arguments and ... not in arguments:
        pairs = zip(arguments, _expect(list, value), strict=True)
        return tuple(parse_as(*pair) for pair in pairs)
    if origin in (list, tuple, set, frozenset):
        item_kind = arguments[0] if arguments else Any
        return origin(parse_as(item_kind, item) for item in _expect(list, value))
    if origin is dict:
        key_kind, item_kind = arguments or (str, Any)
        return _parse_dict(key_kind, item_kind, _expect(dict, value))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(value)
    if dataclasses.is_dataclass(kind):
        return _parse_dataclass(kind, _expect(dict, value))
    raise UnsavableError(
        f"a save cannot hold {getattr(kind, '__name__', kind)}: use numbers, strings, booleans,"
        " enums, dataclasses, and tuples, lists, sets or dicts of these"
    )


def _expect(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise ValueError(f"expected {kind.__name__}, not {value!r:.40}")
    return value


def _parse_union(kinds: tuple[Any, ...], value: Any) -> Any:
    for kind in kinds:
        with suppress(ValueError):
            return parse_as(kind, value)
    raise ValueError(f"{value!r:.40} is none of the types allowed")


def _parse_dict(key_kind: Any, item_kind: Any, items: dict[str, Any]) -> dict[Any, Any]:
    """JSON's keys are all strings, so integers are converted back."""
    return {
        int(key) if key_kind is int else parse_as(key_kind, key): parse_as(item_kind, item)
        for key, item in items.items()
    }


def _parse_dataclass(kind: Any, stored: dict[str, Any]) -> Any:
    """A field that is not stored takes its default, so adding one needs no migration."""
    values = {}
    for name, field_kind in _field_kinds(kind).items():
        if name in stored:
            try:
                values[name] = parse_as(field_kind, stored[name])
            except ValueError as error:
                raise ValueError(f"{kind.__name__}.{name}: {error}") from error
    return kind(**values)


@cache
def _field_kinds(kind: Any) -> dict[str, Any]:
    # In a browser the script has returned by now, and `__main__` is another module. The names
    # that its annotations use are still the globals of the `__init__` that `dataclass` wrote.
    in_script = kind.__module__ == "__main__"
    names = {**vars(kind), **kind.__init__.__globals__} if in_script else None
    annotations = get_type_hints(kind, localns=names)
    return {field.name: annotations[field.name] for field in dataclasses.fields(kind) if field.init}
