"""A picture of a keyboard key, for showing a control's shortcut."""

from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from ..base.colour import Colour, levels
from ..base.events import Point
from .layout import Ui
from .panel import PanelStyle
from .text import INTER, SMALLEST, TextStyle

DEPTH = 0.12  # how far the top of a key stands above its base, as a share of its size
ROUNDING = 0.24  # the corners' radius, as a share of its size
LETTER_SIZE = 0.52  # as a share of its size
SIDE_PADDING = 0.25  # beside a long label such as "Enter", as a share of its size
ARROW_ANGLES = {"→": 0, "↑": 90, "←": 180, "↓": 270}  # degrees anticlockwise
ARROW_OUTLINE = (0, 4), (5, 4), (5, 1), (10, 5), (5, 9), (5, 6), (0, 6)  # in a square of side 10
OVERSAMPLING = 4  # an arrow is drawn this many times too large and reduced, to smooth its edges


@dataclass(frozen=True)
class KeycapStyle:
    """The colours of a key's top, of the side that shows beneath it, and of its label."""

    top: Colour = "#f4f1ea"
    side: Colour = "#8f8a80"
    ink: Colour = "#23252b"
    font: str = INTER


@dataclass(frozen=True)
class _Arrow:
    """An arrow key's symbol. It is drawn as a polygon because few fonts have one."""

    angle: float
    size: float
    colour: Colour

    def render(self, density: float) -> pygame.Surface:
        side = max(round(self.size * density), 1)
        large = pygame.Surface((side * OVERSAMPLING,) * 2, pygame.SRCALPHA)
        ink = levels(self.colour)
        large.fill((*ink[:3], 0))
        unit = (large.width - 1) / 10
        pygame.draw.polygon(large, ink, [(x * unit, y * unit) for x, y in ARROW_OUTLINE])
        large = pygame.transform.rotate(large, self.angle)
        return pygame.transform.smoothscale(large, (side, side))


def keycap(
    ui: Ui,
    label: str,
    centre: Point,
    size: float = 22,
    style: KeycapStyle | None = None,
    *,
    pressed: bool = False,
) -> FRect:
    """Draw a key `size` pixels tall, and return its rect. It is a picture and takes no input.

    It widens to fit a long label. The labels "←", "→", "↑" and "↓" work in any font.
    """
    style = style or KeycapStyle()
    text = TextStyle(style.font, max(round(size * LETTER_SIZE), SMALLEST), style.ink)
    width = max(size, round(text.width(label) + 2 * SIDE_PADDING * size))
    whole = FRect(0, 0, size if label in ARROW_ANGLES else width, size).move_to(center=centre)
    depth = max(round(size * DEPTH), 1)
    base = FRect(whole.left, whole.top + depth, whole.width, size - depth)
    top = base if pressed else base.move(0, -depth)

    side_style = PanelStyle(style.side, size * ROUNDING)
    ui.panel(base, side_style)
    ui.panel(top, replace(side_style, fill=style.top, border=style.side))
    if label in ARROW_ANGLES:
        ui.draw(_Arrow(ARROW_ANGLES[label], text.size, style.ink), top.center)
    else:
        ui.text(label, text, center=top.center)
    return whole
