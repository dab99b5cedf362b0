"""The shop: a card for each skin."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from engine import N_, ButtonStyle, Ui, _, button, grid, steady
from faca_hit.hud import style
from faca_hit.hud.actions import Sheet
from faca_hit.hud.sheets.frame import Frame
from faca_hit.rules.skins import SKINS
from faca_hit.scene.swatch import Swatch

NAMES = {
    "classica": N_("Classic"),
    "dourada": N_("Gold"),
    "vermelha": N_("Red"),
    "azul_neon": N_("Neon Blue"),
    "preta": N_("Black"),
    "esmeralda": N_("Emerald"),
}
CARD_WIDTH = 360  # pixels, at most
CARD_HEIGHT = 70  # pixels
GAP = 8  # pixels between cards
INSET = 7  # pixels inside a card
TWO_COLUMNS_FROM = 520  # pixels

SELECTED = replace(style.CARD, border=style.CYAN)
TOO_DEAR = ButtonStyle(style.WELL, style.BODY.but(colour=style.SAGE))


@steady
def draw(ui: Ui, frame: Frame, balance: int, owned: tuple[str, ...], selected: str) -> None:
    """Draw the shop for a player who has these coins and skins."""
    is_broad = frame.inner_width(2 * CARD_WIDTH) >= TWO_COLUMNS_FROM and not frame.layout.aside
    across = 2 if is_broad else 1
    down = len(SKINS) // across
    width = frame.inner_width(CARD_WIDTH * across)
    height = down * (CARD_HEIGHT + GAP) - GAP
    with frame.panel(ui, Sheet.SHOP, width, height, _("Knife Shop")) as content:
        for skin, card in zip(SKINS, grid(content, across, down, GAP), strict=True):
            ui.panel(card, SELECTED if skin == selected else style.CARD)
            _draw_description(ui, card, skin, owned=skin in owned)
            if skin == selected:
                label, look = _("In use"), style.CHOSEN
            elif skin in owned:
                label, look = _("Use"), style.PLAIN
            else:
                label, look = _("Buy"), style.GOLDEN if SKINS[skin].price <= balance else TOO_DEAR
            face = FRect(0, 0, 80, 44).move_to(midright=(card.right - INSET - 2, card.centery))
            button(ui, face, look, partial(frame.actions.equip, skin), label, key=skin)


def _draw_description(ui: Ui, card: FRect, skin: str, *, owned: bool) -> None:
    swatch = Swatch(skin, 92 if card.width > 320 else 60, CARD_HEIGHT - 2 * INSET)
    ui.draw(swatch, (card.left + INSET, card.centery), align=0)
    left = card.left + INSET + swatch.width + 9
    ui.text(_(NAMES[skin]), style.HEAVY.but(size=15), midleft=(left, card.centery - 17))
    price = SKINS[skin].price
    cost = _("{amount} coins").format(amount=price) if price else _("Free")
    ui.text(cost, style.BODY.but(size=13, colour=style.GOLD), midleft=(left, card.centery + 2))
    ink = style.SMALL.but(colour=style.GREEN if owned else style.SAGE)
    ui.text(_("Unlocked") if owned else _("Locked"), ink, midleft=(left, card.centery + 19))
