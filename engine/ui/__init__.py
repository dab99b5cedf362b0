"""The HUD. A game describes it afresh for each frame, in logical pixels; `screen.py` paints it."""

from engine.ui.buttons import ButtonStyle, button, system_buttons
from engine.ui.cells import columns, grid
from engine.ui.layout import Art, Drawing, System, Ui
from engine.ui.panel import PanelStyle
from engine.ui.picture import Picture
from engine.ui.pointers import Control, Pointers
from engine.ui.slider import SliderStyle, slider
from engine.ui.steady import steady
from engine.ui.text import INTER, TextStyle
from engine.ui.toasts import Toasts, ToastStyle

__all__ = [
    "INTER",
    "Art",
    "ButtonStyle",
    "Control",
    "Drawing",
    "PanelStyle",
    "Picture",
    "Pointers",
    "SliderStyle",
    "System",
    "TextStyle",
    "ToastStyle",
    "Toasts",
    "Ui",
    "button",
    "columns",
    "grid",
    "slider",
    "steady",
    "system_buttons",
]
