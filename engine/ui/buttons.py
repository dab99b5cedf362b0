"""Buttons, and the engine's own: mute, back, pause and full screen."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import lru_cache

from pygame import FRect

from ..base.colour import Colour, mix
from ..base.events import Point
from .anchors import anchored
from .controls import TOUCH_TARGET, Control
from .layout import Ui
from .panel import PanelStyle
from .picture import Picture
from .steady import steady
from .text import TextStyle

PRESS_DEPTH = 2  # pixels that a pressed button sinks
PRESS_SHADE = 0.16  # of the way to black
HOVER_TINT = 0.1  # of the way to white
DISABLED_OPACITY = 0.45
PADDING = 6  # pixels that a label keeps from each side
ICON_GAP = 6  # pixels between an icon and a label
DEFAULT_HEIGHT = 56  # pixels
DEFAULT_PADDING = 32  # pixels on each side of the label
SYSTEM_BUTTON = 36  # pixels across
SYSTEM_ICON = 20  # pixels across

BLUE_PILL = PanelStyle("#2f62e8", radius=28, shadow="#00000059")
WHITE_LABEL = TextStyle()


@dataclass(frozen=True)
class ButtonStyle:
    """A button's face and its label. By default it is a blue pill."""

    panel: PanelStyle = BLUE_PILL
    text: TextStyle = WHITE_LABEL


DEFAULT_BUTTON = ButtonStyle()
DEFAULT_SYSTEM_BUTTON = ButtonStyle(PanelStyle("#10141c99", radius=SYSTEM_BUTTON / 2))


def button(
    ui: Ui,
    rect: FRect | None = None,
    style: ButtonStyle = DEFAULT_BUTTON,
    action: Callable[[], object] | None = None,
    label: str = "",
    *,
    icon: Picture | None = None,
    key: Hashable = None,
    instant: bool = False,
    **anchor: Point,
) -> FRect:
    """A button that acts on release, or on the press if `instant`. With no action it is dimmed.

    With no `rect` it fits its label, at an anchor such as `center=(x, y)`, or else at the bottom of
    the screen. Give it a `key` if its label changes or is not unique. Returns its face, which sinks
    while it is pressed, for anything more that is drawn on it.
    """
    if isinstance(rect, str) or not isinstance(style, ButtonStyle):
        raise TypeError('name the arguments, as in button(ui, label="Play", action=self.play)')
    if rect is None:
        size = style.text.width(label) + 2 * DEFAULT_PADDING, DEFAULT_HEIGHT
        rect = anchored(size, anchor or {"midbottom": ui.room.midbottom})
    rect = FRect(rect)
    key = key or label
    on_press, on_tap = (action, None) if instant else (None, action)
    panel = style.panel
    ui.control(Control(key, rect, on_press, on_tap, focusable=bool(action), radius=panel.radius))

    mouse = ui.mouse
    if action and ui.pointers.is_pressed(key):
        rect = rect.move(0, PRESS_DEPTH)
        panel = _tinted(panel, "#000000", PRESS_SHADE)
    elif action and mouse and rect.collidepoint(mouse):
        panel = _tinted(panel, "#ffffff", HOVER_TINT)
    with ui.faded(1 if action else DISABLED_OPACITY):
        ui.panel(rect, panel)
        _draw_label(ui, rect, style.text, label, icon)
    return rect


def system_buttons(
    ui: Ui,
    style: ButtonStyle = DEFAULT_SYSTEM_BUTTON,
    centre: Point | None = None,
    step: Point = (0, 1),
    *,
    pause: bool = False,
    fullscreen: bool = False,
) -> None:
    """Mute at `centre`, by default the top right. Then, each a touch target further by `step`:

    - back, if there is a launcher or a front page;
    - with `pause`, a pause button, while the game is `timed`;
    - with `fullscreen`, a button for that, if the device allows it.
    """
    if centre is None:
        centre = ui.room.right - SYSTEM_BUTTON / 2, ui.room.top + SYSTEM_BUTTON / 2
    _system_buttons(ui, style, tuple(centre), tuple(step), pause, fullscreen)


@steady
def _system_buttons(
    ui: Ui,
    style: ButtonStyle,
    centre: tuple[float, ...],
    step: tuple[float, ...],
    pause: bool,
    fullscreen: bool,
) -> None:
    system = ui.system
    rect = FRect(0, 0, SYSTEM_BUTTON, SYSTEM_BUTTON).move_to(center=centre)
    for key, icon, action in (
        ("mute", "muted" if system.muted else "sound", system.toggle_mute),
        ("back", "back", system.go_back),
        ("pause", "pause", system.pause if pause else None),
        ("fullscreen", "fullscreen", system.toggle_fullscreen if fullscreen else None),
    ):
        if action:
            picture = Picture(f"common/{icon}.png", SYSTEM_ICON, SYSTEM_ICON, style.text.colour)
            button(ui, rect, style, action, icon=picture, key=key)
            rect = rect.move(step[0] * TOUCH_TARGET, step[1] * TOUCH_TARGET)


def _draw_label(ui: Ui, face: FRect, style: TextStyle, label: str, icon: Picture | None) -> None:
    """Centre the icon and the label together, shrinking the label until they fit."""
    icon_room = icon.width + (ICON_GAP if label else 0) if icon else 0
    style = style.fitted(label, face.width - 2 * PADDING - icon_room)
    if icon:
        left = face.centerx - (icon_room + style.width(label)) / 2
        ui.draw(icon, (left, face.centery), align=0)
    if label:
        ui.text(label, style, center=(face.centerx + icon_room / 2, face.centery))


@lru_cache(maxsize=64)
def _tinted(style: PanelStyle, toward: Colour, amount: float) -> PanelStyle:
    fade_to = tuple(mix(stop, toward, amount) for stop in style.fade_to)
    return replace(style, fill=mix(style.fill, toward, amount), fade_to=fade_to)
