"""Measuring, wrapping and drawing text. Measures are the same at every density."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from ..base.colour import Colour
from ..base.paths import ASSETS

INTER = "common/inter-600.ttf"
SMALLEST = 11
LINE_HEIGHT = 1.25
_MEASURING_SIZE = 128


class TextStyle(NamedTuple):
    font: str  # a path under assets/
    size: float
    colour: Colour
    shadow: Colour | None = None

    @property
    def line_height(self) -> float:
        return self.size * LINE_HEIGHT

    def but(self, *, size: float | None = None, colour: Colour | None = None) -> TextStyle:
        return TextStyle(self.font, size or self.size, colour or self.colour, self.shadow)

    def zoomed(self, zoom: float, colour: Colour | None = None) -> TextStyle:
        return self.but(size=round(self.size * zoom), colour=colour)

    def width(self, text: str) -> float:
        return _ems(self.font, text) * self.size

    def fitted(self, text: str, width: float) -> TextStyle:
        """Made smaller, as far as SMALLEST, until the text fits."""
        if self.width(text) <= max(width, 0):
            return self
        return self.but(size=max(math.floor(width / _ems(self.font, text)), SMALLEST))

    def wrapped(self, text: str, width: float) -> tuple[str, ...]:
        return _wrapped(self, text, width)

    def height(self, text: str, width: float) -> float:
        return len(self.wrapped(text, width)) * self.line_height


class Line(NamedTuple):
    text: str
    style: TextStyle

    def render(self, density: float) -> pygame.Surface:
        # Small glyphs snap to whole pixels and space badly, so they are drawn large and reduced.
        zoom = 1 if density >= 2 else 3
        font = _font(self.style.font, max(round(self.style.size * density * zoom), 1))
        glyphs = _inked(font, self.text, self.style.colour)
        drop = math.ceil(self.style.size * density / 14) * zoom if self.style.shadow else 0
        width, height = math.ceil(glyphs.width / zoom), math.ceil((glyphs.height + 2 * drop) / zoom)
        picture = pygame.Surface((width * zoom, height * zoom), pygame.SRCALPHA)
        picture.fill((*pygame.Color(self.style.shadow or self.style.colour)[:3], 0))
        if self.style.shadow:
            picture.blit(_inked(font, self.text, self.style.shadow), (0, 2 * drop))
        picture.blit(glyphs, (0, drop))
        return picture if zoom == 1 else pygame.transform.smoothscale(picture, (width, height))


def _inked(font: pygame.Font, text: str, colour: Colour) -> pygame.Surface:
    ink = pygame.Color(colour)
    glyphs = font.render(text, True, ink[:3])
    if ink.a < 255:
        glyphs.fill((255, 255, 255, ink.a), special_flags=pygame.BLEND_RGBA_MULT)
    return glyphs


@lru_cache(maxsize=64)
def _font(name: str, pixels: int) -> pygame.Font:
    return pygame.Font(ASSETS / name, pixels)


@lru_cache(maxsize=1024)
def _ems(font: str, text: str) -> float:
    return _font(font, _MEASURING_SIZE).size(text)[0] / _MEASURING_SIZE


@lru_cache(maxsize=128)
def _wrapped(style: TextStyle, text: str, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and style.width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
