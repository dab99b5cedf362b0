"""The glassy overlay: counters, the danger meter, the pad, SLIPP and the closing card."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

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
    steady,
    system_buttons,
)
from engine.view import View
from tarnvugge.rules import TOPPLE, Ending, Run, sway_target
from tarnvugge.steering import Steering

INK, SOFT_INK, SHADOW = "#5d5273", "#7d7190", "#7a5a8a2e"
GOLD, DEEP_GOLD, PEACH, MINT, CORAL = "#ffd36b", "#d9940f", "#ffab8a", "#7fdcb6", "#ff7468"
BOLD = TextStyle("tarnvugge/fredoka-600.ttf", 16, INK)
BODY = TextStyle("tarnvugge/fredoka-500.ttf", 16, SOFT_INK)
CAPTION, FIGURE = BOLD.but(size=11, colour=SOFT_INK), BOLD.but(size=24)
HINT = BODY.but(size=12, colour=INK)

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
ONE_ROW = 520  # from this width, the title and the pill fit side by side
ALARM_ANGLE, HINT_SECONDS = 30, 10
UNZOOMED, LARGEST_ZOOM = 720, 1.5  # on a screen whose shorter side is longer, everything grows


def status(ui: Ui, run: Run, high_score: int, since_perfect: float) -> None:
    """Everything along the top."""
    room, zoom = _room(ui), _zoom(ui.view)
    score = _box(*COUNTER, zoom).move_to(topleft=room.topleft)
    high = score.move_to(topright=room.topright)
    _counter(ui, score, "SCORE", str(run.score), FIGURE, "midleft")
    _counter(ui, high, "HIGH", str(high_score), FIGURE.but(colour=DEEP_GOLD), "midright")
    system_buttons(ui, SYSTEM, (high.right - 18, high.bottom + 28))

    pill = _box(164, 30, zoom).move_to(midtop=room.midtop)
    title = BOLD.but(size=22).zoomed(zoom)
    if room.width >= ONE_ROW * zoom:
        left = score.right + GAP * zoom
        ui.text("Tårnvugge", title, fit=pill.left - left - 6, midleft=(left, score.centery))
    else:
        between = high.left - score.right - 12
        ui.text("Tårnvugge", title, fit=between, center=(room.centerx, score.centery))
        pill.top = score.bottom + 8
    ui.panel(pill, PILL)
    with ui.faded(1 - since_perfect):
        ui.panel(pill, LIT_PILL)
    sway = math.floor(sway_target(run.combo, run.phase) + 0.5)
    ui.text(
        f"Fase {run.phase + 1} · sway {sway}°", BOLD.but(size=15).zoomed(zoom), center=pill.center
    )
    _danger_meter(ui, _box(144, 6, zoom).move_to(midtop=(pill.centerx, pill.bottom + 7)), run)


def controls(ui: Ui, run: Run, steering: Steering, drop: Callable[[], None]) -> None:
    """Everything along the bottom."""
    room, zoom = _room(ui), _zoom(ui.view)
    with ui.faded(lerp(1, 0.55, clamp(run.seconds - HINT_SECONDS))):
        style = HINT.zoomed(zoom).fitted(HINT_TEXT, room.width)
        width = style.width(HINT_TEXT)
        wrap = None if width <= room.width else 0.53 * width  # two lines break at the dash
        hint = ui.text(HINT_TEXT, style, wrap=wrap, midbottom=(room.centerx, room.bottom + 4))
    slipp = _box(104, CONTROLS_HEIGHT, zoom).move_to(bottomright=(room.right, hint.top - 6))
    pad = FRect(room.left, slipp.top, slipp.left - GAP - room.left, slipp.height)
    if room.width > WIDEST_CONTROLS * zoom:
        width = min(WIDEST_CONTROLS * zoom, 2 * (pad.right - room.centerx))
        pad = pad.move_to(width=width, centerx=room.centerx)
    _pad(ui, pad, steering)
    button(ui, slipp, _action(zoom), drop, "SLIPP", instant=True)

    combo = _box(*COUNTER, zoom).move_to(bottomleft=(room.left, pad.top - GAP * zoom))
    strikes = slipp.move_to(height=combo.height, top=combo.top)
    _counter(ui, combo, "COMBO", f"x{run.combo}", FIGURE, "midleft")
    worry = CORAL if max(run.width_strikes, run.misses) >= 2 else INK
    marks = f"W{run.width_strikes} · M{run.misses}"
    _counter(ui, strikes, "STRIKES", marks, BOLD.but(size=19, colour=worry), "midright")


def closing_card(
    ui: Ui, run: Run, age: float, *, record: bool, restart: Callable[[], None]
) -> None:
    assert run.ending
    safe, zoom, arrival = ui.view.safe, _zoom(ui.view), ease_out(age / 0.35)
    card = _box(min(safe.width - 32, 330), 226, zoom).move_to(center=safe.center)
    card.top = max(card.top, safe.top + 60) + 24 * (1 - arrival)  # under the danger meter
    ui.control(Control("card", card))
    inner = card.width - 32 * zoom

    def line(text: str, style: TextStyle, down: float, side: int = 0) -> None:
        centre = card.centerx + side * inner / 4.6, card.top + down * zoom
        ui.text(text, style.zoomed(zoom), fit=110 * zoom if side else inner, center=centre)

    with ui.faded(arrival):
        ui.panel(card, CARD)
        line("Tårnet falt", BOLD.but(size=34), 38)
        line(REASONS[run.ending], BODY, 73)
        for side, name, figure, colour in (
            (-1, "Ny rekord!" if record else "Poeng", str(run.score), DEEP_GOLD if record else INK),
            (1, "Beste combo", f"x{run.best_combo}", INK),
        ):
            line(name, BODY.but(size=13), 105, side)
            line(figure, BOLD.but(size=26, colour=colour), 130, side)
        again = card.move_to(size=(inner - 24 * zoom, 50 * zoom))
        again.midbottom = card.centerx, card.bottom - 18 * zoom
        button(ui, again, _action(zoom), restart, "Spill igjen")


def praise_style(view: View) -> ToastStyle:
    return replace(PRAISE, text=PRAISE.text.zoomed(_zoom(view)))


def _zoom(view: View) -> float:
    return clamp(min(view.size) / UNZOOMED, 1, LARGEST_ZOOM)


def _room(ui: Ui) -> FRect:
    margins = 2 * round(MARGIN * _zoom(ui.view))
    return ui.view.safe.inflate(-margins, -margins)


def _box(width: float, height: float, zoom: float) -> FRect:
    return FRect(0, 0, round(width * zoom), round(height * zoom))


@lru_cache(maxsize=64)
def _action(zoom: float) -> ButtonStyle:
    return ButtonStyle(ACTION.panel, ACTION.text.zoomed(zoom))


@steady
def _counter(ui: Ui, rect: FRect, name: str, figure: str, style: TextStyle, anchor: str) -> None:
    ui.panel(rect, GLASS)
    zoom = _zoom(ui.view)
    x = rect.left + 13 * zoom if anchor == "midleft" else rect.right - 13 * zoom
    for text, ink, down in (name, CAPTION, 14), (figure, style, 36):
        place = {anchor: (x, rect.top + down * zoom)}
        ui.text(text, ink.zoomed(zoom), fit=rect.width - 24 * zoom, wrap=None, **place)


def _danger_meter(ui: Ui, rect: FRect, run: Run) -> None:
    ui.panel(rect, TRACK)
    if abs(run.angle) > ALARM_ANGLE:
        with ui.faded(0.6 + 0.4 * math.sin(run.seconds * 16)):
            ui.panel(rect, ALARM)
    with ui.clipped(FRect(rect.topleft, (rect.width * abs(run.angle) / TOPPLE, rect.height))):
        ui.panel(rect, METER)


def _pad(ui: Ui, rect: FRect, steering: Steering) -> None:
    zoom = _zoom(ui.view)
    knob = _box(42, 42, zoom)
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
    groove = FRect(0, 0, 2 * travel + 16, round(12 * zoom)).move_to(center=rect.center)
    ui.panel(groove, TRACK)
    knob.center = rect.centerx + steering.value * travel, rect.centery
    reach = knob.centerx - rect.centerx
    with ui.clipped(FRect(rect.centerx + min(reach, 0), rect.top, abs(reach), rect.height)):
        ui.panel(groove, FILLS[1 if reach > 0 else -1])
    ui.panel(knob, KNOB)
