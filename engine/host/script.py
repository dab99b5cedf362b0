"""The replay format: JSON Lines, each with a time and one thing to do. See docs/replays.md."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

import pygame

from ..app.session import SECOND, Setup
from ..base.events import NO_INSETS, Event, Focus, Key, Phase, Pointer, Resize, Size, Typed, Wheel
from ..base.view import View
from ..render.limits import MAX_PIXELS

MAX_SECONDS = 86_400
MAX_SIDE = 8192
MIN_DENSITY, MAX_DENSITY = 0.25, 8
MAX_COORDINATE = 1_000_000


@dataclass(frozen=True)
class Start:
    """The first line of a recording: all that the run began from."""

    setup: Setup
    density: float
    saves: dict[str, str]


@dataclass(frozen=True)
class Screenshot:
    path: Path


@dataclass(frozen=True)
class Report:
    pass


Action = Event | Start | Screenshot | Report
_KEY_CODES = [code for name, code in vars(pygame).items() if name.startswith("K_")]
_KEY_NAMES = {pygame.key.name(code).lower() for code in _KEY_CODES} - {""}
_PHASES: tuple[Phase, ...] = get_args(Phase)
_OTHER_ACTIONS = "key_down key_up text wheel resize focus screenshot report start"
_ACTIONS = (*_PHASES, *_OTHER_ACTIONS.split())
_DETAILS = {"resize": {"insets"}} | {phase: {"finger", "mouse"} for phase in _PHASES}


def parse(line: str) -> tuple[int, Action]:
    """A line's time, in microseconds, and its action. Raises ValueError, naming the cause."""
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON: {error.msg} at column {error.colno}") from error
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    _typed(fields, dict, "a line", "a JSON object")
    seconds = _number(fields.pop("t", None), "t", 0, MAX_SECONDS)
    names = [name for name in fields if name in _ACTIONS]
    if len(names) != 1:
        found = ", ".join(map(json.dumps, fields)) or "none"
        raise ValueError(f"expected exactly one of {', '.join(_ACTIONS)}; found {found}")
    if unknown := fields.keys() - {names[0]} - _DETAILS.get(names[0], set()):
        raise ValueError(f"{json.dumps(min(unknown))} does not go with {names[0]}")
    return round(seconds * SECOND), _action(names[0], fields)


def spell(clock: int, action: Event | Start | Report) -> str:
    return json.dumps({"t": clock / SECOND, **_fields(action)})


def checked_size(value: object) -> Size:
    width, height = _numbers(value, "size", 2, 1, MAX_SIDE)
    return round(width), round(height)


def checked_density(value: object) -> float:
    return _number(value, "density", MIN_DENSITY, MAX_DENSITY)


def check_pixels(size: Size, density: float) -> None:
    if (pixels := math.prod(size) * density**2) > MAX_PIXELS:
        screen = f"{size[0]}x{size[1]} at density {density:g}"
        raise ValueError(f"{screen} is {pixels:,.0f} pixels; the limit is {MAX_PIXELS:,}")


def _action(name: str, fields: dict[str, Any]) -> Action:
    value = fields[name]
    if name in _PHASES:
        x, y = _numbers(value, name, 2, -MAX_COORDINATE, MAX_COORDINATE)
        finger = _typed(fields.get("finger", 0), int, "finger", "a whole number")
        mouse = _typed(fields.get("mouse", False), bool, "mouse", "true or false")
        return Pointer(name, (x, y), None if mouse else finger)
    match name:
        case "key_down" | "key_up":
            return Key(_key_name(_typed(value, str, name, "a key's name")), name == "key_down")
        case "text":
            return Typed(_typed(value, str, name, "a string"))
        case "wheel":
            return Wheel(_number(value, name, -MAX_COORDINATE, MAX_COORDINATE))
        case "resize":
            insets = _numbers(fields.get("insets", [*NO_INSETS]), "insets", 4, 0, MAX_SIDE)
            return Resize(checked_size(value), insets)
        case "focus":
            return Focus(_typed(value, bool, name, "true or false"))
        case "screenshot":
            return Screenshot(Path(_typed(value, str, name, "a file's name")))
        case "report" if value is True:
            return Report()
        case "report":
            raise ValueError("report must be true")
    return _start(_typed(value, dict, name, "a JSON object"))


def _key_name(text: str) -> str:
    if len(text) != 1 and text.lower() not in _KEY_NAMES:
        raise ValueError(f'no key is called {_brief(text)}; names are pygame\'s, such as "left"')
    return "space" if text == " " else text.lower()


def _start(fields: dict[str, Any]) -> Start:
    game = fields.get("game")
    saves = _typed(fields.get("saves", {}), dict, "saves", "a JSON object")
    setup = Setup(
        None if game is None else _typed(game, str, "game", "a game's name"),
        _typed(fields.get("seed"), int, "seed", "a whole number"),
        View(checked_size(fields.get("size"))),
        _number(fields.get("epoch"), "epoch", 0, 2**33),
    )
    texts = {name: _typed(text, str, "a save", "a string") for name, text in saves.items()}
    return Start(setup, checked_density(fields.get("density")), texts)


def _fields(action: Event | Start | Report) -> dict[str, object]:
    match action:
        case Pointer(phase, position, finger):
            return {phase: position, **({"mouse": True} if finger is None else {"finger": finger})}
        case Key(name, down):
            return {"key_down" if down else "key_up": name}
        case Typed(text):
            return {"text": text}
        case Wheel(notches):
            return {"wheel": notches}
        case Resize(size, insets):
            return {"resize": size, "insets": insets}
        case Focus(focused):
            return {"focus": focused}
        case Report():
            return {"report": True}
        case Start(Setup(game, seed, view, epoch), density, saves):
            start = {"game": game, "seed": seed, "size": view.size, "density": density}
            return {"start": {**start, "epoch": epoch, "saves": saves}}


def _typed(value: Any, kind: type, name: str, expected: str) -> Any:
    if type(value) is not kind:
        raise ValueError(f"{name} must be {expected}, not {_brief(value)}")
    return value


def _number(value: Any, name: str, low: float, high: float) -> float:
    if type(value) not in (int, float) or not low <= value <= high:
        raise ValueError(f"{name} must be a number from {low} to {high}, not {_brief(value)}")
    return float(value)


def _numbers(value: Any, name: str, count: int, low: float, high: float) -> Any:
    if type(value) is not list or len(value) != count:
        raise ValueError(f"{name} must be a list of {count} numbers, not {_brief(value)}")
    return tuple(_number(each, f"each number of {name}", low, high) for each in value)


def _brief(value: object) -> str:
    return "missing or null" if value is None else json.dumps(value)[:40]
