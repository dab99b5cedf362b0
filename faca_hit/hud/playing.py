"""The figures round the log during a round, and SACAR."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from engine.ui import Control, PanelStyle, Ui, button, steady
from faca_hit import odds
from faca_hit.hud.places import Places
from faca_hit.hud.style import (
    BADGE,
    BODY,
    CAPTION,
    CYAN,
    GOLD,
    GRAND,
    HEAVY,
    RED,
    SAGE,
    SMALL,
    icon,
    times,
)
from faca_hit.table import Table
from faca_hit.wallet import Round

BADGE_HEIGHT, BULLET_ROOM, GLEAM_SECONDS = 40, 12, 0.4
SCOREBOARD = replace(BADGE, radius=20, border="#00f0ff99", border_width=1.5)
GLEAM = replace(SCOREBOARD, fill="#ffd70026", border=GOLD, border_width=2.5)
AIM_LINE = PanelStyle("#00f0ffb0", 0, ("#00f0ff50", "#00f0ff50", "#00f0ffb0"))
PILL = replace(BADGE, radius=99)
SPENT = "#2f7f80"  # a next multiplier that adds nothing


def draw(ui: Ui, places: Places, table: Table, round_: Round) -> None:
    gleam = max(1 - table.stage.since_hit / GLEAM_SECONDS, 0)
    _multiplier(ui, places.multiplier, round_, gleam)
    _badges(ui, places.room, round_)
    if table.open_round:
        _cash_out(ui, places.cash_out, round_.payout, table.cash_out)
        _advice(ui, places, round_, full=table.log.is_full())


@steady
def _badges(ui: Ui, room: FRect, round_: Round) -> None:
    stage = FRect(room.topleft, (112, BADGE_HEIGHT))
    _plate(ui, stage, BADGE)
    ui.text(f"ESTÁGIO {round_.stage}", HEAVY.but(size=14), center=stage.center)
    _next_three(ui, room, round_)
    mode = FRect(0, 0, 72, 24).move_to(bottomright=room.bottomright)
    _plate(ui, mode, PILL)
    ui.text(round_.mode, CAPTION, center=mode.center)


@steady
def _cash_out(ui: Ui, rect: FRect, payout: int, cash_out: Callable[[], None]) -> None:
    bag = icon("money", 28, "#c49a6c")
    button(ui, rect, GRAND, cash_out, f"SACAR {payout} coins", icon=bag, key="cash out")


def _plate(ui: Ui, rect: FRect, style: PanelStyle) -> None:
    """A panel that a tap does not throw through."""
    ui.panel(rect, style)
    ui.control(Control("plate", rect))


@steady
def _multiplier(ui: Ui, rect: FRect, round_: Round, gleam: float) -> None:
    _plate(ui, rect, SCOREBOARD)
    if round_.payout and not ui.view.calm:
        with ui.faded(gleam):
            ui.panel(rect, GLEAM)
    figure = HEAVY.but(size=round(rect.height * 0.55), colour=GOLD if round_.payout else RED)
    middle = rect.centerx, rect.top + rect.height * 0.39
    ui.text(times(round_.multiplier), figure, fit=rect.width - 20, center=middle)
    caption = CAPTION.but(size=max(round(rect.height / 8), CAPTION.size))
    ui.text("MULTIPLICADOR", caption, center=(rect.centerx, rect.top + rect.height * 0.83))


def _next_three(ui: Ui, room: FRect, round_: Round) -> None:
    values = [odds.multiplier(round_.stage + ahead, round_.knives) for ahead in range(4)]
    style = BODY.but(size=12, colour=CYAN)
    width = sum(style.width(times(value)) for value in values[1:]) + 2 * BULLET_ROOM
    rect = FRect(0, 0, round(width) + 22, BADGE_HEIGHT).move_to(topright=room.topright)
    _plate(ui, rect, BADGE)
    ui.text("PRÓXIMOS", CAPTION.but(colour=SAGE), center=(rect.centerx, rect.top + 12))
    x, y = rect.centerx - width / 2, rect.top + 28
    for ahead in (1, 2, 3):
        if ahead > 1:
            ui.text("•", SMALL, center=(x - BULLET_ROOM / 2, y))
        ink = style if values[ahead] > values[ahead - 1] else style.but(colour=SPENT)
        x = ui.text(times(values[ahead]), ink, midleft=(x, y)).right + BULLET_ROOM


@steady
def _advice(ui: Ui, places: Places, round_: Round, *, full: bool) -> None:
    style = HEAVY.but(size=13, colour=GOLD)
    if round_.stage >= odds.top_stage(round_.knives):
        text = "Prêmio máximo: saque agora!"
    elif full:
        text = "Sem espaço livre: saque agora!"
    elif round_.stage == 0:
        text = "Toque para lançar a faca" if ui.view.touch else "Clique ou Espaço para lançar"
        style = BODY.but(size=13, colour=SAGE)
    else:
        return
    room = places.room
    width = places.cash_out.left - room.left - 12 if places.wide else room.width - 80
    ui.text(text, style, wrap=width, bottomleft=(room.left + 4, room.bottom - 4))
