"""The blades on sale."""

from typing import NamedTuple


class Skin(NamedTuple):
    name: str
    price: int
    colour: str


FREE_SKIN = "classica"
SKINS = {
    FREE_SKIN: Skin("Clássica", 0, "#c3cad1"),
    "dourada": Skin("Dourada", 180, "#ffc21f"),
    "vermelha": Skin("Vermelha", 120, "#f0303c"),
    "azul_neon": Skin("Azul Neón", 95, "#1aa8ff"),
    "preta": Skin("Preta", 75, "#23262d"),
    "esmeralda": Skin("Esmeralda", 220, "#14d97c"),
}
