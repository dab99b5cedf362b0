"""The replay format: JSON Lines, each with a time and one thing to do. See docs/replays.md."""

import json
import math
from pathlib import Path
from typing import Any, get_args

import pygame

from ...app.session import Setup
from ...base.clock import SECOND
from ...base.events import (
    NO_INSETS,
    PAD_BUTTONS,
    Clock,
    Event,
    Focus,
    Key,
    PadButton,
    Phase,
    Pointer,
    Resize,
    Size,
    Stick,
    Typed,
    Wheel,
)
from ...base.view import View
from ...render.limits import MAX_PIXELS
from .actions import Action, Report, Screenshot, Start, Stored
from .values import brief, number, numbers, optional_text, typed

MAX_SECONDS = 86_400  # of a script
MAX_SIDE = 8192  # logical pixels
MIN_DENSITY = 0.25  # device pixels to a logical pixel
MAX_DENSITY = 8
MAX_COORDINATE = 1_000_000  # logical pixels
MAX_EPOCH = 2**33  # seconds since 1970
MAX_UTC_OFFSET = 86_399  # seconds

_KEY_CODES = [code for name, code in vars(pygame).items() if name.startswith("K_")]
_KEY_NAMES = {pygame.key.name(code).lower() for code in _KEY_CODES} - {""}
_PHASES: tuple[Phase, ...] = get_args(Phase)
# Each action, and the other fields that may go with it.
_ACTIONS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_PHASES, ("finger", "mouse")),
    "key_down": ("position",),
    "key_up": ("position",),
    "text": (),
    "wheel": (),
    "pad_down": (),
    "pad_up": (),
    "stick": (),
    "resize": ("insets",),
    "focus": (),
    "clock": ("utc_offset",),
    "screenshot": (),
    "report": (),
    "start": (),
    "saves": (),
}


def parse(line: str) -> tuple[int, Action]:
    """Return a line's time, in microseconds, and its action. Raises ValueError, with the cause."""
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON: {error.msg} at column {error.colno}") from error
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    typed(fields, dict, "a line")
    seconds = number(fields.pop("t", None), "t", 0, MAX_SECONDS)
    names = [name for name in fields if name in _ACTIONS]
    if len(names) != 1:
        found = ", ".join(map(brief, fields)) or "none"
        raise ValueError(f"expected exactly one of {', '.join(_ACTIONS)}; found {found}")
    [name] = names
    if unknown := fields.keys() - {name, *_ACTIONS[name]}:
        raise ValueError(f"{brief(min(unknown))} does not go with {name}")
    return round(seconds * SECOND), _action(name, fields)


def spell(clock: int, action: Event | Start | Stored | Report) -> str:
    """Return the line for an action at `clock` microseconds."""
    return json.dumps({"t": clock / SECOND, **_fields(action)})


def checked_size(value: object) -> Size:
    width, height = numbers(value, "size", 2, 1, MAX_SIDE)
    return round(width), round(height)


def checked_density(value: object) -> float:
    return number(value, "density", MIN_DENSITY, MAX_DENSITY)


def check_pixels(size: Size, density: float) -> None:
    if (pixels := math.prod(size) * density**2) > MAX_PIXELS:
        screen = f"{size[0]}x{size[1]} at density {density:g}"
        raise ValueError(f"{screen} is {pixels:,.0f} pixels; the limit is {MAX_PIXELS:,}")


def _action(name: str, fields: dict[str, Any]) -> Action:
    value = fields[name]
    if name in _PHASES:
        position = numbers(value, name, 2, -MAX_COORDINATE, MAX_COORDINATE)
        finger = typed(fields.get("finger", 0), int, "finger")
        is_mouse = typed(fields.get("mouse", False), bool, "mouse")
        return Pointer(name, position, None if is_mouse else finger)
    match name:
        case "key_down" | "key_up":
            place = _key_name(fields["position"], "position") if "position" in fields else None
            return Key(_key_name(value, name), name == "key_down", place)
        case "text":
            return Typed(typed(value, str, name))
        case "wheel":
            return Wheel(number(value, name, -MAX_COORDINATE, MAX_COORDINATE))
        case "pad_down" | "pad_up":
            if value not in PAD_BUTTONS:
                known = ", ".join(PAD_BUTTONS)
                raise ValueError(f"{name} must be one of {known}, not {brief(value)}")
            return PadButton(value, name == "pad_down")
        case "stick":
            return Stick(*numbers(value, name, 2, -1, 1))
        case "resize":
            insets = numbers(fields.get("insets", [*NO_INSETS]), "insets", 4, 0, MAX_SIDE)
            return Resize(checked_size(value), insets)
        case "focus":
            return Focus(typed(value, bool, name))
        case "clock":
            return Clock(number(value, name, 0, MAX_EPOCH), _utc_offset(fields))
        case "screenshot":
            return Screenshot(Path(typed(value, str, name, "a file's name")))
        case "report":
            if value is not True:
                raise ValueError("report must be true")
            return Report()
        case "saves":
            return Stored(_saves(value))
        case _:
            return _start(typed(value, dict, name))


def _key_name(value: object, field: str) -> str:
    text: str = typed(value, str, field, "a key's name")
    if len(text) != 1 and text.lower() not in _KEY_NAMES:
        raise ValueError(f'no key is called {brief(text)}; names are pygame\'s, such as "left"')
    return "space" if text == " " else text.lower()


def _utc_offset(fields: dict[str, Any]) -> int:
    return round(number(fields.get("utc_offset", 0), "utc_offset", -MAX_UTC_OFFSET, MAX_UTC_OFFSET))


def _saves(value: object) -> dict[str, str]:
    return {name: typed(text, str, "a save") for name, text in typed(value, dict, "saves").items()}


def _start(fields: dict[str, Any]) -> Start:
    setup = Setup(
        game=optional_text(fields.get("game"), "game"),
        seed=typed(fields.get("seed"), int, "seed"),
        view=View(checked_size(fields.get("size"))),
        epoch=number(fields.get("epoch"), "epoch", 0, MAX_EPOCH),
        utc_offset=_utc_offset(fields),
        language=optional_text(fields.get("language"), "language"),
    )
    density = checked_density(fields.get("density"))
    release = optional_text(fields.get("release"), "release")
    return Start(setup, density, _saves(fields.get("saves", {})), release)


def _fields(action: Event | Start | Stored | Report) -> dict[str, object]:
    match action:
        case Pointer(phase, position, finger):
            return {phase: position, **({"mouse": True} if finger is None else {"finger": finger})}
        case Key(name, down, place):
            return {
                "key_down" if down else "key_up": name,
                **({"position": place} if place else {}),
            }
        case Typed(text):
            return {"text": text}
        case Wheel(notches):
            return {"wheel": notches}
        case PadButton(name, down):
            return {"pad_down" if down else "pad_up": name}
        case Stick(x, y):
            return {"stick": [x, y]}
        case Resize(size, insets):
            return {"resize": size, "insets": insets}
        case Focus(focused):
            return {"focus": focused}
        case Clock(epoch, utc_offset):
            return {"clock": epoch, "utc_offset": utc_offset}
        case Report():
            return {"report": True}
        case Stored(saves):
            return {"saves": saves}
        case Start(setup, density, saves, release):
            start = {
                "release": release,
                "game": setup.game,
                "seed": setup.seed,
                "size": setup.view.size,
                "density": density,
                "language": setup.language,
                "epoch": setup.epoch,
                "utc_offset": setup.utc_offset,
                "saves": saves,
            }
            return {"start": start}
