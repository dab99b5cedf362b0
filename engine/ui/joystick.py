"""An analogue stick for a thumb or the mouse."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from ..base.events import Point
from .controls import Control
from .layout import Ui
from .panel import PanelStyle

DEFAULT_WIDTH = 128  # pixels
DEAD_ZONE = 0.15  # of the thumb's travel
THUMB = 0.44  # the thumb's width, as a share of the base's
TRAVEL = 0.32  # how far it can move from the centre, likewise
GRACE = 0.12  # how far outside the base a press still counts, likewise

GLASS_BASE = PanelStyle("#ffffff26", radius=999, border="#ffffff80")
GLASS_THUMB = PanelStyle("#ffffff99", radius=999)
WHITE_THUMB = PanelStyle("#ffffff", radius=999)


@dataclass(frozen=True)
class JoystickStyle:
    """The round base, and the thumb that moves on it. By default they are pale glass."""

    base: PanelStyle = GLASS_BASE
    thumb: PanelStyle = GLASS_THUMB
    held_thumb: PanelStyle = WHITE_THUMB


DEFAULT_STYLE = JoystickStyle()


class Joystick:
    """An on-screen stick. Keep one, draw it in `hud`, and read its `value` in `step`."""

    def __init__(self) -> None:
        self._tilt = Vector2()

    @property
    def value(self) -> Vector2:
        """Right and down. Its length climbs from 0 at the dead zone's edge to 1 at the rim."""
        length = self._tilt.length()
        if length <= DEAD_ZONE:
            return Vector2()
        return self._tilt * ((length - DEAD_ZONE) / (1 - DEAD_ZONE) / length)

    def draw(self, ui: Ui, rect: FRect | None = None, style: JoystickStyle = DEFAULT_STYLE) -> None:
        """Show it in this square, by default at the bottom left, and let it take drags there."""
        if rect is None:
            rect = FRect(0, 0, DEFAULT_WIDTH, DEFAULT_WIDTH).move_to(bottomleft=ui.room.bottomleft)
        travel = rect.width * TRAVEL

        def drag(position: Point) -> None:
            offset = Vector2(position) - rect.center
            self._tilt = offset / max(offset.length(), travel)

        # A thumb that lands just outside the base still means the stick.
        target = rect.scale_by(1 + 2 * GRACE)
        ui.control(Control("joystick", target, on_drag=drag, on_release=self._release))
        ui.panel(rect, style.base)
        thumb = FRect(0, 0, rect.width * THUMB, rect.width * THUMB)
        thumb.center = rect.center + self._tilt * travel
        ui.panel(thumb, style.held_thumb if ui.pointers.is_pressed("joystick") else style.thumb)

    def _release(self) -> None:
        self._tilt = Vector2()
