"""The HUD's colours, type and panels: purple-grey on frosted glass.

Every ink has a contrast of at least 4.5 to 1 on the panel that it is used on.
"""

from engine import ButtonStyle, KeycapStyle, PanelStyle, TextStyle

INK = "#5d5273"
SOFT_INK = "#665b7c"
HINT_INK = "#3d3452"  # dark enough to be read after it has faded
GOLD_INK = "#946300"
CORAL_INK = "#b5342b"
MINT_INK = "#1d6650"
BROWN_INK = "#5c3539"

GOLD = "#ffd36b"
PEACH = "#ffab8a"
MINT = "#7fdcb6"
CORAL = "#ff7468"
WHITE = "#ffffff"
SHADOW = "#7a5a8a2e"

BOLD = TextStyle("tarnvugge/fredoka-600.ttf", 16, INK)
BODY = TextStyle("tarnvugge/fredoka-500.ttf", 16, SOFT_INK)
CAPTION = BOLD.but(size=11, colour=SOFT_INK)
FIGURE = BOLD.but(size=24)
HINT = BODY.but(size=12, colour=HINT_INK)

ROUND = 99  # pixels; a radius that makes a pill or a circle
GLASS = PanelStyle("#ffffffd4", 18, border="#ffffffe6", shadow=SHADOW, blur=6, drop=2)
GOLD_GLASS = PanelStyle("#fff6d6e0", 18, border=GOLD, shadow=SHADOW, blur=6, drop=2)
PILL = PanelStyle("#ffffffd4", ROUND, border="#ffffffe6", shadow=SHADOW, blur=6, drop=2)
GOLD_PILL = PanelStyle("#ffe6a3", ROUND, border=WHITE)
MINT_PILL = PanelStyle("#b4f0d8", ROUND, border=WHITE)
CARD = PanelStyle("#ffffffc4", 28, border=WHITE, shadow="#7a5a8a40", blur=10, drop=4)

TRACK = PanelStyle("#8d7fa32e", ROUND)
METER = PanelStyle(MINT, ROUND, (GOLD, CORAL), sideways=True)
ALARM = PanelStyle(CORAL, ROUND, shadow="#ff7468b0", blur=6, drop=0)
LEFT_EDGE = PanelStyle("#ff5f52d0", 0, ("#ff74685c", "#ff746818", "#ff746800"), sideways=True)
RIGHT_EDGE = PanelStyle("#ff746800", 0, ("#ff746818", "#ff74685c", "#ff5f52d0"), sideways=True)

# A pip that is spent or not yet earned is hollow, so that it differs in more than colour.
LIFE_PIP = PanelStyle("#3fb98b", ROUND)
LOST_PIP = PanelStyle("#ffffff00", ROUND, border=CORAL_INK)
COMBO_PIP = PanelStyle("#eda500", ROUND)
EMPTY_PIP = PanelStyle("#ffffff00", ROUND, border="#a99dbb")

LEFT_FILL = PanelStyle("#6fd8ae", ROUND)
RIGHT_FILL = PanelStyle("#ff9fb5", ROUND)
KNOB = PanelStyle(WHITE, ROUND, border="#e6d9ee", border_width=2, shadow="#7a5a8a66", blur=5)
ACTION = ButtonStyle(
    PanelStyle(GOLD, 22, (PEACH,), border="#ffffffb3", shadow="#e8875a66", blur=7),
    BOLD.but(size=20, colour=BROWN_INK),
)
SMALL_BUTTON = ButtonStyle(PILL, BODY)
SMALL_BUTTON_ON = ButtonStyle(PanelStyle(INK, ROUND, border=WHITE), BODY.but(colour=WHITE))

KEY = KeycapStyle(WHITE, "#b9a9cf", INK, BOLD.font)
WANTED_KEY = KeycapStyle(INK, HINT_INK, WHITE, BOLD.font)
TOUCH_RING = PanelStyle("#ffffffb0", ROUND, border=INK, border_width=2)
TOUCH_TRAIL = PanelStyle("#ffffffc8", ROUND)

PLAIN_POPUP = PanelStyle("#fffaf6", 16, border="#e6d9ee")
PERFECT_POPUP = PanelStyle("#fffae8", 16, border=GOLD, border_width=2)
STREAK_POPUP = PanelStyle("#ffe9a8", 16, (GOLD,), border=WHITE, border_width=2)
STRIKE_POPUP = PanelStyle("#cc4038", 16, border=WHITE, border_width=2)
PHASE_POPUP = PanelStyle("#d5f7e8", 16, border=WHITE, border_width=2)
