"""The glassy overlay: counters, the danger meter, the pad, SLIPP and the closing card."""

import math
from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from engine.base.motion import clamp, ease_out, lerp
from engine.base.view import View
from engine.ui import (
    ButtonStyle,
    Control,
    TextStyle,
    ToastStyle,
    Ui,
    button,
    steady,
    system_buttons,
)
from tarnvugge.places import Places, box, places_in
from tarnvugge.rules import TOPPLE, Ending, Run, sway_target
from tarnvugge.steering import Steering
from tarnvugge.style import (
    ACTION,
    ALARM,
    BODY,
    BOLD,
    CAPTION,
    CARD,
    CORAL,
    DEEP_GOLD,
    FIGURE,
    FILLS,
    GLASS,
    HINT_TEXT,
    INK,
    KNOB,
    LIT_PILL,
    METER,
    PILL,
    PRAISE,
    SYSTEM,
    TRACK,
)

REASONS = {
    Ending.TOPPLED: "Tårnet vippet over 35°.",
    Ending.TOO_NARROW: "Tårnet ble for smalt tre ganger.",
    Ending.MISSED: "Du bommet tre ganger.",
}
ALARM_ANGLE, HINT_SECONDS = 30, 10


def status(ui: Ui, run: Run, high_score: int, since_perfect: float) -> None:
    """Everything along the top."""
    places = places_in(ui.view)
    _headline(ui, places, run.score, high_score)
    ui.panel(places.pill, PILL)
    with ui.faded(1 - since_perfect):
        ui.panel(places.pill, LIT_PILL)
    sway = math.floor(sway_target(run.combo, run.phase) + 0.5)
    style = BOLD.but(size=15).zoomed(places.zoom)
    ui.text(f"Fase {run.phase + 1} · sway {sway}°", style, center=places.pill.center)
    _danger_meter(ui, places.meter, run)


def controls(ui: Ui, run: Run, steering: Steering, drop: Callable[[], None]) -> None:
    """Everything along the bottom."""
    places = places_in(ui.view)
    with ui.faded(lerp(1, 0.55, clamp(run.seconds - HINT_SECONDS))):
        _hint(ui, places)
    _pad(ui, places, steering, steering.value)
    _footer(ui, places, drop, run.combo, run.width_strikes, run.misses)


def closing_card(
    ui: Ui, run: Run, age: float, *, record: bool, restart: Callable[[], None]
) -> None:
    assert run.ending
    safe, zoom, arrival = ui.view.safe, places_in(ui.view).zoom, ease_out(age / 0.35)
    card = box(min(safe.width - 32, 330), 226, zoom).move_to(center=safe.center)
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
    return replace(PRAISE, text=PRAISE.text.zoomed(places_in(view).zoom))


def _action(zoom: float) -> ButtonStyle:
    return ButtonStyle(ACTION.panel, ACTION.text.zoomed(zoom))


@steady
def _headline(ui: Ui, places: Places, score: int, high_score: int) -> None:
    _counter(ui, places.score, "SCORE", str(score), FIGURE, "midleft")
    _counter(ui, places.high, "HIGH", str(high_score), FIGURE.but(colour=DEEP_GOLD), "midright")
    system_buttons(ui, SYSTEM, (places.high.right - 18, places.high.bottom + 28))
    title, style = places.title, BOLD.but(size=22).zoomed(places.zoom)
    if places.one_row:
        ui.text("Tårnvugge", style, fit=title.width, midleft=title.midleft)
    else:
        ui.text("Tårnvugge", style, fit=title.width, center=title.center)


@steady
def _hint(ui: Ui, places: Places) -> None:
    ui.text(HINT_TEXT, places.hint_style, wrap=places.hint.width, midbottom=places.hint.midbottom)


@steady
def _footer(
    ui: Ui, places: Places, drop: Callable[[], None], combo: int, narrow: int, misses: int
) -> None:
    button(ui, places.slipp, _action(places.zoom), drop, "SLIPP", instant=True)
    _counter(ui, places.combo, "COMBO", f"x{combo}", FIGURE, "midleft")
    style = BOLD.but(size=19, colour=CORAL if max(narrow, misses) >= 2 else INK)
    _counter(ui, places.strikes, "STRIKES", f"W{narrow} · M{misses}", style, "midright")


def _counter(ui: Ui, rect: FRect, name: str, figure: str, style: TextStyle, anchor: str) -> None:
    ui.panel(rect, GLASS)
    zoom = places_in(ui.view).zoom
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


@steady
def _pad(ui: Ui, places: Places, steering: Steering, value: float) -> None:
    rect, zoom = places.pad, places.zoom
    knob = box(42, 42, zoom)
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
    knob.center = rect.centerx + value * travel, rect.centery
    reach = knob.centerx - rect.centerx
    with ui.clipped(FRect(rect.centerx + min(reach, 0), rect.top, abs(reach), rect.height)):
        ui.panel(groove, FILLS[1 if reach > 0 else -1])
    ui.panel(knob, KNOB)
