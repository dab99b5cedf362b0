"""Short messages that ease in, may float upward, and fade."""

from dataclasses import dataclass

from pygame import FRect

from ..base.events import Point
from ..base.motion import ease_out
from .layout import Ui
from .panel import PanelStyle
from .picture import Picture
from .text import TextStyle

EASE_IN, FADE_OUT = 0.12, 0.3
PADDING, GAP = (16, 8), 6
WIDEST = 440


@dataclass(frozen=True)
class ToastStyle:
    panel: PanelStyle
    text: TextStyle
    seconds: float = 1.2
    rise: float = 0  # how far it floats up in that time


@dataclass(frozen=True)
class _Toast:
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
        """A `time` still to come delays it."""
        self._toasts = [_Toast(text, style, icon, time), *self._toasts][: self._most]

    def draw(self, ui: Ui, centre: Point, width: float = WIDEST) -> None:
        floor = float("inf")
        for toast in self._toasts:
            age, style = ui.time - toast.born, toast.style
            if not 0 <= age < style.seconds:
                continue
            icon_room = toast.icon.width + GAP if toast.icon else 0
            wrap = min(ui.view.safe.width - 16, width) - 2 * PADDING[0] - icon_room
            lines = style.text.wrapped(toast.text, wrap)
            size = (
                max(map(style.text.width, lines)) + icon_room,
                len(lines) * style.text.line_height,
            )
            rect = FRect((0, 0), size).inflate(2 * PADDING[0], 2 * PADDING[1])
            arrival = ease_out(age / EASE_IN)
            rect.center = (
                centre[0],
                centre[1] + 6 * (1 - arrival) - style.rise * age / style.seconds,
            )
            rect.bottom = min(rect.bottom, floor)
            floor = rect.top - GAP
            if rect.top < ui.view.safe.top:
                return
            with ui.faded(min(0.4 + 0.6 * arrival, (style.seconds - age) / FADE_OUT)):
                ui.panel(rect, style.panel)
                if toast.icon:
                    ui.draw(toast.icon, (rect.left + PADDING[0], rect.centery), align=0)
                middle = rect.centerx + icon_room / 2, rect.centery
                ui.text(toast.text, style.text, wrap=wrap, center=middle)
