"""The end of every round: the hidden stage, and how near to it the player came."""

from dataclasses import replace

from pygame import FRect

from engine import Control, PanelStyle, Ui, clamp, steady
from faca_hit.hud import style, wording
from faca_hit.rules.wallet import Round

SECONDS = 0.6  # to turn over every stage that was not reached
WIDEST_TILE = 20  # pixels
REACHED_HEIGHT = 10  # pixels
UNTRIED_HEIGHT = 4  # pixels
CROSS = 16  # pixels

PANEL = replace(style.BADGE, radius=18, border="#00f0ff99", border_width=1.5)
REACHED = PanelStyle(style.GOLD, 2)
UNTRIED = PanelStyle("#00c4d1", 2)
BUST = PanelStyle("#d9202e", 5)


def draw(ui: Ui, rect: FRect, round_: Round, age: float) -> None:
    """Draw a tile for each stage: tall if it was reached, low if it was safe, then a cross.

    They turn over one by one, `age` seconds after the round ended.
    """
    progress = 1 if ui.view.calm else clamp(age / SECONDS)
    _draw(ui, rect, round_, round_.stage + round((round_.hidden_stage - round_.stage) * progress))


@steady
def _draw(ui: Ui, rect: FRect, round_: Round, shown: int) -> None:
    ui.panel(rect, PANEL)
    ui.control(Control("plate", rect))
    heading = style.HEAVY.but(size=round(rect.height * 0.3))
    middle = rect.centerx, rect.top + rect.height * 0.31
    ui.text(wording.hidden_stage(round_), heading, fit=rect.width - 20, center=middle)

    safe_stages = round_.hidden_stage - 1
    pitch = min((rect.width - 28 - CROSS) / max(safe_stages, 1), WIDEST_TILE)
    left = rect.centerx - (safe_stages * pitch + CROSS) / 2
    y = rect.top + rect.height * 0.72
    for index in range(min(shown, safe_stages)):
        reached = index < round_.stage
        tile = FRect(0, 0, pitch * 0.75, REACHED_HEIGHT if reached else UNTRIED_HEIGHT)
        ui.panel(tile.move_to(midleft=(left + index * pitch, y)), REACHED if reached else UNTRIED)
    if shown > safe_stages:
        cross = FRect(0, 0, CROSS, CROSS).move_to(midleft=(left + safe_stages * pitch, y))
        ui.panel(cross, BUST)
        ui.draw(style.icon("close", CROSS - 4, style.WHITE), cross.center)
