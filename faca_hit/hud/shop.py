"""Loja de Facas."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.ui import button, grid
from faca_hit.hud.sheet import Desk, Sheet
from faca_hit.hud.style import (
    BODY,
    CARD,
    CHOSEN,
    CYAN,
    GOLD,
    GOLDEN,
    GREEN,
    HEAVY,
    PLAIN,
    SMALL,
)
from faca_hit.scene.swatch import Swatch
from faca_hit.skins import SKINS

CARD_HEIGHT, GAP, INSET, TWO_COLUMNS_FROM = 70, 8, 7, 520
SELECTED = replace(CARD, border=CYAN)


def draw(desk: Desk) -> None:
    across = 2 if desk.inner_width(720) >= TWO_COLUMNS_FROM else 1
    width, down = desk.inner_width(360 * across), len(SKINS) // across
    height = down * (CARD_HEIGHT + GAP) - GAP
    with desk.sheet(Sheet.SHOP, width, height, "Loja de Facas") as content:
        for key, cell in zip(SKINS, grid(content, across, down, GAP), strict=True):
            _card(desk, cell, key)


def _card(desk: Desk, rect: FRect, key: str) -> None:
    ui, wallet, skin = desk.ui, desk.table.wallet, SKINS[key]
    owned, selected = key in wallet.skins, key == wallet.skin
    ui.panel(rect, SELECTED if selected else CARD)
    swatch = Swatch(key, 92 if rect.width > 320 else 60, CARD_HEIGHT - 2 * INSET)
    ui.draw(swatch, (rect.left + INSET, rect.centery), align=0)

    left = rect.left + swatch.width + INSET + 9
    ui.text(skin.name, HEAVY.but(size=15), midleft=(left, rect.centery - 17))
    price = f"{skin.price} coins" if skin.price else "Grátis"
    ui.text(price, BODY.but(size=13, colour=GOLD), midleft=(left, rect.centery + 2))
    state, ink = ("Desbloqueada", SMALL.but(colour=GREEN)) if owned else ("Bloqueada", SMALL)
    ui.text(state, ink, midleft=(left, rect.centery + 19))

    label, style = (
        ("Em uso", CHOSEN) if selected else ("Usar", PLAIN) if owned else ("Comprar", GOLDEN)
    )
    face = FRect(0, 0, 80, 44).move_to(midright=(rect.right - INSET - 2, rect.centery))
    with ui.faded(1 if owned or skin.price <= wallet.balance else 0.45):
        button(ui, face, style, partial(desk.table.equip, key), label, key=key)
