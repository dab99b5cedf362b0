"""The panel on which a bet is made: one column, or two where the screen is low and wide."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from engine.base.motion import clamp
from engine.ui import Control, PanelStyle, SliderStyle, button, columns, slider
from faca_hit import odds
from faca_hit.hud.keypad import amount_field
from faca_hit.hud.sheet import PADDING, Desk, Sheet
from faca_hit.hud.style import (
    AMBER,
    BODY,
    CAPTION,
    CHOSEN,
    CYAN,
    GOLD,
    GOLDEN,
    GRAND,
    GREEN,
    HEAVY,
    PLAIN,
    RED,
    SMALL,
    WHITE,
    icon,
    times,
)
from faca_hit.wallet import Mode

SHORTCUTS = (10, 25, 50, 100, 250)
MODES = {Mode.DEMO: "DEMO (lento)", Mode.NORMAL: "NORMAL (rápido)"}
KNIVES = range(odds.MIN_KNIVES, odds.MAX_KNIVES + 1)
NOTE = "RTP 96-97% • Validação por server seed"
ROW, GAP, COLUMN, COLUMN_GAP, SPACING = 44, 6, 380, 20, (5, 22)
RISK = SliderStyle(
    PanelStyle("#24493a", 99),
    PanelStyle(GREEN, 99, (GOLD, RED), sideways=True),
    PanelStyle(WHITE, 99, border=CYAN, border_width=3, shadow="#00f0ff66", blur=6, drop=0),
)

Section = tuple[Callable[[Desk, FRect], None], float]  # how to draw it, and its height


def draw(desk: Desk, confirm: Callable[[], None]) -> None:
    heading, amount, risk = (_heading, 48), (_amount, 2 * ROW + GAP + 20), (_risk, 82)
    modes, note = (_modes, ROW), (_note, 32)
    go = partial(_confirm, confirm=confirm), 54
    stacks: list[Sequence[Section]] = [(heading, amount, risk, modes, go, note)]
    room = desk.room.inflate(-2 * PADDING, -2 * PADDING)
    if room.height < _height(stacks[0], SPACING[0]) and room.width > 1.3 * COLUMN:
        stacks = [(heading, amount, note), (risk, modes, go)]
    spacing = clamp((room.height - _height(stacks[0], 0)) / (len(stacks[0]) - 1), *SPACING)
    width, height = desk.inner_width(COLUMN * len(stacks)), _height(stacks[0], spacing)
    with desk.sheet(Sheet.BETTING, width, height) as content:
        places = columns(content, [1] * len(stacks), COLUMN_GAP)
        for stack, column in zip(stacks, places, strict=True):
            top, between = column.top, (height - _height(stack, 0)) / (len(stack) - 1)
            for section, tall in stack:
                section(desk, FRect(column.left, top, column.width, tall))
                top += tall + between


def _height(stack: Sequence[Section], spacing: float) -> float:
    return sum(height for _, height in stack) + spacing * (len(stack) - 1)


def _heading(desk: Desk, rect: FRect) -> None:
    desk.ui.text("Faça sua aposta", HEAVY.but(size=25, colour=GOLD), midtop=rect.midtop)
    desk.ui.text("Arrisque. Multiplique. Saque.", BODY.but(size=13), midbottom=rect.midbottom)


def _amount(desk: Desk, rect: FRect) -> None:
    ui, slip = desk.ui, desk.table.slip
    row = FRect(rect.topleft, (rect.width, ROW))
    for amount, cell in zip(SHORTCUTS, columns(row, [1] * len(SHORTCUTS), GAP), strict=True):
        style = CHOSEN if amount == slip.bet else PLAIN
        button(ui, cell, style, desk.ticking(slip.set_bet, amount), str(amount))

    row.top += ROW + GAP
    field, ok, half, double, most = columns(row, (2, 1, 1, 1, 1.1), GAP)
    edit = partial(desk.open, Sheet.KEYPAD) if ui.view.touch else desk.ticking(slip.edit)
    ui.control(Control("amount", field, on_tap=edit))
    amount_field(ui, field, slip)
    button(ui, ok, GOLDEN, desk.ticking(slip.accept_draft), "OK")
    button(ui, half, PLAIN, desk.ticking(slip.scale_bet, 0.5), "½")
    button(ui, double, PLAIN, desk.ticking(slip.scale_bet, 2), "2x")
    button(ui, most, PLAIN, desk.ticking(slip.set_bet, slip.most), "MAX")

    warning = slip.remark if slip.affordable else "Saldo insuficiente: use + Depósito."
    limits = f"De {odds.MIN_BET} a {slip.most} coins fictícias, sem valor real"
    ink = SMALL.but(size=12, colour=AMBER) if warning else SMALL
    ui.text(warning or limits, ink, fit=rect.width, midbottom=rect.midbottom)


def _risk(desk: Desk, rect: FRect) -> None:
    ui, slip = desk.ui, desk.table.slip

    def choose(knives: int) -> None:
        if knives != slip.knives:
            slip.knives = knives
            desk.tick()

    ui.text("FACAS INICIAIS (MINAS)", CAPTION.but(size=12), midleft=(rect.left, rect.top + 10))
    ui.text(str(slip.knives), HEAVY.but(size=18, colour=GOLD), midright=(rect.right, rect.top + 10))
    track = FRect(rect.left, rect.top + 17, rect.width, 34)
    slider(ui, track, RISK, slip.knives, KNIVES, choose, key="knives")
    ui.text("Baixo risco", SMALL, topleft=track.bottomleft)
    ui.text("Alto risco + multiplicador", SMALL, topright=track.bottomright)
    pays, risk = odds.multiplier(1, slip.knives), odds.first_throw_risk(slip.bet, slip.knives)
    chances = f"1ª faca: paga {times(pays)} • {risk:.0%} de chance de bust"
    ui.text(chances, BODY.but(size=12), fit=rect.width, midbottom=(rect.centerx, rect.bottom + 1))


def _modes(desk: Desk, rect: FRect) -> None:
    slip = desk.table.slip
    for (mode, label), cell in zip(MODES.items(), columns(rect, (1, 1), GAP), strict=True):
        style = CHOSEN if mode is slip.mode else PLAIN
        button(desk.ui, cell, style, desk.ticking(slip.set_mode, mode), label)


def _confirm(desk: Desk, rect: FRect, confirm: Callable[[], None]) -> None:
    action = confirm if desk.table.slip.affordable else None
    button(desk.ui, rect, GRAND, action, "CONFIRMAR APOSTA", icon=icon("target", 24))


def _note(desk: Desk, rect: FRect) -> None:
    ui = desk.ui
    ui.control(Control("note", rect, on_tap=partial(desk.open, Sheet.FAIRNESS)))
    note = ui.text(NOTE, SMALL.but(colour=CYAN), midtop=(rect.centerx - 9, rect.top + 2))
    ui.draw(icon("info", 14, CYAN), (note.right + 11, note.centery))
    commit = f"Commit: {desk.table.next_commit[:20]}…"
    ui.text(commit, SMALL, midbottom=rect.midbottom)
