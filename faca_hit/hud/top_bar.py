"""The bar that is always there: the name, the balance, and the ways to the shop and the rest."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.ui import ButtonStyle, PanelStyle, Ui, button, columns, steady, system_buttons
from engine.ui.pointers import TOUCH_TARGET
from faca_hit.hud.places import Places
from faca_hit.hud.sheet import Sheet
from faca_hit.hud.style import (
    BODY,
    CAPTION,
    DEEP,
    GOLD,
    GOLDEN,
    HEAVY,
    PLAIN,
    SAGE,
    SMALL,
    WELL,
    icon,
)
from faca_hit.table import Table

HEIGHT, GAP, BRAND_WIDTH = 36, 6, 126
# Of the buttons' room, for Loja, Histórico and Depósito: with their icons, and without.
SHARES, BARE_SHARES = (0.76, 1.06, 1), (0.58, 1, 1.08)
WIDEST_BUTTONS, ROOM_FOR_ICONS = 340, 252

BAR = PanelStyle(DEEP, 0)
RULE = PanelStyle("#00f0ff14", 0, ("#00f0ff99", "#00f0ff14"), sideways=True)
MEDAL = replace(GOLDEN.panel, radius=99)
PURSE = replace(WELL, radius=99, border="#ffd70066")
LINK = ButtonStyle(PLAIN.panel, BODY.but(size=13))
DEPOSIT = ButtonStyle(
    PanelStyle("#ffa238", 12, ("#f97316",), border="#ffc078"), HEAVY.but(size=13, colour="#2b1200")
)
BECKONING = PanelStyle("#ffe0a3", 14, shadow="#ff9d2e", blur=8, drop=0)
SYSTEM = ButtonStyle(PanelStyle("#ffffff12", 99), BODY.but(colour=SAGE))


def draw(ui: Ui, places: Places, table: Table, open_sheet: Callable[[Sheet], None]) -> None:
    beckoning = 0.0
    if not table.slip.affordable and not table.round:
        beckoning = 1 if ui.view.calm else 0.6 + 0.4 * math.sin(ui.time * 5)
    _bar(ui, places, str(table.wallet.balance), beckoning, open_sheet, table.deposit)


@steady
def _bar(
    ui: Ui,
    places: Places,
    balance: str,
    beckoning: float,
    open_sheet: Callable[[Sheet], None],
    add_coins: Callable[[], None],
) -> None:
    ui.panel(places.bar, BAR)
    ui.panel(FRect(0, places.bar.bottom - 1, places.bar.width, 1), RULE)
    first, last = (places.bar_rows[i].inflate(0, HEIGHT - TOUCH_TARGET) for i in (0, -1))
    _brand(ui, first)
    step = (-1, 0) if places.wide else (0, -1)
    system_buttons(ui, SYSTEM, (last.right - HEIGHT / 2, last.centery), step)
    back = TOUCH_TARGET if ui.system.go_back else 0

    purse = FRect(0, first.top, HEAVY.width(balance) + 74, HEIGHT)
    links = FRect(last.topleft, (last.width - TOUCH_TARGET, HEIGHT))
    if places.wide:
        right = links.right - back
        purse.width = min(purse.width, (right - first.left) * 0.29)
        links.width = min(right - first.left - BRAND_WIDTH - purse.width - GAP, WIDEST_BUTTONS)
        links.right, purse.right = right, right - links.width - GAP
    else:
        purse.width = min(purse.width, first.width - back - BRAND_WIDTH)
        purse.right = first.right - back
    _balance(ui, purse, balance)

    roomy = links.width >= ROOM_FOR_ICONS
    shop, history, deposit = columns(links, SHARES if roomy else BARE_SHARES, GAP)
    for rect, label, picture, sheet in (
        (shop, "Loja", "axe", Sheet.SHOP),
        (history, "Histórico", "scroll", Sheet.HISTORY),
    ):
        emblem = icon(picture, 17) if roomy else None
        button(ui, rect, LINK, partial(open_sheet, sheet), label, icon=emblem)
    with ui.faded(beckoning):
        ui.panel(deposit.inflate(4, 4), BECKONING)
    button(ui, deposit, DEPOSIT, add_coins, "+ Depósito")


def _brand(ui: Ui, row: FRect) -> None:
    medal = FRect(row.topleft, (HEIGHT, HEIGHT))
    ui.panel(medal, MEDAL)
    ui.draw(icon("axe", 23, "#6b4a14"), medal.center)
    left = medal.right + GAP
    ui.text("FACA HIT", HEAVY, midleft=(left, row.centery - 7))
    ui.text("MINES STYLE", CAPTION, midleft=(left, row.centery + 10))


def _balance(ui: Ui, rect: FRect, balance: str) -> None:
    ui.panel(rect, PURSE)
    ui.draw(icon("coin", 22), (rect.left + 18, rect.centery))
    unit = ui.text("coins", SMALL, midright=(rect.right - 10, rect.centery + 1))
    figure, room = HEAVY.but(colour=GOLD), unit.left - rect.left - 34
    ui.text(balance, figure, fit=room, midright=(unit.left - 3, rect.centery))
