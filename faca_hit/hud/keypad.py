"""The amount field, and the keys that fill it where no keyboard opens."""

from dataclasses import replace

from pygame import FRect

from engine.ui import ButtonStyle, PanelStyle, Ui, button, grid
from faca_hit.hud.sheet import HEADER, PADDING, Desk, Sheet
from faca_hit.hud.style import CYAN, GOLD, GOLDEN, HEAVY, PLAIN, WELL, WHITE, icon
from faca_hit.slip import Slip

KEY_HEIGHT, GAP, FIELD = 54, 8, 56
ERASE, ACCEPT = "erase", "OK"
UPRIGHT = (*"123456789", ERASE, "0", ACCEPT)
SIDEWAYS = (*"12345", ERASE, *"67890", ACCEPT)
DIGIT = ButtonStyle(PLAIN.panel, HEAVY.but(size=22))
EDITED = replace(WELL, border=CYAN, border_width=1.5)
CARET = PanelStyle(CYAN, 1)
GHOST = "#4d6b5b"  # the amount that stands if nothing is typed


def amount_field(ui: Ui, rect: FRect, slip: Slip) -> None:
    editing = slip.draft is not None
    ui.panel(rect, EDITED if editing else WELL)
    style = HEAVY.but(size=round(rect.height * 0.46), colour=GHOST if slip.draft == "" else GOLD)
    text = ui.text(slip.draft or str(slip.bet), style, fit=rect.width - 14, center=rect.center)
    if editing:
        ui.panel(FRect(text.right + 2, text.top + 2, 2, text.height - 4), CARET)
    elif rect.width > 92:
        ui.draw(icon("edit", 12, GHOST), (rect.right - 14, rect.centery))


def draw(desk: Desk) -> None:
    ui, slip = desk.ui, desk.table.slip

    def accept() -> None:
        slip.accept_draft()
        desk.open(None)

    upright = desk.room.height >= HEADER + FIELD + 4 * (KEY_HEIGHT + GAP) + PADDING
    keys, across, down = (UPRIGHT, 3, 4) if upright else (SIDEWAYS, 6, 2)
    width, height = desk.inner_width(300 if upright else 460), FIELD + down * (KEY_HEIGHT + GAP)
    with desk.sheet(Sheet.KEYPAD, width, height, "Valor da aposta") as content:
        amount_field(ui, FRect(content.topleft, (width, FIELD)), slip)
        pad = FRect(content.left, content.top + FIELD + GAP, width, height - FIELD - GAP)
        for key, cell in zip(keys, grid(pad, across, down, GAP), strict=True):
            if key == ERASE:
                eraser = icon(ERASE, 26, WHITE)
                button(ui, cell, DIGIT, desk.ticking(slip.erase), icon=eraser, key=ERASE)
            elif key == ACCEPT:
                style = ButtonStyle(GOLDEN.panel, GOLDEN.text.but(size=20))
                button(ui, cell, style, accept, ACCEPT, key="accept")
            else:
                button(ui, cell, DIGIT, desk.ticking(slip.type, key), key)
