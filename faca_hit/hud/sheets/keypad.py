"""The amount field, and the keys that fill it where there is no keyboard."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from engine import ButtonStyle, PanelStyle, Ui, _, button, clamp, grid, steady
from faca_hit.hud import style
from faca_hit.hud.actions import Sheet
from faca_hit.hud.sheets.frame import Frame
from faca_hit.rules.bet_form import BetForm

SHORTEST_ROW = 42  # pixels, of the keys and of the field
TALLEST_ROW = 54  # pixels
GAP = 6  # pixels
ERASE = "erase"
ACCEPT = "accept"
UPRIGHT_KEYS = [[*"123"], [*"456"], [*"789"], [ERASE, "0", ACCEPT]]
SIDEWAYS_KEYS = [[*"12345", ERASE], [*"67890", ACCEPT]]

DIGIT = ButtonStyle(style.PLAIN.panel, style.HEAVY.but(size=22))
OK = ButtonStyle(style.GOLDEN.panel, style.GOLDEN.text.but(size=20))
EDITED = replace(style.WELL, border=style.CYAN, border_width=1.5)
CARET = PanelStyle(style.CYAN, 1)
PLACEHOLDER = "#6f9180"  # the amount that stands if nothing is typed


def draw_amount_field(ui: Ui, rect: FRect, form: BetForm) -> None:
    """Draw the bet, or what has been typed of a new one."""
    editing = form.draft is not None
    ui.panel(rect, EDITED if editing else style.WELL)
    colour = PLACEHOLDER if form.draft == "" else style.GOLD
    ink = style.HEAVY.but(size=round(rect.height * 0.46), colour=colour)
    text = ui.text(form.draft or str(form.bet), ink, fit=rect.width - 14, center=rect.center)
    if editing:
        ui.panel(FRect(text.right + 2, text.top + 2, 2, text.height - 4), CARET)
    elif rect.width > 92:
        ui.draw(style.icon("edit", 12, PLACEHOLDER), (rect.right - 14, rect.centery))


@steady
def draw(ui: Ui, frame: Frame, form: BetForm) -> None:
    """Draw the keypad: four rows of keys, or two where the screen is low and wide."""
    actions = frame.actions
    sideways = frame.layout.wide and frame.layout.short
    keys = SIDEWAYS_KEYS if sideways else UPRIGHT_KEYS
    free = frame.room.height - frame.header - frame.padding
    pitch = int(clamp((free + GAP) / (len(keys) + 1), SHORTEST_ROW + GAP, TALLEST_ROW + GAP))
    width = frame.inner_width(460 if sideways else 300)
    height = pitch * (len(keys) + 1) - GAP
    with frame.panel(ui, Sheet.KEYPAD, width, height, _("Bet amount")) as content:
        draw_amount_field(ui, FRect(content.topleft, (width, pitch - GAP)), form)
        pad = FRect(content.left, content.top + pitch, width, height - pitch)
        cells = grid(pad, len(keys[0]), len(keys), GAP)
        for key, cell in zip((key for row in keys for key in row), cells, strict=True):
            if key == ERASE:
                eraser = style.icon("erase", 26, style.WHITE)
                button(ui, cell, DIGIT, actions.ticking(form.erase), icon=eraser, key=key)
            elif key == ACCEPT:
                button(ui, cell, OK, partial(actions.open_modal, None), _("OK"), key=key)
            else:
                button(ui, cell, DIGIT, actions.ticking(form.type, key), key)
