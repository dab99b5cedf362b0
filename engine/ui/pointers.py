"""Routes the mouse and every finger to controls. A pointer belongs to the one it went down on."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pygame import FRect

from ..base.events import Point, Pointer
from ..base.motion import clamp

if TYPE_CHECKING:
    from .layout import Ui

TOUCH_TARGET = 44  # smaller controls answer over this much, where nothing else does
SCROLL_SLOP = 8  # a press that wanders this far inside a scrolling area becomes a scroll
WHEEL_NOTCH = 48


@dataclass
class Scroller:
    key: Hashable
    rect: FRect
    reach: float  # how far it can scroll


@dataclass
class Control:
    """With no callbacks it only keeps presses from what is beneath it."""

    key: Hashable  # the same from one layout to the next
    rect: FRect
    on_press: Callable[[], object] | None = None
    on_tap: Callable[[], object] | None = None  # released on it, neither cancelled nor scrolled
    on_drag: Callable[[Point], object] | None = None  # at the press, and at each move
    on_release: Callable[[], object] | None = None  # however the press ends
    scroller: Scroller | None = None

    def rivals(self, other: Control) -> bool:
        """Whether both drag the same thing, which the first finger then keeps to itself."""
        shared = self.on_release is not None and self.on_release == other.on_release
        return shared or self.key == other.key

    @property
    def target(self) -> FRect:
        width, height = self.rect.size
        return self.rect.inflate(max(TOUCH_TARGET - width, 0), max(TOUCH_TARGET - height, 0))


@dataclass
class _Grip:
    control: Control
    anchor: Point
    scrolling: bool = False


class Pointers:
    def __init__(self, layout: Callable[[], Ui]) -> None:
        self.mouse: Point | None = None
        self.last_tap: Point | None = None
        self.scrolled: dict[Hashable, float] = {}
        self._layout = layout
        self._grips: dict[int | None, _Grip] = {}

    @property
    def state(self) -> object:
        """What a layout can see of them."""
        return self.mouse, self.last_tap, self._pressed(), self.scrolled.copy()

    def is_pressed(self, key: Hashable) -> bool:
        return key in self._pressed()

    def handle(self, event: Pointer) -> None:
        self.mouse = event.position if event.finger is None else None
        if event.phase == "move":
            self._move(event.finger, event.position)
            return
        grip = self._let_go(event.finger)
        if event.phase == "down":
            self._press(event.finger, event.position)
        elif event.phase == "up" and grip and grip.control.on_tap and not grip.scrolling:
            # Looked up afresh, so that a button which has gone since the press does nothing.
            control = self._control_at(event.position)
            if control and control.key == grip.control.key and control.on_tap:
                self.last_tap = event.position
                control.on_tap()

    def turn_wheel(self, notches: float) -> None:
        scrollers = [control.scroller for control in self._layout().controls if control.scroller]
        pointed_at = self.mouse and self._control_at(self.mouse)
        if scroller := (pointed_at and pointed_at.scroller) or (scrollers and scrollers[-1]):
            self._scroll(scroller, -notches * WHEEL_NOTCH)

    def follow_layout(self) -> None:
        """After a resize, keep each pointer on its control, wherever that now is."""
        controls = {control.key: control for control in self._layout().controls}
        for grip in self._grips.values():
            grip.control = controls.get(grip.control.key, grip.control)

    def cancel_all(self) -> None:
        self.mouse = None
        for finger in list(self._grips):
            self._let_go(finger)

    def _pressed(self) -> list[Hashable]:
        return [grip.control.key for grip in self._grips.values() if not grip.scrolling]

    def _press(self, finger: int | None, position: Point) -> None:
        control = self._control_at(position)
        if control is None:
            return
        if control.on_drag:
            if any(grip.control.rivals(control) for grip in self._grips.values()):
                return
            control.on_drag(position)
        self._grips[finger] = _Grip(control, position)
        if control.on_press:
            control.on_press()

    def _move(self, finger: int | None, position: Point) -> None:
        grip = self._grips.get(finger)
        if grip is None:
            return
        if grip.control.on_drag:
            grip.control.on_drag(position)
        elif (scroller := grip.control.scroller) and scroller.reach:
            grip.scrolling = grip.scrolling or math.dist(position, grip.anchor) > SCROLL_SLOP
            if grip.scrolling:
                self._scroll(scroller, grip.anchor[1] - position[1])
                grip.anchor = position

    def _let_go(self, finger: int | None) -> _Grip | None:
        grip = self._grips.pop(finger, None)
        if grip and grip.control.on_release:
            grip.control.on_release()
        return grip

    def _scroll(self, scroller: Scroller, by: float) -> None:
        offset = min(self.scrolled.get(scroller.key, 0), scroller.reach)
        self.scrolled[scroller.key] = clamp(offset + by, 0, scroller.reach)

    def _control_at(self, position: Point) -> Control | None:
        """The front one, though a small control's margin yields to a neighbour's own face."""
        near = None
        for control in reversed(self._layout().controls):
            if control.rect.collidepoint(position):
                return near if near and control.rect.contains(near.rect) else control
            if near is None and control.target.collidepoint(position):
                near = control
        return near
