"""The HUD's colours, type and panels: purple-grey on frosted glass."""

from engine.ui import ButtonStyle, PanelStyle, TextStyle, ToastStyle

INK, SOFT_INK, SHADOW = "#5d5273", "#7d7190", "#7a5a8a2e"
GOLD, DEEP_GOLD, PEACH, MINT, CORAL = "#ffd36b", "#d9940f", "#ffab8a", "#7fdcb6", "#ff7468"
BOLD = TextStyle("tarnvugge/fredoka-600.ttf", 16, INK)
BODY = TextStyle("tarnvugge/fredoka-500.ttf", 16, SOFT_INK)
CAPTION, FIGURE = BOLD.but(size=11, colour=SOFT_INK), BOLD.but(size=24)
HINT = BODY.but(size=12, colour=INK)

GLASS = PanelStyle("#ffffff99", 18, border="#ffffffd9", shadow=SHADOW, blur=7)
PILL = PanelStyle("#ffffff99", 99, border="#ffffffd9", shadow=SHADOW, blur=7)
LIT_PILL = PanelStyle("#ffe08f", 99, border="#ffffff")
CARD = PanelStyle("#ffffffd4", 28, border="#ffffff", shadow="#7a5a8a4d", blur=20, drop=8)
TRACK = PanelStyle("#8d7fa32e", 99)
METER = PanelStyle(MINT, 99, (GOLD, CORAL), sideways=True)
ALARM = PanelStyle(CORAL, 99, shadow="#ff7468b0", blur=6, drop=0)
FILLS = {-1: PanelStyle("#6fd8ae", 99), 1: PanelStyle("#ff9fb5", 99)}
KNOB = PanelStyle("#ffffff", 99, border="#e6d9ee", border_width=2, shadow="#7a5a8a66", blur=5)
ACTION = ButtonStyle(
    PanelStyle(GOLD, 22, (PEACH,), border="#ffffffb3", shadow="#e8875a66", blur=7),
    BOLD.but(size=20, colour="#6b4348"),
)
SYSTEM = ButtonStyle(PILL, BODY)
PRAISE = ToastStyle(PanelStyle("#fff6d9", 99, border=GOLD), BOLD.but(colour="#a86d00"), 0.9, 26)

HINT_TEXT = "Dra sideveis eller hold A/D — trykk SLIPP for å droppe tidlig."
