"""Short messages that ease in, may float upward, and fade."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from ..base.events import Point
from ..base.motion import ease_out, lerp
from .layout import Ui
from .panel import PanelStyle
from .picture import Picture
from .text import TextStyle

EASE_IN = 0.12  # seconds
FADE_OUT = 0.3  # seconds
FIRST_OPACITY = 0.4  # so that it can be read from its first frame
ENTRY_RISE = 6  # pixels that it climbs as it eases in
SIDE_PADDING = 16  # pixels
TOP_PADDING = 8  # pixels, and the same below
GAP = 6  # pixels after an icon, and between toasts
SCREEN_MARGIN = 8  # pixels
WIDEST = 440  # pixels

DARK_GLASS = PanelStyle()
WHITE_TEXT = TextStyle(size=16)


@dataclass(frozen=True)
class ToastStyle:
    """How a toast looks, and how long it stays."""

    panel: PanelStyle = DARK_GLASS
    text: TextStyle = WHITE_TEXT
    seconds: float = 1.2
    rise: float = 0  # pixels that it floats up in that time


class _Toast(NamedTuple):
    text: str
    style: ToastStyle
    icon: Picture | None
    born: float


class Toasts:
    """The newest few, stacked upward from the newest so that none covers another."""

    def __init__(self, most: int = 3) -> None:
        self._most = most
        self._toasts: list[_Toast] = []

    def show(self, text: str, style: ToastStyle, time: float, icon: Picture | None = None) -> None:
        """Show a message from `time` on, which is usually `context.time`."""
        self._toasts = [_Toast(text, style, icon, time), *self._toasts][: self._most]

    def draw(self, ui: Ui, centre: Point, width: float = WIDEST) -> None:
        """Draw the newest about `centre`, and wrap any that is wider than `width`."""
        floor = math.inf  # the lowest that the next one may reach
        for toast in self._toasts:
            age, style = ui.time - toast.born, toast.style
            if not 0 <= age < style.seconds:
                continue
            icon_room = toast.icon.width + GAP if toast.icon else 0
            width = min(ui.view.safe.width - 2 * SCREEN_MARGIN, width)
            wrap = width - 2 * SIDE_PADDING - icon_room
            lines = style.text.wrapped(toast.text, wrap)
            text_width = max(map(style.text.width, lines))
            rect = FRect(0, 0, text_width + icon_room, len(lines) * style.text.line_height)
            rect.inflate_ip(2 * SIDE_PADDING, 2 * TOP_PADDING)

            arrival = ease_out(age / EASE_IN)
            drop = ENTRY_RISE * (1 - arrival) - style.rise * age / style.seconds
            rect.center = centre[0], centre[1] + drop
            rect.bottom = min(rect.bottom, floor)
            safe = ui.view.safe
            rect.left = min(max(rect.left, safe.left), safe.right - rect.width)
            floor = rect.top - GAP
            if rect.top < safe.top:
                return
            with ui.faded(min(lerp(FIRST_OPACITY, 1, arrival), (style.seconds - age) / FADE_OUT)):
                ui.panel(rect, style.panel)
                if toast.icon:
                    ui.draw(toast.icon, (rect.left + SIDE_PADDING, rect.centery), align=0)
                middle = rect.centerx + icon_room / 2, rect.centery
                ui.text(toast.text, style.text, wrap=wrap, center=middle)
