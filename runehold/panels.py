"""The two panels along the top: who the wizard is, and what he has to do."""

from functools import cache

import pygame
from pygame import FRect

from engine.ui import PanelStyle, Picture, Ui, steady
from runehold import style
from runehold.rules import Quest
from runehold.style import BODY, FIGURE, HEADING, SYMBOL
from runehold.wizard import FRONT, RESTING, Pose, cell

BARS = (style.HEALTH, 0.86), (style.MANA, 0.64), (style.EXPERIENCE, 0.38)
STATS = ("sword", 12), ("shield", 8), ("star", 19)
STORY = "As brasas do salão antigo ainda estão vivas."
GOALS = "Entre na cripta", "Derrote 3 guardiões", "Encontre a runa azul"
FACE = 5, 6, 16, 16  # within the sprite
RULE = PanelStyle("#8a663000", 0, ("#d8ac58", "#8a663000"), sideways=True)
PADDING, STAT_HEIGHT, STAT_GAP = 8, 36, 4


@steady
def character_panel(ui: Ui, area: FRect, zoom: float, coins: int) -> None:
    rect = FRect(area.topleft, (area.width, area.height - (STAT_HEIGHT + STAT_GAP) * zoom))
    inner = _titled(ui, rect, "RUNEHOLD", zoom)
    portrait = FRect(inner.topleft, (42 * zoom, 42 * zoom))
    ui.panel(portrait, style.INSET)
    ui.draw(style.PixelArt(_face(), portrait.width - 4), portrait.center)

    left, line = portrait.right + 6 * zoom, 14 * zoom
    name = FIGURE.zoomed(zoom)
    ui.text("ELDAR, MAGO", name, fit=inner.right - left, topleft=(left, inner.top - 1))
    ui.text("Lv. 4", BODY.zoomed(zoom, style.GOLD), topleft=(left, inner.top + line))
    health = BODY.zoomed(zoom, style.PARCHMENT)
    ui.text("VIDA 86 / 100", health, topleft=(left, inner.top + 2 * line))
    for row, (fill, share) in enumerate(BARS):
        bar = FRect(inner.left, portrait.bottom + (5 + 10.5 * row) * zoom, inner.width, 8 * zoom)
        ui.panel(bar, style.GROOVE)
        ui.panel(FRect(bar.x + 1, bar.y + 1, (bar.width - 2) * share, bar.height - 2), fill)

    pitch = (area.width + STAT_GAP * zoom) / 4
    for column, (icon, figure) in enumerate((*STATS, ("gem", coins))):
        box = FRect(0, 0, pitch - STAT_GAP * zoom, STAT_HEIGHT * zoom)
        box.bottomleft = area.left + column * pitch, area.bottom
        ui.panel(box, style.PANEL)
        ui.draw(_icon(icon, zoom), (box.centerx, box.top + 11.5 * zoom))
        ui.text(str(figure), name, center=(box.centerx, box.bottom - 9.5 * zoom))


def quest_panel(ui: Ui, rect: FRect, zoom: float, quest: Quest) -> None:
    _quest_panel(ui, rect, zoom, (True, not quest.living, quest.rune_found), quest.coins)


@steady
def _quest_panel(ui: Ui, rect: FRect, zoom: float, reached: tuple[bool, ...], coins: int) -> None:
    inner = _titled(ui, rect, "MISSÃO ATUAL", zoom)
    story = BODY.zoomed(zoom, style.PARCHMENT)
    top = ui.text(STORY, story, wrap=inner.width, topleft=(inner.left, inner.top - 1)).bottom
    purse = inner.bottom - 6 * zoom
    rule = purse - 12 * zoom
    for row, (goal, done) in enumerate(zip(GOALS, reached, strict=True)):
        y = top + (rule - top) * (row + 0.8) / (len(GOALS) + 0.6)
        box = SYMBOL.zoomed(zoom, style.GREEN if done else style.GOLD)
        ui.text("☑" if done else "☐", box, midleft=(inner.left, y - zoom))
        text = BODY.zoomed(zoom, style.GREEN if done else style.CREAM)
        ui.text(goal, text, midleft=(inner.left + 16 * zoom, y))

    ui.panel(FRect(inner.left, rule, inner.width, 1), RULE)
    ui.text("MOEDAS", HEADING.zoomed(0.86 * zoom), midleft=(inner.left, purse))
    figure = FIGURE.zoomed(1.16 * zoom, style.GOLD)
    amount = ui.text(str(coins), figure, midright=(inner.right, purse))
    ui.draw(_icon("gem", zoom), (amount.left - 4 * zoom, purse - zoom), align=1)


def _titled(ui: Ui, rect: FRect, title: str, zoom: float) -> FRect:
    """Draw a panel with a heading, and return the room left under it."""
    ui.panel(rect, style.PANEL)
    inner = rect.inflate(-2 * PADDING * zoom, -2 * PADDING * zoom)
    ui.text(title, HEADING.zoomed(zoom), center=(rect.centerx, rect.top + 14 * zoom))
    ui.panel(FRect(inner.left, rect.top + 25 * zoom, inner.width, 1), RULE)
    return FRect(inner.left, rect.top + 31 * zoom, inner.width, inner.height - 23 * zoom)


def _icon(name: str, zoom: float) -> Picture:
    return Picture(f"runehold/{name}.png", 15 * zoom, 15 * zoom)


@cache
def _face() -> pygame.Surface:
    return cell(Pose(FRONT, RESTING[0], mirrored=False)).subsurface(FACE)
