"""Checking the values in a script. Each check raises ValueError, naming the cause."""

import json
from typing import Any

BRIEF = 40  # characters of a wrong value that a message shows
_KIND_NAMES = {
    bool: "true or false",
    dict: "a JSON object",
    int: "a whole number",
    str: "a string",
}


def typed(value: Any, kind: type, name: str, expected: str = "") -> Any:
    """Return `value` if its type is exactly `kind`."""
    if type(value) is not kind:
        raise ValueError(f"{name} must be {expected or _KIND_NAMES[kind]}, not {brief(value)}")
    return value


def optional_text(value: Any, name: str) -> str | None:
    return None if value is None else str(typed(value, str, name))


def number(value: Any, name: str, low: float, high: float) -> float:
    if type(value) not in (int, float) or not low <= value <= high:
        raise ValueError(f"{name} must be a number from {low} to {high}, not {brief(value)}")
    return float(value)


def numbers(value: Any, name: str, count: int, low: float, high: float) -> Any:
    """Return a list of `count` numbers as a tuple."""
    if type(value) is not list or len(value) != count:
        raise ValueError(f"{name} must be a list of {count} numbers, not {brief(value)}")
    return tuple(number(each, f"each number of {name}", low, high) for each in value)


def brief(value: object) -> str:
    return "missing or null" if value is None else json.dumps(value)[:BRIEF]
