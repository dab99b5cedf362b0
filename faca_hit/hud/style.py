"""The look that every part of the HUD shares."""

from dataclasses import replace

from engine.base.colour import Colour
from engine.ui import INTER, ButtonStyle, PanelStyle, Picture, TextStyle

NIGHT, DEEP, MOSS = "#0a1410", "#0f1f17", "#1a3a2a"
CYAN, GOLD, WHITE = "#00f0ff", "#ffd700", "#ffffff"
SAGE, GREEN, RED, AMBER = "#93b5a3", "#3ee88f", "#ff5c66", "#ffb454"
CYAN_EDGE, MOSS_EDGE = "#00f0ff59", "#2c5a43"

BODY = TextStyle(INTER, 14, WHITE)
SMALL = TextStyle(INTER, 11, SAGE)
HEAVY = TextStyle("common/inter-800.ttf", 16, WHITE)
CAPTION = HEAVY.but(size=11, colour=CYAN)

BADGE = PanelStyle(DEEP, 14, border=CYAN_EDGE)
CARD = PanelStyle("#142b20", 14, border="#21452f")
WELL = PanelStyle("#07100c", 12, border=MOSS_EDGE)

PLAIN = ButtonStyle(PanelStyle("#1f4532", 12, (MOSS,), border=MOSS_EDGE), BODY)
CHOSEN = ButtonStyle(
    PanelStyle("#0d4647", 12, border=CYAN, border_width=1.5), HEAVY.but(size=14, colour=CYAN)
)
GOLDEN = ButtonStyle(
    PanelStyle("#ffe866", 12, (GOLD, "#f0ac00"), border="#fff3a6"),
    HEAVY.but(size=14, colour="#241a00"),
)
GRAND = ButtonStyle(
    replace(GOLDEN.panel, radius=18, shadow="#ffc4004d", blur=9),
    GOLDEN.text.but(size=19),
)


def icon(name: str, size: float, tint: Colour | None = None) -> Picture:
    return Picture(f"faca_hit/{name}.png", size, size, tint)


def times(multiplier: int) -> str:
    """152 hundredths as "1.52×"."""
    return f"{multiplier // 100}.{multiplier % 100:02}×"
