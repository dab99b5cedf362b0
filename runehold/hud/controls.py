"""The four action buttons, and the line of help under them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from engine import N_, Ui, _, button, keycap, steady
from runehold.hud import style
from runehold.hud.layout import Layout, Point
from runehold.hud.style import BODY, SYMBOL

AFTERGLOW_SECONDS = 0.35
INVITATION_RATE = 5  # radians a second
INVITATION_MARGIN = 5  # pixels round the button
KEYCAP_SIZE = 18  # pixels


class Action(NamedTuple):
    """One of the buttons, with what it says and plays when it is used."""

    key: str  # on the keyboard
    symbol: str
    caption: str
    colour: str
    sound: str
    toast: str = ""


POTION = Action("1", "✚", N_("POTION"), "#ff7a6a", "potion", N_("POTION USED"))
MAGIC = Action("2", "✦", N_("MAGIC"), "#ffb640", "cast", N_("FIREBALL!"))
DASH = Action("3", "➤", N_("DASH"), "#9cc8ff", "dash", N_("DASH!"))
MAP = Action("4", "⌖", N_("MAP"), style.CREAM, "map")
ACTIONS = POTION, MAGIC, DASH, MAP


@steady
def action_buttons(
    ui: Ui, layout: Layout, performers: Sequence[Callable[[], None]], magic_ready: bool
) -> None:
    """Draw the buttons, which call `performers`. MAGIC is lit while it would hit something."""
    for action, rect, perform in zip(ACTIONS, layout.actions, performers, strict=True):
        ready = magic_ready and action is MAGIC
        look = style.READY_ACTION if ready else style.ACTION
        face = button(ui, rect, look, perform, key=action.caption, instant=True)
        symbol = SYMBOL.but(size=round(rect.height * (0.46 if ready or action is MAP else 0.38)))
        symbol = symbol.but(colour="#fff4c8" if ready else action.colour)
        ui.text(action.symbol, symbol, center=(face.centerx, face.top + 0.38 * face.height))
        caption_at = face.centerx, face.top + 0.8 * face.height
        ui.text(_(action.caption), BODY, fit=face.width - 6, center=caption_at)
        if not ui.view.touch:
            corner = face.left + 7, face.top + 3
            keycap(ui, action.key, corner, KEYCAP_SIZE, style.KEYCAP)
    if layout.hint:
        _hint(ui, layout.hint)


def afterglow(ui: Ui, rect: FRect, age: float) -> None:
    """Light a button that was used `age` seconds ago, whether by a finger or by its key."""
    if age < AFTERGLOW_SECONDS:
        with ui.faded(1 - age / AFTERGLOW_SECONDS):
            ui.panel(rect, style.USED_ACTION)


def invitation(ui: Ui, rect: FRect) -> None:
    """Draw a pulsing outline round a button that the player has yet to try."""
    with ui.faded(1 if ui.view.calm else 0.5 + 0.5 * math.cos(INVITATION_RATE * ui.time)):
        ui.panel(rect.inflate(2 * INVITATION_MARGIN, 2 * INVITATION_MARGIN), style.INVITATION)


def _hint(ui: Ui, foot: Point) -> None:
    text = _("WASD / joystick to move • click MAGIC to attack")
    text_style = BODY.but(colour=style.PARCHMENT)
    pill = FRect(0, 0, text_style.width(text) + 24, text_style.line_height + 4)
    pill.midbottom = foot
    ui.panel(pill, style.HINT)
    ui.text(text, text_style, center=pill.center)
