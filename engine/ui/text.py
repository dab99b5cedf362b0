"""Measuring, wrapping and drawing text. Measures are the same at every density."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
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
# At a low density, small glyphs snap to whole pixels and space badly, so they are drawn larger.
SMOOTH_SIZE = 40  # device pixels, from which they need not be
OVERSAMPLING = 3  # times larger, at most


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
        glyphs = self._glyphs(density)
        if style.shadow is None and levels(style.colour)[3] == 255:
            return glyphs
        drop = math.ceil(style.size * density * SHADOW_DROP) if style.shadow else 0
        return _over_shadow(glyphs, style.colour, style.shadow or style.colour, drop)

    def _glyphs(self, density: float) -> pygame.Surface:
        """The text in its colour at full opacity, on a clear ground."""
        style = self.style
        pixels = max(style.size * density, 1)
        oversampling = 1 if density >= 2 else min(math.ceil(SMOOTH_SIZE / pixels), OVERSAMPLING)
        font = _font(style.font, round(pixels * oversampling))
        glyphs = font.render(self.text, True, levels(style.colour)[:3])
        if oversampling == 1:
            return glyphs
        size = round(style.width(self.text) * density), round(glyphs.height / oversampling)
        return pygame.transform.smoothscale(glyphs, size)


def _over_shadow(glyphs: pygame.Surface, ink: Colour, shadow: Colour, drop: int) -> pygame.Surface:
    """Lay the glyphs over a copy of them that is `drop` pixels lower, or over nothing at 0.

    The shadow's room is added above as well as below, so that the text stays centred. This is done
    in numpy, since pygame's blit from one clear surface to another is very slow in WebAssembly.
    """
    width, height = glyphs.size
    picture = pygame.Surface((width, height + 2 * drop), pygame.SRCALPHA)
    if not width:
        return picture
    coverage = (pygame.surfarray.pixels2d(glyphs).T >> glyphs.get_shifts()[3]).astype(np.float32)
    front, behind = np.zeros((2, picture.height, width), np.float32)  # opacities, up to 255
    front[drop : drop + height] = coverage * (levels(ink)[3] / 255)
    if drop:
        behind[2 * drop :] = coverage * (levels(shadow)[3] / 255)
    opacity = front + behind * (1 - front / 255)
    share_of_ink = (255 * front / np.maximum(opacity, 1)).astype(np.intp)

    shifts = np.array(picture.get_shifts(), np.uint32)
    ramp = np.linspace(levels(shadow)[:3], levels(ink)[:3], 256).astype(np.uint32)
    colours = (ramp << shifts[:3]).sum(axis=1, dtype=np.uint32)
    pixels = colours.take(share_of_ink) | opacity.astype(np.uint32) << shifts[3]
    pygame.surfarray.pixels2d(picture).T[:] = pixels
    return picture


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
