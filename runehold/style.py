"""The HUD's colours, type and panels: cream and gold on dark leather."""

import math
from dataclasses import dataclass

import pygame

from engine.ui import INTER, ButtonStyle, PanelStyle, TextStyle, ToastStyle
from engine.ui.joystick import JoystickStyle
from engine.ui.panel import Panel

CREAM, PARCHMENT, GOLD, BRONZE, GREEN = "#f6e9cb", "#cdb996", "#efc266", "#8a6630", "#a9d68a"
HEADING = TextStyle("runehold/cinzel-700.ttf", 14, GOLD, shadow="#000000b0")
BODY = TextStyle(INTER, 11, CREAM)
FIGURE = TextStyle("common/inter-800.ttf", 12, CREAM)
BOUNTY = TextStyle(FIGURE.font, 20, "#ffdc78", shadow="#000000d0")
SYMBOL = TextStyle("runehold/symbols.ttf", 12, GOLD)

PANEL = PanelStyle("#20160fe0", 8, ("#0e0a08e0",), border=BRONZE)
INSET = PanelStyle("#3d2c4c", 6, ("#160f1c",), border="#c0964a")
GROOVE = PanelStyle("#000000a0", 3, border="#4a3720")
HEALTH = PanelStyle("#f0604c", 3, ("#9c1c1c",))
MANA = PanelStyle("#58b0ff", 3, ("#1c4cb0",))
EXPERIENCE = PanelStyle("#ffdc78", 3, ("#b47a1c",))

ACTION = ButtonStyle(PanelStyle("#3a2817eb", 11, ("#140d09eb",), border="#b48a42"), BODY)
LIT_ACTION = PanelStyle("#ffc86459", 11, ("#ff962814",), border="#ffe2a0", border_width=1.5)
SYSTEM = ButtonStyle(PanelStyle("#17100bd0", 99, border=BRONZE), BODY.but(colour=PARCHMENT))
AGAIN = ButtonStyle(
    PanelStyle("#f2cc78", 8, ("#b8822e",), border="#ffe9b0"), TextStyle(HEADING.font, 15, "#24160a")
)
BANNER = PanelStyle("#20160ff0", 10, ("#0e0a08f0",), border=GOLD, shadow="#48a8ff70", drop=0)
TOAST = ToastStyle(PanelStyle("#1a110be8", 8, border="#c0964a"), HEADING.but(colour=CREAM), 1.1)
JOYSTICK = JoystickStyle(
    PanelStyle("#120c0870", 999, border="#d0a350", border_width=1.5),
    PanelStyle("#b88a42", 999, ("#5c3c1a",), border="#e8c478", shadow="#00000090", blur=4, drop=2),
    PanelStyle("#e2b25a", 999, ("#8a5c24",), border="#ffe9b0", shadow="#ffb84060", blur=6, drop=0),
)


@dataclass(frozen=True)
class PixelArt:
    """Part of a sprite, enlarged without blur."""

    picture: pygame.Surface
    size: float

    def render(self, density: float) -> pygame.Surface:
        side = max(round(self.size * density), 1)
        return pygame.transform.smoothscale(
            pygame.transform.scale_by(self.picture, 8), (side, side)
        )


@dataclass(frozen=True)
class Diamond:
    """The room's outline on the map."""

    size: float

    def render(self, density: float) -> pygame.Surface:
        side = self.size / math.sqrt(2)
        square = Panel(side, side, PanelStyle("#5c4630c0", 2, border="#b48a42", border_width=1.5))
        return pygame.transform.rotozoom(square.render(2 * density), 45, 0.5)
