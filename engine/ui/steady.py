"""Skipping the layout of the parts of a HUD that seldom change."""

import copy
import dataclasses
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import partial, wraps
from types import FunctionType, MethodType, NoneType
from typing import Any, Concatenate, ParamSpec

import pygame

from .layout import Ui

LAYOUTS_KEPT = 6  # for each part

_Arguments = ParamSpec("_Arguments")
_UNCHANGING = (NoneType, int, float, complex, str, bytes, range, frozenset, Enum, type)
_ACTIONS = (FunctionType, MethodType, partial)
_FLAT = (pygame.FRect, pygame.Rect, pygame.Vector2, pygame.Vector3, pygame.Color, set)


class _CannotCompare(Exception):
    """An argument could change without its copy showing that it had."""


def steady(
    draw: Callable[Concatenate[Ui, _Arguments], None],
) -> Callable[Concatenate[Ui, _Arguments], None]:
    """Lay a part of a HUD out again only when its arguments, the view or the pointers change.

    The part must not read the time. Arguments are compared by value, so a list or a dataclass may
    change in place. Given an object that has no such comparison, the part is laid out every time.
    """

    @wraps(draw)
    def draw_or_repeat(ui: Ui, /, *values: _Arguments.args, **named: _Arguments.kwargs) -> None:
        recent = ui.remembered.setdefault(draw, [])
        circumstances = ui.circumstances
        inputs = values, named, circumstances
        for known, part in recent:
            if known == inputs:
                ui.include(part)
                return
        part = ui.blank()
        draw(part, *values, **named)
        ui.include(part)
        with suppress(_CannotCompare):
            recent.insert(0, ((_snapshot(values), _snapshot(named), circumstances), part))
            del recent[LAYOUTS_KEPT:]

    return draw_or_repeat


def _snapshot(value: Any) -> Any:
    """Something that equals the value now, and stops equalling it if it changes in place."""
    if isinstance(value, _UNCHANGING + _ACTIONS):
        return value
    if isinstance(value, _FLAT):
        return copy.copy(value)
    if isinstance(value, tuple):
        return tuple(map(_snapshot, value))
    if isinstance(value, list):
        return list(map(_snapshot, value))
    if isinstance(value, dict):
        return {key: _snapshot(each) for key, each in value.items()}
    if dataclasses.is_dataclass(value):
        twin = copy.copy(value)
        for field in dataclasses.fields(value):
            if not isinstance(member := getattr(value, field.name), _UNCHANGING):
                object.__setattr__(twin, field.name, _snapshot(member))
        return twin
    raise _CannotCompare
