"""The glassy overlay: counters, the danger meter, the pad, SLIPP and the closing card."""

import math
from collections.abc import Callable

from pygame import FRect

from engine.motion import clamp, ease_out, lerp
from engine.ui import (
    ButtonStyle,
    Control,
    PanelStyle,
    TextStyle,
    ToastStyle,
    Ui,
    button,
    system_buttons,
)
from tarnvugge.rules import TOPPLE, Ending, Run, sway_target
from tarnvugge.steering import Steering

INK, SOFT_INK, SHADOW = "#5d5273", "#7d7190", "#7a5a8a2e"
GOLD, DEEP_GOLD, PEACH, MINT, CORAL = "#ffd36b", "#d9940f", "#ffab8a", "#7fdcb6", "#ff7468"
BOLD = TextStyle("tarnvugge/fredoka-600.ttf", 16, INK)
BODY = TextStyle("tarnvugge/fredoka-500.ttf", 16, SOFT_INK)
CAPTION, FIGURE, HINT = (
    BOLD.but(size=11, colour=SOFT_INK),
    BOLD.but(size=24),
    BODY.but(size=12, colour=INK),
)

GLASS = PanelStyle("#ffffff99", 18, border="#ffffffd9", shadow=SHADOW, blur=7)
PILL = PanelStyle("#ffffff99", 99, border="#ffffffd9", shadow=SHADOW, blur=7)
LIT_PILL = PanelStyle("#ffe08f", 99, border="#ffffff")
CARD = PanelStyle("#ffffffd4", 28, border="#ffffff", shadow="#7a5a8a4d", blur=20, drop=8)
TRACK = PanelStyle("#8d7fa32e", 99)
METER = PanelStyle(MINT, 99, (GOLD, CORAL), sideways=True)
ALARM = PanelStyle(CORAL, 99, shadow="#ff7468b0", blur=6, drop=0)
FILLS = {-1: PanelStyle("#6fd8ae", 99), 1: PanelStyle("#ff9fb5", 99)}
KNOB = PanelStyle("#ffffff", 99, border="#e6d9ee", border_width=2, shadow="#7a5a8a66", blur=5)
ACTION = ButtonStyle(
    PanelStyle(GOLD, 22, (PEACH,), border="#ffffffb3", shadow="#e8875a66", blur=7),
    BOLD.but(size=20, colour="#6b4348"),
)
SYSTEM = ButtonStyle(PILL, BODY)
PRAISE = ToastStyle(PanelStyle("#fff6d9", 99, border=GOLD), BOLD.but(colour="#a86d00"), 0.9, 26)

HINT_TEXT = "Dra sideveis eller hold A/D — trykk SLIPP for å droppe tidlig."
REASONS = {
    Ending.TOPPLED: "Tårnet vippet over 35°.",
    Ending.TOO_NARROW: "Tårnet ble for smalt tre ganger.",
    Ending.MISSED: "Du bommet tre ganger.",
}
MARGIN, GAP, COUNTER, CONTROLS_HEIGHT, WIDEST_CONTROLS = 12, 10, (96, 54), 54, 760
ALARM_ANGLE, HINT_SECONDS = 30, 10


def status(ui: Ui, run: Run, high_score: int, since_perfect: float) -> None:
    """Everything along the top."""
    room = _room(ui)
    score = FRect(room.topleft, COUNTER)
    high = score.move_to(topright=room.topright)
    _counter(ui, score, "SCORE", str(run.score), FIGURE, "midleft")
    _counter(ui, high, "HIGH", str(high_score), FIGURE.but(colour=DEEP_GOLD), "midright")
    system_buttons(ui, SYSTEM, (high.right - 18, high.bottom + 28))

    pill = FRect(0, 0, 164, 30).move_to(midtop=room.midtop)
    title = BOLD.but(size=22)
    if room.width >= 660:
        ui.text("Tårnvugge", title, midleft=(score.right + 14, score.centery))
    else:
        ui.text(
            "Tårnvugge",
            title,
            fit=high.left - score.right - 12,
            center=(room.centerx, score.centery),
        )
        pill.top = score.bottom + 8
    ui.panel(pill, PILL)
    with ui.faded(1 - since_perfect):
        ui.panel(pill, LIT_PILL)
    sway = math.floor(sway_target(run.combo, run.phase) + 0.5)
    ui.text(f"Fase {run.phase + 1} · sway {sway}°", BOLD.but(size=15), center=pill.center)
    _danger_meter(ui, FRect(pill.left + 10, pill.bottom + 7, pill.width - 20, 6), run)


