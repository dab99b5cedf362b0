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

# In logical pixels.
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
    _character(ui, layout.character)
    _stats(ui, layout.character, coins)
    _quest(ui, layout, defeated, rune_found)
    _purse(ui, layout, coins)


def goal_rect(layout: Layout, index: int) -> FRect:
    """Return the row of the checklist that shows this goal."""
    panel = layout.quest
    top = panel.top + (GOALS_TOP + index * GOAL_HEIGHT)
    return FRect(panel.left + 3, top, panel.width - 6, GOAL_HEIGHT)


def purse_rect(layout: Layout) -> FRect:
    """Return the row that shows the coins."""
    panel = layout.quest
    return FRect(panel.left + 3, panel.bottom - PURSE_HEIGHT - 3, panel.width - 6, PURSE_HEIGHT)


def gem_centre(layout: Layout) -> Point:
    """Return where the purse's gem is, for other gems to fly to."""
    from_right = PADDING + PURSE_FIGURE + ICON / 2
    return layout.quest.right - from_right, purse_rect(layout).centery


def _character(ui: Ui, area: FRect) -> None:
    rect = FRect(area.topleft, (area.width, area.height - (STAT_HEIGHT + STAT_GAP)))
    inner = _titled(ui, rect, "RUNEHOLD")
    portrait = FRect(inner.topleft, (PORTRAIT, PORTRAIT))
    ui.panel(portrait, style.INSET)
    ui.draw(Portrait(portrait.width - 4), portrait.center)

    left = portrait.right + 5
    lines = (
        (_("ELDAR, MAGE"), FIGURE),
        (_("Lv. 4"), BODY.but(colour=style.GOLD)),
        (_("HP 86 / 100"), BODY.but(colour=style.PARCHMENT)),
    )
    for row, (text, text_style) in enumerate(lines):
        y = inner.top + (row + 0.45) * LINE_PITCH
        ui.text(text, text_style, fit=inner.right - left, midleft=(left, y))
    for row, (fill, share) in enumerate(BARS):
        top = portrait.bottom + (6 + BAR_PITCH * row)
        bar = FRect(inner.left, top, inner.width, BAR_HEIGHT)
        ui.panel(bar, style.GROOVE)
        ui.panel(FRect(bar.x + 1, bar.y + 1, (bar.width - 2) * share, bar.height - 2), fill)


def _stats(ui: Ui, area: FRect, coins: int) -> None:
    pitch = (area.width + STAT_GAP) / 4
    for column, (name, figure) in enumerate((*STATS, ("gem", coins))):
        box = FRect(0, 0, pitch - STAT_GAP, STAT_HEIGHT)
        box.bottomleft = area.left + column * pitch, area.bottom
        ui.panel(box, style.PANEL)
        ui.draw(style.icon(name, ICON), (box.centerx, box.top + 11.5))
        ui.text(str(figure), FIGURE, center=(box.centerx, box.bottom - 9.5))


def _quest(ui: Ui, layout: Layout, defeated: int, rune_found: bool) -> None:
    inner = _titled(ui, layout.quest, _("CURRENT QUEST"))
    story = _("The embers of the old hall are still burning.")
    ui.text(story, BODY.but(colour=style.PARCHMENT), wrap=inner.width, topleft=inner.topleft)
    reached = True, defeated == len(GUARDIANS), rune_found
    for index, (goal, done) in enumerate(zip(GOALS, reached, strict=True)):
        y = goal_rect(layout, index).centery
        box = SYMBOL.but(colour=style.GREEN if done else style.GOLD)
        ui.text("☑" if done else "☐", box, midleft=(inner.left, y - 1))
        text = BODY.but(colour=style.GREEN if done else style.CREAM)
        ui.text(_(goal), text, midleft=(inner.left + 14, y))
        if index == GUARDIANS_GOAL:
            progress = BODY.but(colour=style.GREEN if done else style.GOLD)
            ui.text(f"{defeated}/{len(GUARDIANS)}", progress, midright=(inner.right, y))


def _purse(ui: Ui, layout: Layout, coins: int) -> None:
    row = purse_rect(layout)
    inner = layout.quest.inflate(-2 * PADDING, 0)
    ui.panel(FRect(inner.left, row.top - 3, inner.width, 1), style.RULE)
    ui.text(_("COINS"), HEADING.but(size=12), midleft=(inner.left, row.centery))
    figure = FIGURE.but(size=14, colour=style.GOLD)
    ui.text(str(coins), figure, midright=(inner.right, row.centery))
    ui.draw(style.icon("gem", ICON), gem_centre(layout))


def _titled(ui: Ui, rect: FRect, title: str) -> FRect:
    """Draw a panel with a heading, and return the room left under it."""
    ui.panel(rect, style.PANEL)
    inner = rect.inflate(-2 * PADDING, -2 * PADDING)
    middle = rect.centerx, rect.top + 14
    ui.text(title, HEADING, fit=inner.width, center=middle)
    ui.panel(FRect(inner.left, rect.top + 25, inner.width, 1), style.RULE)
    top = rect.top + 31
    return FRect(inner.left, top, inner.width, inner.bottom - top)
