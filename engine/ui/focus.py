"""Reaching controls without a pointer: Tab and the arrows move a focus, and Enter presses it."""

from collections.abc import Callable, Hashable, Sequence

from pygame import FRect, Vector2

from .controls import Control
from .layout import Ui
from .panel import PanelStyle
from .pointers import WHEEL_NOTCH, Pointers

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDESTEP_COST = 3  # a pixel off to the side counts as this many ahead, in choosing the nearest
SCROLL_MARGIN = 16  # pixels left showing beyond a control that is scrolled into view
RING_GAP = 1  # pixels between a control and its ring
RING_WIDTH = 2  # pixels
RING_COLOURS = ("#10141c", "#ffffff")  # one within the other, so that it shows on any background


class KeyboardFocus:
    """`key` names the control that has the focus. It is None until a key is used."""

    def __init__(self, controls: Callable[[], Sequence[Control]], pointers: Pointers) -> None:
        """`controls` lays the HUD out as it is now, with those that are scrolled out of view."""
        self.key: Hashable = None
        self._key_on_last_screen: Hashable = None
        self._controls = controls
        self._pointers = pointers

    def focused(self, controls: Sequence[Control]) -> Control | None:
        """The one of these controls that has the focus, unless it is out of reach."""
        if self.key is None:
            return None
        return next((stop for stop in _stops(controls) if stop.key == self.key), None)

    def ends(self) -> tuple[bool, bool]:
        """Whether Shift+Tab, and whether Tab, would have to wrap round."""
        keys = [stop.key for stop in _stops(self._controls())] or [self.key]
        return self.key == keys[0], self.key == keys[-1]

    def clear(self) -> None:
        """Show no focus, as when a pointer is used."""
        self.key = self._key_on_last_screen = None

    def new_screen(self) -> None:
        """A sheet starts with no focus, and closing it gives the focus back to what opened it."""
        self.key, self._key_on_last_screen = self._key_on_last_screen, self.key

    def press(self) -> bool:
        """Press the focused control. Returns whether there was one to press."""
        control = self.focused(self._controls())
        if action := control and (control.on_tap or control.on_press):
            action()
        return bool(action)

    def tab(self, step: int) -> None:
        """Move to the next control as they were laid out, or with -1 to the one before."""
        stops = _stops(self._controls())
        keys = [stop.key for stop in stops]
        if self.key in keys:
            self._focus_on(stops[(keys.index(self.key) + step) % len(stops)])
        elif stops:
            self._focus_on(stops[0 if step > 0 else -1])

    def arrow(self, name: str) -> None:
        """Adjust a slider, or move to the nearest control that way, or scroll."""
        across, down = ARROWS[name]
        controls = self._controls()
        current = self.focused(controls)
        if current is None:
            self.tab(1)
        elif across and current.on_adjust:
            current.on_adjust(across)
        elif target := _nearest(current, _stops(controls), Vector2(across, down)):
            leaves_list = target.scroller != current.scroller
            if not (leaves_list and current.scroller and self._scroll(controls, down)):
                self._focus_on(target)
        elif not self._scroll(controls, down):
            self.tab(across + down)

    def _scroll(self, controls: Sequence[Control], notches: int) -> bool:
        """Scroll the front list, so that text beyond its last control can be read."""
        scrollers = [control.scroller for control in controls if control.scroller]
        return bool(scrollers) and self._pointers.scroll(scrollers[-1], notches * WHEEL_NOTCH)

    def _focus_on(self, control: Control) -> None:
        self.key = control.key
        if scroller := control.scroller:
            wanted = _whole(control).inflate(0, 2 * SCROLL_MARGIN)
            below = max(wanted.bottom - scroller.rect.bottom, 0)
            self._pointers.scroll(scroller, min(below, wanted.top - scroller.rect.top))


def draw_focus_ring(ui: Ui, control: Control) -> None:
    """Outline the control that has the focus."""
    rect, radius = _whole(control).inflate(2 * RING_GAP, 2 * RING_GAP), control.radius + RING_GAP
    with ui.clipped(control.scroller.rect if control.scroller else ui.view.area):
        for colour in RING_COLOURS:
            rect, radius = rect.inflate(2 * RING_WIDTH, 2 * RING_WIDTH), radius + RING_WIDTH
            ui.panel(rect, PanelStyle("#00000000", radius, border=colour, border_width=RING_WIDTH))


def _stops(controls: Sequence[Control]) -> list[Control]:
    """The controls that take the focus, and that no later one covers."""

    def is_covered(index: int, control: Control) -> bool:
        scroller = control.scroller
        core = (scroller.rect if scroller else control.rect).scale_by(0.5)
        return any(
            later.rect.contains(core)
            for later in controls[index + 1 :]
            if scroller is None or later.scroller != scroller
        )

    return [
        control
        for index, control in enumerate(controls)
        if control.takes_focus and not is_covered(index, control)
    ]


def _nearest(start: Control, stops: Sequence[Control], way: Vector2) -> Control | None:
    """The nearest control in a direction. Those in the same list come first."""
    here = _whole(start)

    def is_ahead(stop: Control) -> bool:
        there = _whole(stop)
        clearance = max(abs(way.dot(here.size)), abs(way.dot(there.size))) / 2
        return way.dot(Vector2(there.center) - here.center) > clearance

    def cost(stop: Control) -> tuple[bool, float]:
        there = _whole(stop)
        gap_x = max(there.left - here.right, here.left - there.right, 0)
        gap_y = max(there.top - here.bottom, here.top - there.bottom, 0)
        ahead, aside = (gap_x, gap_y) if way.x else (gap_y, gap_x)
        return stop.scroller != start.scroller, ahead + SIDESTEP_COST * aside

    return min(filter(is_ahead, stops), key=cost, default=None)


def _whole(control: Control) -> FRect:
    return control.unclipped or control.rect