def controls(ui: Ui, run: Run, steering: Steering, drop: Callable[[], None]) -> None:
    """Everything along the bottom."""
    room = _room(ui)
    with ui.faded(lerp(1, 0.55, clamp(run.seconds - HINT_SECONDS))):
        style = HINT.fitted(HINT_TEXT, room.width)
        hint = ui.text(HINT_TEXT, style, wrap=room.width, midbottom=(room.centerx, room.bottom + 4))
    row = FRect(0, 0, min(room.width, WIDEST_CONTROLS), CONTROLS_HEIGHT)
    row.midbottom = room.centerx, hint.top - 6
    slipp = FRect(0, 0, 104, row.height).move_to(topright=row.topright)
    if room.width > WIDEST_CONTROLS:
        slipp.right = room.right
        row.width = min(row.width, 2 * (slipp.left - GAP - room.centerx))
        row.centerx = room.centerx
    else:
        row.width -= slipp.width + GAP
    _pad(ui, row, steering)
    button(ui, slipp, ACTION, drop, "SLIPP", instant=True)

    combo = FRect((0, 0), COUNTER).move_to(bottomleft=(room.left, row.top - GAP))
    strikes = FRect(0, 0, slipp.width, combo.height).move_to(topright=(room.right, combo.top))
    _counter(ui, combo, "COMBO", f"x{run.combo}", FIGURE, "midleft")
    worry = CORAL if max(run.width_strikes, run.misses) >= 2 else INK
    marks = f"W{run.width_strikes} · M{run.misses}"
    _counter(ui, strikes, "STRIKES", marks, BOLD.but(size=19, colour=worry), "midright")


def closing_card(
    ui: Ui, run: Run, age: float, *, record: bool, restart: Callable[[], None]
) -> None:
    assert run.ending
    arrival = ease_out(age / 0.35)
    card = FRect(0, 0, min(ui.view.safe.width - 32, 330), 226)
    card.center = ui.view.safe.centerx, ui.view.safe.centery + 24 * (1 - arrival)
    ui.control(Control("card", card))
    with ui.faded(arrival):
        ui.panel(card, CARD)
        x, inner = card.centerx, card.width - 32
        ui.text("Tårnet falt", BOLD.but(size=34), center=(x, card.top + 38))
        ui.text(REASONS[run.ending], BODY, fit=inner, center=(x, card.top + 73))
        figures = (
            ("Ny rekord!" if record else "Poeng", str(run.score), DEEP_GOLD if record else INK),
            ("Beste combo", f"x{run.best_combo}", INK),
        )
        for side, (name, figure, colour) in zip((-1, 1), figures, strict=True):
            column = x + side * inner / 4.6
            ui.text(name, BODY.but(size=13), center=(column, card.top + 105))
            ui.text(
                figure, BOLD.but(size=26, colour=colour), fit=110, center=(column, card.top + 130)
            )
        again = FRect(0, 0, inner - 24, 50).move_to(midbottom=(x, card.bottom - 18))
        button(ui, again, ACTION, restart, "Spill igjen")


def _room(ui: Ui) -> FRect:
    return ui.view.safe.inflate(-2 * MARGIN, -2 * MARGIN)


def _counter(ui: Ui, rect: FRect, name: str, figure: str, style: TextStyle, anchor: str) -> None:
    ui.panel(rect, GLASS)
    x = rect.left + 13 if anchor == "midleft" else rect.right - 13
    ui.text(name, CAPTION, fit=None, wrap=None, **{anchor: (x, rect.top + 14)})
    ui.text(figure, style, fit=rect.width - 24, wrap=None, **{anchor: (x, rect.top + 36)})


def _danger_meter(ui: Ui, rect: FRect, run: Run) -> None:
    ui.panel(rect, TRACK)
    if abs(run.angle) > ALARM_ANGLE:
        with ui.faded(0.6 + 0.4 * math.sin(run.seconds * 16)):
            ui.panel(rect, ALARM)
    with ui.clipped(FRect(rect.topleft, (rect.width * abs(run.angle) / TOPPLE, rect.height))):
        ui.panel(rect, METER)


def _pad(ui: Ui, rect: FRect, steering: Steering) -> None:
    knob = FRect(0, 0, 42, 42)
    travel = max(rect.width - rect.height, 2) / 2
    ui.control(
        Control(
            "pad",
            rect,
            on_drag=lambda position: steering.hold((position[0] - rect.centerx) / travel),
            on_release=steering.release,
        )
    )
    ui.panel(rect, PILL)
    groove = FRect(0, 0, 2 * travel + 16, 12).move_to(center=rect.center)
    ui.panel(groove, TRACK)
    knob.center = rect.centerx + steering.value * travel, rect.centery
    reach = knob.centerx - rect.centerx
    with ui.clipped(FRect(rect.centerx + min(reach, 0), rect.top, abs(reach), rect.height)):
        ui.panel(groove, FILLS[1 if reach > 0 else -1])
    ui.panel(knob, KNOB)
