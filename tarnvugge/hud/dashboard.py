"""All of the HUD that stands still between landings. It is laid out only when a reading changes."""

from collections.abc import Callable
from typing import NamedTuple

from engine import PanelStyle, Ui, steady
from tarnvugge.hud import controls, counters, danger
from tarnvugge.hud.layout import layout_for


class Readings(NamedTuple):
    """What the dashboard shows."""

    score: int
    high_score: int
    height: int  # in blocks
    phase: int  # counting from 0
    combo: int
    width_strikes: int
    misses: int
    highlight: PanelStyle | None  # of the phase pill
    hint_opacity: float
    swapped: bool
    ended: bool


@steady
def dashboard(ui: Ui, now: Readings, drop: Callable[[], None], swap: Callable[[], None]) -> None:
    """The counters, the phase pill, the pad without its knob, the buttons and the hint."""
    layout = layout_for(ui.view)
    counters.top_counters(ui, now.score, now.high_score, now.height)
    danger.phase_pill(ui, now.phase, now.combo, now.highlight)
    if not (now.ended and layout.card_covers_counters):
        counters.bottom_counters(ui, now.combo, now.width_strikes, now.misses)
    if not (now.ended and layout.card_covers_controls):
        controls.drop_button(ui, None if now.ended else drop)
        controls.hint(ui, now.hint_opacity)
    if not (now.ended and layout.ending_covers_pad):
        controls.empty_pad(ui, swap, swapped=now.swapped)
    counters.small_buttons(ui)
