"""Colours, in every form that a game may write them."""

import warnings
from collections.abc import Sequence
from functools import lru_cache
from numbers import Integral, Real
from typing import TypeGuard

import numpy as np
import pygame

from .arrays import Array

__all__ = ["Colour", "faded", "mix", "rgb"]

Colour = str | Sequence[float] | pygame.Color
"""A name ("red"), "#rgb", "#rrggbb", "#rrggbbaa", a `pygame.Color`, or three or four numbers.

Numbers are levels from 0 to 255, as in pygame. If none is over 1 and any is a float, as in
`(1.0, 0.5, 0)`, they are fractions.
"""

Levels = tuple[int, int, int, int]  # red, green, blue and alpha, from 0 to 255

_HOW_TO_WRITE = 'write "#ff8000", "orange", (255, 128, 0) or (1.0, 0.5, 0.0)'


def levels(colour: Colour | Array) -> Levels:
    """Return any form of colour as a tuple that pygame accepts and that can key a cache."""
    if isinstance(colour, str):
        return _levels_of_text(colour)
    if _is_levels(colour):  # what `mix` and `faded` return, many times a frame
        return colour
    if not _is_three_or_four_numbers(colour):
        raise ValueError(f"{colour!r} is not a colour: {_HOW_TO_WRITE}")
    numbers = [float(number) for number in colour]
    if not all(0 <= number <= 255 for number in numbers):
        raise ValueError(f"the colour {tuple(numbers)} has a level outside 0 to 255")
    if max(numbers) <= 1 and not all(isinstance(number, int | Integral) for number in colour):
        numbers = [255 * number for number in numbers]
    elif len(numbers) == 3 and max(numbers) == 1:
        # Only a warning, since a fade to black may pass through such levels.
        warnings.warn(f"the colour {colour} is almost black: {_HOW_TO_WRITE}", stacklevel=2)
    red, green, blue, alpha = [round(number) for number in (*numbers, 255)][:4]
    return red, green, blue, alpha


def is_colour(value: object) -> bool:
    """Tell one colour from a sequence of colours, such as a gradient."""
    return isinstance(value, str) or _is_three_or_four_numbers(value)


def rgb(colour: Colour | Array) -> Array:
    """Return a read-only (3, 1) column from 0 to 1, which broadcasts over a mesh's corners."""
    return _column(colour if isinstance(colour, str) else levels(colour))


def mix(start: Colour, end: Colour, amount: float) -> Levels:
    """Return the colour `amount` of the way from `start` to `end`, where 1 is all the way."""
    mixed = pygame.Color(levels(start)).lerp(levels(end), min(max(amount, 0), 1))
    return mixed.r, mixed.g, mixed.b, mixed.a


def faded(colour: Colour, opacity: float) -> Levels:
    """Return the same colour with this opacity, from 0 to 1."""
    red, green, blue, _ = levels(colour)
    return red, green, blue, round(255 * min(max(opacity, 0), 1))


def _is_levels(value: object) -> TypeGuard[Levels]:
    return (
        type(value) is tuple
        and [*map(type, value)] == [int, int, int, int]
        and 0 <= min(value) <= max(value) <= 255
    )


def _is_three_or_four_numbers(value: object) -> bool:
    return (
        isinstance(value, tuple | list | pygame.Color | pygame.Vector3 | np.ndarray)
        and len(value) in (3, 4)
        and all(isinstance(number, int | float | Real) for number in value)
    )


@lru_cache(maxsize=512)
def _levels_of_text(text: str) -> Levels:
    is_shorthand = text.startswith("#") and len(text) in (4, 5)
    spelled_out = "#" + "".join(2 * digit for digit in text[1:]) if is_shorthand else text
    try:
        colour = pygame.Color(spelled_out)
    except ValueError:
        raise ValueError(f"{text!r} is not a colour: {_HOW_TO_WRITE}") from None
    return colour.r, colour.g, colour.b, colour.a


@lru_cache(maxsize=256)
def _column(colour: str | Levels) -> Array:
    column = np.array(pygame.Color(levels(colour)).normalized[:3], np.float32)[:, None]
    column.flags.writeable = False  # every caller shares it
    return column
