"""The HUD's colours, type and panels: cream and gold on dark leather."""

from engine import (
    INTER,
    ButtonStyle,
    JoystickStyle,
    KeycapStyle,
    PanelStyle,
    Picture,
    TextStyle,
    ToastStyle,
)

CREAM = "#f6e9cb"
PARCHMENT = "#d4c2a0"
GOLD = "#efc266"
BRONZE = "#8a6630"
GREEN = "#a9d68a"
ICE = "#a8dcff"
ROUND = 999  # a radius that makes any panel a pill or a circle

HEADING = TextStyle("runehold/cinzel-700.ttf", 14, GOLD, shadow="#000000b0")
BODY = TextStyle(INTER, 11, CREAM)
FIGURE = TextStyle("common/inter-800.ttf", 12, CREAM)
BOUNTY = TextStyle(FIGURE.font, 20, "#ffdc78", shadow="#000000d0")
SYMBOL = TextStyle("runehold/symbols.ttf", 12, GOLD)

PANEL = PanelStyle("#20160fe0", 8, ("#0e0a08e0",), border=BRONZE)
INSET = PanelStyle("#3d2c4c", 6, ("#160f1c",), border="#c0964a")
RULE = PanelStyle("#8a663000", 0, ("#d8ac58", "#8a663000"), sideways=True)
HIGHLIGHT = PanelStyle("#ffc86438", 5, border="#ffe2a0")
GROOVE = PanelStyle("#000000a0", 3, border="#4a3720")
HEALTH = PanelStyle("#f0604c", 3, ("#9c1c1c",))
MANA = PanelStyle("#58b0ff", 3, ("#1c4cb0",))
EXPERIENCE = PanelStyle("#ffdc78", 3, ("#b47a1c",))
HINT = PanelStyle("#0e0a08dc", ROUND)

ACTION = ButtonStyle(PanelStyle("#3a2817eb", 11, ("#140d09eb",), border="#b48a42"), BODY)
READY_ACTION = ButtonStyle(
    PanelStyle(
        "#a8480c",
        11,
        ("#4a1a06",),
        border="#ffe2a0",
        border_width=2.5,
        shadow="#ff9a28c0",
        blur=6,
        drop=0,
    ),
    BODY,
)
USED_ACTION = PanelStyle("#ffc86459", 11, ("#ff962814",), border="#ffe2a0", border_width=1.5)
INVITATION = PanelStyle("#00000000", 16, border="#ffe2a0", border_width=2)
KEYCAP = KeycapStyle(top="#e8d6ac", side="#6a4c24", ink="#24160a")
SYSTEM = ButtonStyle(PanelStyle("#17100bd0", ROUND, border=BRONZE), BODY.but(colour=PARCHMENT))
JOYSTICK = JoystickStyle(
    PanelStyle("#120c0870", ROUND, border="#d0a350", border_width=1.5),
    PanelStyle("#b88a42", ROUND, ("#5c3c1a",), border="#e8c478", shadow="#0009", blur=4, drop=2),
    PanelStyle("#e2b25a", ROUND, ("#8a5c24",), border="#ffe9b0", shadow="#fb46", blur=6, drop=0),
)

TOAST = ToastStyle(PanelStyle("#1a110be8", 8, border="#c0964a"), HEADING.but(colour=CREAM), 1.1)
BANNER = PanelStyle("#17100bf0", 10, border=GOLD, shadow="#48a8ff90", drop=0)
PLAY_AGAIN = ButtonStyle(
    PanelStyle("#f2cc78", 8, ("#c08a34",), border="#ffe9b0"),
    TextStyle(HEADING.font, HEADING.size, "#24160a"),
)


def icon(name: str, size: float) -> Picture:
    """Return "sword", "shield", "star" or "gem", this many pixels across."""
    return Picture(f"runehold/{name}.png", size, size)
