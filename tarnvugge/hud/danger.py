"""Difficulty and danger: the phase pill, the meter under it, and the glow at the edges."""

import math

from pygame import FRect

from engine import PanelStyle, Ui, _, clamp, lerp
from tarnvugge.hud import style
from tarnvugge.hud.layout import Layout, layout_for
from tarnvugge.rules import MAX_SWAY, TOPPLE_ANGLE, Run, target_amplitude

ALARM_ANGLE = 30  # degrees past which the meter pulses
ALARM_RATE = 16  # radians a second
BRIGHTEST_EDGE_ANGLE = 33  # degrees
FAINTEST_EDGE = 0.4  # its opacity just past the widest sway
EDGE_WIDTH = 40  # pixels
EDGE_LEVELS = 5  # each change of its opacity repaints much of the screen, so there are few
MISS_GLOW_SECONDS = 0.45


def edge_glow(ui: Ui, layout: Layout, angle: float, since_miss: float) -> None:
    """Coral on the side that the tower leans too far to, and briefly on both after a miss."""
    hurt = 0.0 if ui.view.calm else 1 - since_miss / MISS_GLOW_SECONDS
    if hurt <= 0 and abs(angle) <= MAX_SWAY:
        return
    left = FRect(0, 0, EDGE_WIDTH, ui.view.size[1])
    right = left.move_to(right=ui.view.size[0])
    for rect, glow, lean in (left, style.LEFT_EDGE, -angle), (right, style.RIGHT_EDGE, angle):
        danger = clamp((lean - MAX_SWAY) / (BRIGHTEST_EDGE_ANGLE - MAX_SWAY))
        opacity = max(lerp(FAINTEST_EDGE, 1, danger) if danger else 0, hurt)
        with ui.faded(math.ceil(opacity * EDGE_LEVELS) / EDGE_LEVELS):
            ui.panel(rect, glow)


def phase_pill(ui: Ui, phase: int, combo: int, highlight: PanelStyle | None) -> None:
    """The phase and the sway, over the meter's track. It is coloured when one has just risen."""
    sway = math.floor(target_amplitude(combo, phase) + 0.5)
    layout = layout_for(ui.view)
    ui.panel(layout.pill, style.PILL)
    if highlight:
        ui.panel(layout.pill, highlight)
    text = _("Phase {phase} · sway {degrees}°").format(phase=phase + 1, degrees=sway)
    ink = style.BOLD.but(size=15)
    ui.text(text, ink, fit=layout.pill.width - 16, center=layout.pill.center)
    ui.panel(layout.meter, style.TRACK)


def meter(ui: Ui, layout: Layout, run: Run) -> None:
    """Fills as the tower nears the angle at which it topples."""
    rect, lean = layout.meter, abs(run.angle)
    if lean > ALARM_ANGLE:
        with ui.faded(1 if ui.view.calm else 0.6 + 0.4 * math.sin(run.seconds * ALARM_RATE)):
            ui.panel(rect, style.ALARM)
    with ui.clipped(FRect(rect.topleft, (round(rect.width * lean / TOPPLE_ANGLE), rect.height))):
        ui.panel(rect, style.METER)
