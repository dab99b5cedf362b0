"""The blades on sale, under the names by which saves know them."""

from typing import NamedTuple


class Skin(NamedTuple):
    """A colour of blade."""

    price: int  # coins
    colour: str


FREE_SKIN = "classica"
SKINS = {
    FREE_SKIN: Skin(0, "#c3cad1"),
    "dourada": Skin(180, "#ffc21f"),
    "vermelha": Skin(120, "#f0303c"),
    "azul_neon": Skin(95, "#1aa8ff"),
    "preta": Skin(75, "#23262d"),
    "esmeralda": Skin(220, "#14d97c"),
}
