"""A knob on a track, which picks a whole number."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import FRect

from ..base.events import Point
from ..base.motion import clamp
from .controls import Control
from .layout import Ui
from .panel import PanelStyle

TRACK_HEIGHT = 8  # pixels
KNOB = 24  # pixels across
HELD_KNOB = 28  # pixels across

PALE_TRACK = PanelStyle("#ffffff33")
BLUE_FILL = PanelStyle("#2f62e8")
WHITE_KNOB = PanelStyle("#ffffff", radius=HELD_KNOB, shadow="#00000059")


@dataclass(frozen=True)
class SliderStyle:
    """The three parts of a slider."""

    track: PanelStyle = PALE_TRACK
    fill: PanelStyle = BLUE_FILL  # as long as the track, and shown as far as the knob
    knob: PanelStyle = WHITE_KNOB


def slider(
    ui: Ui,
    rect: FRect,
    style: SliderStyle,
    value: int,
    choices: range,
    on_change: Callable[[int], object],
    *,
    key: Hashable,
) -> None:
    """A knob that picks one of two or more `choices`. A press anywhere brings it there."""
    start = rect.left + KNOB / 2
    travel = max(rect.width - KNOB, 1)
    last = len(choices) - 1

    def drag(position: Point) -> None:
        on_change(choices[round(clamp((position[0] - start) / travel) * last)])

    def adjust(step: int) -> None:
        on_change(choices[min(max(choices.index(value) + step, 0), last)])

    ui.control(Control(key, rect, on_drag=drag, on_adjust=adjust))
    track = FRect(0, 0, rect.width, TRACK_HEIGHT).move_to(center=rect.center)
    x = start + travel * choices.index(value) / last
    ui.panel(track, style.track)
    with ui.clipped(FRect(rect.topleft, (x - rect.left, rect.height))):
        ui.panel(track, style.fill)
    size = HELD_KNOB if ui.pointers.is_pressed(key) else KNOB
    ui.panel(FRect(0, 0, size, size).move_to(center=(x, rect.centery)), style.knob)
