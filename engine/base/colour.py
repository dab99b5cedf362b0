"""Colours as games write them: "#rrggbb", "#rrggbbaa", or a tuple of levels from 0 to 255."""

from functools import lru_cache

import numpy as np
import pygame

from .arrays import Array

__all__ = ["Colour", "faded", "mix"]

Colour = str | tuple[int, ...]


@lru_cache(maxsize=256)
def rgb(colour: Colour) -> Array:
    """A (3, 1) column from 0 to 1, which broadcasts over a mesh's corners."""
    return np.array(pygame.Color(colour).normalized[:3], np.float32)[:, None]


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    """The colour `amount` of the way from `start` to `end`."""
    return tuple(pygame.Color(start).lerp(end, min(max(amount, 0), 1)))


def faded(colour: Colour, opacity: float) -> Colour:
    """The same colour with this opacity, from 0 to 1."""
    return (*pygame.Color(colour)[:3], round(255 * opacity))
