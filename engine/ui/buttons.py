"""Buttons, and the engine's own two: mute, and back to the launcher."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import lru_cache

from pygame import FRect

from ..base.colour import Colour, mix
from ..base.events import Point
from .layout import Ui
from .panel import PanelStyle
from .picture import Picture
from .pointers import TOUCH_TARGET, Control
from .steady import steady
from .text import TextStyle

PRESS_DEPTH = 2
PADDING = 6
ICON_GAP = 6
SYSTEM_BUTTON = 36


@dataclass(frozen=True)
class ButtonStyle:
    panel: PanelStyle
    text: TextStyle


def button(
    ui: Ui,
    rect: FRect,
    style: ButtonStyle,
    action: Callable[[], object] | None,
    label: str = "",
    *,
    icon: Picture | None = None,
    key: Hashable = None,
    instant: bool = False,
) -> FRect:
    """It acts on release, or on the press if `instant`; with no action it is dimmed.

    Give it a `key` if its label changes or is not unique. Returns its face, which sinks while it
    is pressed, for anything more that is drawn on it.
    """
    key = key or label
    ui.control(
        Control(key, rect, on_press=action) if instant else Control(key, rect, on_tap=action)
    )
    panel, mouse = style.panel, ui.pointers.mouse
    if action and ui.pointers.is_pressed(key):
        rect, panel = rect.move(0, PRESS_DEPTH), _tinted(panel, "#000000", 0.16)
    elif action and mouse and rect.collidepoint(mouse):
        panel = _tinted(panel, "#ffffff", 0.1)
    with ui.faded(1 if action else 0.45):
        ui.panel(rect, panel)
        icon_room = icon.width + (ICON_GAP if label else 0) if icon else 0
        text = style.text.fitted(label, rect.width - 2 * PADDING - icon_room)
        if icon:
            left = rect.centerx - (icon_room + text.width(label)) / 2
            ui.draw(icon, (left, rect.centery), align=0)
        if label:
            ui.text(label, text, center=(rect.centerx + icon_room / 2, rect.centery))
    return rect


def system_buttons(ui: Ui, style: ButtonStyle, centre: Point, step: Point = (0, 1)) -> None:
    """Mute at `centre` and, if there is a launcher, back one touch target further by `step`."""
    _system_buttons(ui, style, *centre, *step)


@steady
def _system_buttons(ui: Ui, style: ButtonStyle, x: float, y: float, dx: float, dy: float) -> None:
    sound = "muted" if ui.system.muted else "sound"
    rect = FRect(0, 0, SYSTEM_BUTTON, SYSTEM_BUTTON).move_to(center=(x, y))
    for key, icon, action in (
        ("mute", sound, ui.system.toggle_mute),
        ("back", "back", ui.system.go_back),
    ):
        if action:
            picture = Picture(f"common/{icon}.png", 20, 20, style.text.colour)
            button(ui, rect, style, action, icon=picture, key=key)
            rect = rect.move(dx * TOUCH_TARGET, dy * TOUCH_TARGET)


@lru_cache(maxsize=64)
def _tinted(style: PanelStyle, toward: Colour, amount: float) -> PanelStyle:
    fill, *fade_to = (mix(c, toward, amount) for c in (style.fill, *style.fade_to))
    return replace(style, fill=fill, fade_to=tuple(fade_to))
