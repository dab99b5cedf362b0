"""The two panels along the top: who the wizard is, and what he has to do."""

from pygame import FRect

from engine import N_, Ui, _, steady
from runehold.hud import style
from runehold.hud.art import Portrait
from runehold.hud.layout import Layout, Point
from runehold.hud.style import BODY, FIGURE, HEADING, SYMBOL
from runehold.rules import GUARDIANS

BARS = (style.HEALTH, 0.86), (style.MANA, 0.64), (style.EXPERIENCE, 0.38)  # and how full each is
STATS = ("sword", 12), ("shield", 8), ("star", 19)
GOALS = N_("Enter the crypt"), N_("Defeat 3 guardians"), N_("Find the blue rune")
GUARDIANS_GOAL = 1  # indexes into GOALS
RUNE_GOAL = 2

# In logical pixels, before the zoom.
PADDING = 7
PORTRAIT = 40
LINE_PITCH = 13.5
BAR_HEIGHT = 8
BAR_PITCH = 11
STAT_HEIGHT = 36
STAT_GAP = 4
ICON = 15
GOALS_TOP = 66  # from the top of the quest's panel
GOAL_HEIGHT = 19
PURSE_HEIGHT = 21
PURSE_FIGURE = 32  # the width kept for the number of coins, so that the gem stays still


@steady
def panels(ui: Ui, layout: Layout, coins: int, defeated: int, rune_found: bool) -> None:
    """Draw both panels."""
    _character(ui, layout.character, layout.zoom)
    _stats(ui, layout.character, layout.zoom, coins)
    _quest(ui, layout, defeated, rune_found)
    _purse(ui, layout, coins)


def goal_rect(layout: Layout, index: int) -> FRect:
    """Return the row of the checklist that shows this goal."""
    panel, zoom = layout.quest, layout.zoom
    top = panel.top + (GOALS_TOP + index * GOAL_HEIGHT) * zoom
    return FRect(panel.left + 3, top, panel.width - 6, GOAL_HEIGHT * zoom)


def purse_rect(layout: Layout) -> FRect:
    """Return the row that shows the coins."""
    panel, height = layout.quest, PURSE_HEIGHT * layout.zoom
    return FRect(panel.left + 3, panel.bottom - height - 3, panel.width - 6, height)


def gem_centre(layout: Layout) -> Point:
    """Return where the purse's gem is, for other gems to fly to."""
    from_right = (PADDING + PURSE_FIGURE + ICON / 2) * layout.zoom
    return layout.quest.right - from_right, purse_rect(layout).centery


def _character(ui: Ui, area: FRect, zoom: float) -> None:
    rect = FRect(area.topleft, (area.width, area.height - (STAT_HEIGHT + STAT_GAP) * zoom))
    inner = _titled(ui, rect, "RUNEHOLD", zoom)
    portrait = FRect(inner.topleft, (PORTRAIT * zoom, PORTRAIT * zoom))
    ui.panel(portrait, style.INSET)
    ui.draw(Portrait(portrait.width - 4), portrait.center)

    left = portrait.right + 5 * zoom
    lines = (
        (_("ELDAR, MAGE"), FIGURE.zoomed(zoom)),
        (_("Lv. 4"), BODY.zoomed(zoom, style.GOLD)),
        (_("HP 86 / 100"), BODY.zoomed(zoom, style.PARCHMENT)),
    )
    for row, (text, text_style) in enumerate(lines):
        y = inner.top + (row + 0.45) * LINE_PITCH * zoom
        ui.text(text, text_style, fit=inner.right - left, midleft=(left, y))
    for row, (fill, share) in enumerate(BARS):
        top = portrait.bottom + (6 + BAR_PITCH * row) * zoom
        bar = FRect(inner.left, top, inner.width, BAR_HEIGHT * zoom)
        ui.panel(bar, style.GROOVE)
        ui.panel(FRect(bar.x + 1, bar.y + 1, (bar.width - 2) * share, bar.height - 2), fill)


def _stats(ui: Ui, area: FRect, zoom: float, coins: int) -> None:
    pitch = (area.width + STAT_GAP * zoom) / 4
    for column, (name, figure) in enumerate((*STATS, ("gem", coins))):
        box = FRect(0, 0, pitch - STAT_GAP * zoom, STAT_HEIGHT * zoom)
        box.bottomleft = area.left + column * pitch, area.bottom
        ui.panel(box, style.PANEL)
        ui.draw(style.icon(name, ICON * zoom), (box.centerx, box.top + 11.5 * zoom))
        ui.text(str(figure), FIGURE.zoomed(zoom), center=(box.centerx, box.bottom - 9.5 * zoom))


def _quest(ui: Ui, layout: Layout, defeated: int, rune_found: bool) -> None:
    zoom = layout.zoom
    inner = _titled(ui, layout.quest, _("CURRENT QUEST"), zoom)
    story = _("The embers of the old hall are still burning.")
    ui.text(story, BODY.zoomed(zoom, style.PARCHMENT), wrap=inner.width, topleft=inner.topleft)
    reached = True, defeated == len(GUARDIANS), rune_found
    for index, (goal, done) in enumerate(zip(GOALS, reached, strict=True)):
        y = goal_rect(layout, index).centery
        box = SYMBOL.zoomed(zoom, style.GREEN if done else style.GOLD)
        ui.text("☑" if done else "☐", box, midleft=(inner.left, y - zoom))
        text = BODY.zoomed(zoom, style.GREEN if done else style.CREAM)
        ui.text(_(goal), text, midleft=(inner.left + 14 * zoom, y))
        if index == GUARDIANS_GOAL:
            progress = BODY.zoomed(zoom, style.GREEN if done else style.GOLD)
            ui.text(f"{defeated}/{len(GUARDIANS)}", progress, midright=(inner.right, y))


def _purse(ui: Ui, layout: Layout, coins: int) -> None:
    zoom, row = layout.zoom, purse_rect(layout)
    inner = layout.quest.inflate(-2 * PADDING * zoom, 0)
    ui.panel(FRect(inner.left, row.top - 3 * zoom, inner.width, 1), style.RULE)
    ui.text(_("COINS"), HEADING.but(size=12).zoomed(zoom), midleft=(inner.left, row.centery))
    figure = FIGURE.but(size=14).zoomed(zoom, style.GOLD)
    ui.text(str(coins), figure, midright=(inner.right, row.centery))
    ui.draw(style.icon("gem", ICON * zoom), gem_centre(layout))


def _titled(ui: Ui, rect: FRect, title: str, zoom: float) -> FRect:
    """Draw a panel with a heading, and return the room left under it."""
    ui.panel(rect, style.PANEL)
    inner = rect.inflate(-2 * PADDING * zoom, -2 * PADDING * zoom)
    middle = rect.centerx, rect.top + 14 * zoom
    ui.text(title, HEADING.zoomed(zoom), fit=inner.width, center=middle)
    ui.panel(FRect(inner.left, rect.top + 25 * zoom, inner.width, 1), style.RULE)
    top = rect.top + 31 * zoom
    return FRect(inner.left, top, inner.width, inner.bottom - top)
