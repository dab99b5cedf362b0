"""Rounded panels with smooth edges, a gradient, a border and a soft shadow."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame

from ..base.arrays import Array
from ..base.colour import Colour, levels


@dataclass(frozen=True)
class PanelStyle:
    """How a panel looks. Lengths are in logical pixels. By default it is dark glass."""

    fill: Colour = "#10141cd9"
    radius: float = 12  # a large one makes a pill or a circle
    fade_to: tuple[Colour, ...] = ()  # further stops of a gradient, running down
    sideways: bool = False  # the gradient runs from left to right instead
    border: Colour = "#00000000"
    border_width: float = 1
    shadow: Colour | None = None  # a light one makes a halo
    blur: float = 8
    drop: float = 3

    def __post_init__(self) -> None:
        # A style keys a cache of pictures, which a list or a pygame.Color cannot.
        for name in ("fill", "border", "shadow"):
            if not isinstance(colour := getattr(self, name), str | None):
                object.__setattr__(self, name, levels(colour))
        object.__setattr__(self, "fade_to", tuple(map(levels, self.fade_to)))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since every panel is looked up by its style in every frame."""
        return hash((self.fill, self.radius, self.fade_to, self.border, self.shadow))

    @cached_property
    def hides(self) -> bool:
        """For the engine: whether it is too dense to read a label through."""
        return levels(self.fill)[3] >= 160


class Panel(NamedTuple):
    """A panel as art. Each pixel is coloured by how far inside the outline it lies."""

    width: float
    height: float
    style: PanelStyle

    def render(self, density: float) -> pygame.Surface:
        style = self.style
        width, height = (max(round(side * density), 1) for side in (self.width, self.height))
        radius = min(style.radius * density, width / 2, height / 2)
        blur, drop = (style.blur * density, style.drop * density) if style.shadow else (0, 0)
        margin = math.ceil(blur + drop)  # room for the shadow
        corner = margin + math.ceil(radius + style.border_width * density)
        graded = bool(style.fade_to)
        x, columns = _samples(width, margin, corner, graded=graded and style.sideways)
        y, rows = _samples(
            height, margin, corner, graded=graded and not style.sideways, lopsided=drop != 0
        )
        y = y[:, None]

        def depth(y: Array) -> Array:
            """The signed distance to a rounded rectangle, positive inside: (rows, columns)."""
            past_x = np.abs(x) - width / 2 + radius  # past the centre of a corner's circle
            past_y = np.abs(y) - height / 2 + radius
            outside = np.sqrt(np.maximum(past_x, 0) ** 2 + np.maximum(past_y, 0) ** 2)
            inside: Array = radius - outside - np.minimum(np.maximum(past_x, past_y), 0)
            return inside

        # The picture is (4, rows, columns), with its colours multiplied by their opacity.
        inside = depth(y)
        coverage = (inside + 0.5).clip(0, 1)
        border_width = max(round(style.border_width * density), 1)
        rim = coverage - (inside + 0.5 - border_width).clip(0, 1)
        border = _premultiplied(style.border)[:, None, None] * rim
        along = x[None] / width if style.sideways else y / height
        picture = border + _gradient(style, along + 0.5) * (coverage - border[3])
        if style.shadow:
            shade = (depth(y - drop) / (2 * blur) + 0.5).clip(0, 1)
            shade = shade * shade * (3 - 2 * shade)  # smoothstep, which looks like a blur
            picture += _premultiplied(style.shadow)[:, None, None] * shade * (1 - coverage)
        return _as_surface(picture, rows, columns)


class Veil(NamedTuple):
    """A plain sheet. Having no opacity of its own, it blends at twice a panel's speed."""

    width: float
    height: float
    colour: Colour

    def render(self, density: float) -> pygame.Surface:
        sheet = pygame.Surface((self.width * density + 2, self.height * density + 2))
        sheet.fill(levels(self.colour))
        return sheet


def _samples(
    length: int, margin: int, corner: int, *, graded: bool, lopsided: bool = False
) -> tuple[Array, Array]:
    """Return the pixel centres worth computing along one axis, and which one each pixel copies.

    Centres are measured from the panel's middle. Without a gradient, all the pixels between the
    corners are alike, and unless a shadow makes it `lopsided`, one end mirrors the other.
    """
    pixel = np.arange(length + 2 * margin)
    centres = (pixel + 0.5 - margin - length / 2).astype(np.float32)
    if graded:
        return centres, pixel
    if not lopsided:
        pixel = np.minimum(pixel, pixel[::-1])
    pixel[margin + corner : max(margin + length - corner, 0)] = margin + corner
    distinct = np.bincount(pixel).nonzero()[0]
    return centres[distinct], distinct.searchsorted(pixel)


def _premultiplied(colour: Colour) -> Array:
    red, green, blue, opacity = pygame.Color(levels(colour)).normalized
    return np.array([red * opacity, green * opacity, blue * opacity, opacity], np.float32)


def _gradient(style: PanelStyle, along: Array) -> Array:
    stops = np.array([_premultiplied(colour) for colour in (style.fill, *style.fade_to)])
    positions = np.linspace(0, 1, len(stops))
    return np.array([np.interp(along, positions, channel) for channel in stops.T], np.float32)


def _as_surface(picture: Array, rows: Array, columns: Array) -> pygame.Surface:
    picture[:3] /= np.maximum(picture[3], 1e-6)
    channels = (picture * 255 + 0.5).clip(0, 255).astype(np.uint32)
    surface = pygame.Surface((len(columns), len(rows)), pygame.SRCALPHA)
    channels <<= np.array(surface.get_shifts(), np.uint32)[:, None, None]
    pixels = channels[0] | channels[1] | channels[2] | channels[3]
    pixels = pixels.take(columns, axis=1, mode="wrap")
    pixels.take(rows, axis=0, mode="wrap", out=pygame.surfarray.pixels2d(surface).T)
    return surface
