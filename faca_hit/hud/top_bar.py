"""The bar that is always there: the name, the balance, and the ways to the shop and the rest."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine import (
    TOUCH_TARGET,
    ButtonStyle,
    PanelStyle,
    Point,
    Ui,
    _,
    button,
    columns,
    steady,
    system_buttons,
)
from faca_hit.hud import style
from faca_hit.hud.actions import Actions, Sheet
from faca_hit.hud.layout import GAP, Layout
from faca_hit.hud.style import icon

HEIGHT = 36  # pixels, of everything in the bar
BRAND_WIDTH = 126  # pixels
BALANCE_WIDTH = 132  # pixels, at most
LINKS_WIDTH = 340  # pixels for the three buttons, at most
ROOM_FOR_ICONS = 252  # pixels for the three buttons, at least
SHARES = (0.8, 1.06, 1)  # of that width, for the shop, the history and the deposit
BARE_SHARES = (0.62, 1, 1.1)  # the same, without their icons
BECKON_RATE = 5  # radians a second

BAR = PanelStyle(style.DEEP, 0)
RULE = PanelStyle("#00f0ff14", 0, ("#00f0ff99", "#00f0ff14"), sideways=True)
MEDAL = replace(style.GOLDEN.panel, radius=99)
BALANCE = replace(style.WELL, radius=99, border="#ffd70066")
LIT_BALANCE = replace(BALANCE, fill="#3d3100", border=style.GOLD, border_width=2)
LINK = ButtonStyle(style.PLAIN.panel, style.BODY.but(size=13))
DEPOSIT = ButtonStyle(
    PanelStyle("#ffa238", 12, ("#f97316",), border="#ffc078"),
    style.HEAVY.but(size=13, colour="#2b1200"),
)
BECKONING = PanelStyle("#ffe0a3", 14, shadow="#ff9d2e", blur=8, drop=0)


def draw(
    ui: Ui, layout: Layout, actions: Actions, balance: int, *, lit: bool, beckoning: bool
) -> None:
    """Draw the bar. The balance is `lit` as coins land, and a `beckoning` deposit button glows."""
    glow = 0.0
    if beckoning:
        glow = 1 if ui.view.calm else round(0.6 + 0.4 * math.sin(ui.time * BECKON_RATE), 1)
    _draw_bar(ui, layout, actions, glow)
    _draw_balance(ui, layout, balance, lit)


def coin_position(ui: Ui, layout: Layout) -> Point:
    """Return the middle of the balance's coin, to which winnings fly."""
    return _coin_in(_slots(ui, layout)[0])


def _coin_in(balance: FRect) -> Point:
    return balance.left + HEIGHT / 2, balance.centery


def _rows(layout: Layout) -> tuple[FRect, FRect]:
    """Return the first row and the last, which on a wide screen are the same."""
    first, last = layout.bar_rows[0], layout.bar_rows[-1]
    return first.inflate(0, HEIGHT - first.height), last.inflate(0, HEIGHT - last.height)


def _slots(ui: Ui, layout: Layout) -> tuple[FRect, FRect]:
    """Return the rects of the balance and of the three buttons, clear of the engine's buttons."""
    first, last = _rows(layout)
    back = TOUCH_TARGET if ui.system.go_back else 0
    balance = FRect(0, first.top, BALANCE_WIDTH, HEIGHT)
    links = FRect(last.topleft, (last.width - TOUCH_TARGET, HEIGHT))
    if layout.wide:
        right = links.right - back
        balance.width = min(BALANCE_WIDTH, round((right - first.left) * 0.27))
        links.width = min(right - first.left - BRAND_WIDTH - balance.width - GAP, LINKS_WIDTH)
        links.right = right
        balance.right = links.left - GAP
    else:
        balance.right = first.right - back
    return balance, links


@steady
def _draw_bar(ui: Ui, layout: Layout, actions: Actions, glow: float) -> None:
    ui.panel(layout.bar, BAR)
    ui.panel(FRect(0, layout.bar.bottom - 1, layout.bar.width, 1), RULE)
    first, last = _rows(layout)
    _draw_brand(ui, first)

    links = _slots(ui, layout)[1]
    roomy = links.width >= ROOM_FOR_ICONS
    shop, history, deposit = columns(links, SHARES if roomy else BARE_SHARES, GAP)
    for rect, label, picture, sheet in (
        (shop, _("Shop"), "axe", Sheet.SHOP),
        (history, _("History"), "scroll", Sheet.HISTORY),
    ):
        emblem = icon(picture, 17) if roomy else None
        button(ui, rect, LINK, partial(actions.open_modal, sheet), label, icon=emblem)
    with ui.faded(glow):
        ui.panel(deposit.inflate(4, 4), BECKONING)
    button(ui, deposit, DEPOSIT, actions.deposit, _("+ Deposit"))
    step = (-1, 0) if layout.wide else (0, -1)
    system_buttons(ui, style.ROUND, (last.right - HEIGHT / 2, last.centery), step)


def _draw_brand(ui: Ui, row: FRect) -> None:
    medal = FRect(row.topleft, (HEIGHT, HEIGHT))
    ui.panel(medal, MEDAL)
    ui.draw(icon("axe", 23, "#6b4a14"), medal.center)
    left = medal.right + GAP
    ui.text("FACA HIT", style.HEAVY, midleft=(left, row.centery - 7))
    ui.text("MINES STYLE", style.CAPTION, midleft=(left, row.centery + 10))


@steady
def _draw_balance(ui: Ui, layout: Layout, balance: int, lit: bool) -> None:
    rect = _slots(ui, layout)[0]
    ui.panel(rect, LIT_BALANCE if lit else BALANCE)
    ui.draw(icon("coin", 27 if lit else 22), _coin_in(rect))
    unit = ui.text(_("coins"), style.SMALL, midright=(rect.right - 10, rect.centery + 1))
    figure = style.HEAVY.but(colour=style.GOLD)
    room = unit.left - rect.left - HEIGHT
    ui.text(str(balance), figure, fit=room, midright=(unit.left - 3, rect.centery))
