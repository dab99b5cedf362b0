"""Measuring, wrapping and drawing text. Measures are the same at every density."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from ..base.colour import Colour, levels
from ..base.errors import UserError
from ..base.paths import find_asset

INTER = "common/inter-600.ttf"
"""The engine's own font, which covers the languages of western Europe."""

INTER_BOLD = "common/inter-800.ttf"
"""A heavier cut of `INTER`, for headings."""

SMALLEST = 11  # pixels; text is never shrunk further to make it fit
LINE_HEIGHT = 1.25  # times the font's size
SHADOW_DROP = 1 / 14  # times the font's size
MEASURING_SIZE = 128  # pixels, at which rounding no longer changes a text's proportions
OVERSAMPLING = 3  # at a low density, where glyphs would snap to whole pixels and space badly


class TextStyle(NamedTuple):
    """A font, a size in logical pixels and a colour."""

    font: str = INTER  # the name of a .ttf or .otf file among the assets
    size: float = 22
    colour: Colour = "#ffffff"
    shadow: Colour | None = None

    @property
    def line_height(self) -> float:
        """Logical pixels from one line to the next."""
        return self.size * LINE_HEIGHT

    def but(self, *, size: float | None = None, colour: Colour | None = None) -> TextStyle:
        """The same style in another size or colour."""
        return TextStyle(self.font, size or self.size, colour or self.colour, self.shadow)

    def zoomed(self, zoom: float, colour: Colour | None = None) -> TextStyle:
        """The same style, `zoom` times as large to the nearest pixel."""
        return self.but(size=round(self.size * zoom), colour=colour)

    def width(self, text: str) -> float:
        """The width of the text's longest line."""
        return _ems(self.font, text) * self.size

    def fitted(self, text: str, width: float) -> TextStyle:
        """The style made smaller, as far as 11 pixels, until the text fits the width."""
        if self.width(text) <= max(width, 0):
            return self
        return self.but(size=max(math.floor(width / _ems(self.font, text)), SMALLEST))

    def wrapped(self, text: str, width: float) -> tuple[str, ...]:
        """The text's lines, broken at each newline, and at spaces where they exceed the width."""
        return _wrapped(self.font, text, width / self.size)

    def height(self, text: str, width: float = math.inf) -> float:
        """The height of the text when it is wrapped to this width."""
        return len(self.wrapped(text, width)) * self.line_height

    def hashable(self) -> TextStyle:
        """For the engine: the same style in a form that can key a cache, unlike a `Color`."""
        if isinstance(self.colour, str) and isinstance(self.shadow, str | None):
            return self
        shadow = None if self.shadow is None else levels(self.shadow)
        return TextStyle(self.font, self.size, levels(self.colour), shadow)


class Line(NamedTuple):
    """One line of text, as art."""

    text: str
    style: TextStyle

    def render(self, density: float) -> pygame.Surface:
        style = self.style
        zoom = 1 if density >= 2 else OVERSAMPLING
        font = _font(style.font, max(round(style.size * density * zoom), 1))
        glyphs = _glyphs(font, self.text, style.colour)
        # The shadow's room is added above as well as below, so that the text stays centred.
        drop = math.ceil(style.size * density * SHADOW_DROP) * zoom if style.shadow else 0
        width = math.ceil(glyphs.width / zoom)
        height = math.ceil((glyphs.height + 2 * drop) / zoom)
        picture = pygame.Surface((width * zoom, height * zoom), pygame.SRCALPHA)
        # Clear pixels take the ink's colour, or reducing the picture would darken its edges.
        picture.fill((*levels(style.shadow or style.colour)[:3], 0))
        if style.shadow:
            picture.blit(_glyphs(font, self.text, style.shadow), (0, 2 * drop))
        picture.blit(glyphs, (0, drop))
        return picture if zoom == 1 else pygame.transform.smoothscale(picture, (width, height))


def _glyphs(font: pygame.Font, text: str, colour: Colour) -> pygame.Surface:
    *ink, alpha = levels(colour)
    glyphs = font.render(text, True, ink)
    if alpha < 255:
        glyphs.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return glyphs


@lru_cache(maxsize=64)
def _font(name: str, pixels: int) -> pygame.Font:
    if not isinstance(name, str):
        raise TypeError(f"{name!r} is not a font's name: write TextStyle(size=24, colour='white')")
    pygame.font.init()
    path = find_asset(name)
    try:
        font = pygame.Font(path, pixels)
        font.size("x")  # pygame notices a damaged file only when it is used
    except pygame.error as error:
        raise UserError(f"{path} is damaged, or is not a TTF or OTF font") from error
    return font


@lru_cache(maxsize=1024)
def _ems(font: str, text: str) -> float:
    """The text's width as a multiple of the font's size."""
    measure = _font(font, MEASURING_SIZE).size
    return max(measure(line)[0] for line in text.split("\n")) / MEASURING_SIZE


@lru_cache(maxsize=128)
def _wrapped(font: str, text: str, ems: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            # The slack keeps a line whole when it is wrapped to its own measured width.
            if _ems(font, f"{lines[-1]} {word}") <= ems + 1e-6:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)
