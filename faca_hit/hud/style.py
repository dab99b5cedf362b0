"""The look that every part of the HUD shares."""

from dataclasses import replace

from engine import INTER, INTER_BOLD, ButtonStyle, Colour, PanelStyle, Picture, TextStyle

NIGHT = "#0a1410"
DEEP = "#0f1f17"
MOSS = "#1a3a2a"
CYAN = "#00f0ff"
GOLD = "#ffd700"
WHITE = "#ffffff"
SAGE = "#93b5a3"
GREEN = "#3ee88f"
AMBER = "#ffb454"
RED = "#ff6670"
INK = "#1c1400"  # for text on gold, and on other bright fills
CYAN_EDGE = "#00f0ff59"
MOSS_EDGE = "#2c5a43"

BODY = TextStyle(INTER, 14, WHITE)
SMALL = TextStyle(INTER, 11, SAGE)
HEAVY = TextStyle(INTER_BOLD, 16, WHITE)
CAPTION = HEAVY.but(size=11, colour=CYAN)

BADGE = PanelStyle(DEEP, 14, border=CYAN_EDGE)
CARD = PanelStyle("#142b20", 14, border="#21452f")
WELL = PanelStyle("#07100c", 12, border=MOSS_EDGE)

PLAIN = ButtonStyle(PanelStyle("#1f4532", 12, (MOSS,), border=MOSS_EDGE), BODY)
ROUND = ButtonStyle(PanelStyle("#22332b", 99), BODY.but(colour=SAGE))
CHOSEN = ButtonStyle(
    PanelStyle("#0d4647", 12, border=CYAN, border_width=1.5), HEAVY.but(size=14, colour=CYAN)
)
GOLDEN = ButtonStyle(
    PanelStyle("#ffe866", 12, (GOLD, "#f0ac00"), border="#fff3a6"), HEAVY.but(size=14, colour=INK)
)
GRAND = ButtonStyle(
    replace(GOLDEN.panel, radius=18, shadow="#ffc4004d", blur=7, drop=1), GOLDEN.text.but(size=19)
)


def icon(name: str, size: float, tint: Colour | None = None) -> Picture:
    """Return one of the game's square icons."""
    return Picture(f"faca_hit/{name}.png", size, size, tint)
