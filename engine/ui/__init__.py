"""The HUD. A game describes it afresh for each frame, in logical pixels; `screen.py` paints it."""

from .buttons import ButtonStyle, button, system_buttons
from .cells import columns, grid
from .controls import TOUCH_TARGET, Control
from .joystick import Joystick, JoystickStyle
from .keycap import KeycapStyle, keycap
from .layout import Art, Drawing, System, Ui
from .panel import PanelStyle
from .picture import Picture, load_picture, round_corners
from .pointers import Pointers
from .rewards import CountUp, FlyingIcons
from .slider import SliderStyle, slider
from .steady import steady
from .text import INTER, INTER_BOLD, TextStyle
from .toasts import Toasts, ToastStyle
from .zoom import zoomed_rect

__all__ = [
    "INTER",
    "INTER_BOLD",
    "TOUCH_TARGET",
    "Art",
    "ButtonStyle",
    "Control",
    "CountUp",
    "Drawing",
    "FlyingIcons",
    "Joystick",
    "JoystickStyle",
    "KeycapStyle",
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
    "keycap",
    "load_picture",
    "round_corners",
    "slider",
    "steady",
    "system_buttons",
    "zoomed_rect",
]
