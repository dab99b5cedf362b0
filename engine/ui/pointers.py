"""Routes the mouse and every finger to controls. A pointer belongs to the one it went down on."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from ..base.events import Point, Pointer
from ..base.motion import clamp
from .controls import Control, Scroller, control_at
from .stray_presses import StrayPresses

SLOP = 12  # pixels that a finger may wander while it taps or rests
WHEEL_NOTCH = 48  # pixels


@dataclass
class _Grip:
    """A pointer that is down on a control."""

    control: Control
    origin: Point  # where it went down, or came to rest
    position: Point
    moved: bool = False  # it has left the slop around its origin
    waiting: bool = False  # another finger is dragging the same thing
    # After a resize the same finger reports other coordinates. `position` is then where it would
    # be had it moved with its control, and `shift` is added to all that it reports from there on.
    resized: bool = False
    shift: Point = (0, 0)


class Pointers:
    """Where the pointers are, what they hold, and how far they have scrolled each list."""

    def __init__(
        self, controls: Callable[[], Sequence[Control]], clock: Callable[[], float]
    ) -> None:
        """`controls` lays the HUD out as it is now, and `clock` gives real seconds."""
        self.mouse: Point | None = None
        self.last_tap: Point | None = None
        self.scrolled: dict[Hashable, float] = {}
        self._controls = controls
        self._clock = clock
        self._grips: dict[int | None, _Grip] = {}
        self._strays = StrayPresses()

    @property
    def state(self) -> object:
        """For the engine: all that a layout can see of the pointers."""
        return self.mouse, self.last_tap, self._pressed(), self.scrolled.copy()

    def is_pressed(self, key: Hashable) -> bool:
        """Whether the control with this key should look held down."""
        return key in self._pressed()

    def handle(self, event: Pointer) -> None:
        """For the engine: call whichever of a control's callbacks the event amounts to."""
        finger, position = event.finger, event.position
        self.mouse = position if finger is None else None
        if event.phase == "move":
            if grip := self._grips.get(finger):
                self._move(grip, position)
            return
        grip = self._let_go(finger)
        if event.phase == "down":
            self._press(finger, position)
        elif event.phase == "up" and grip and not grip.moved:
            self._tap(grip, position)

    def turn_wheel(self, notches: float) -> None:
        """For the engine: scroll the list under the mouse, or else the front one."""
        controls = self._controls()
        scrollers = [control.scroller for control in controls if control.scroller]
        hovered = control_at(controls, self.mouse) if self.mouse else None
        if hovered and hovered.scroller:
            scrollers.append(hovered.scroller)
        if scrollers:
            self.scroll(scrollers[-1], -notches * WHEEL_NOTCH)

    def scroll(self, scroller: Scroller, pixels: float) -> bool:
        """For the engine: scroll down this far, if there is room. Returns whether it moved."""
        before = min(self.scrolled.get(scroller.key, 0), scroller.reach)
        self.scrolled[scroller.key] = clamp(before + pixels, 0, scroller.reach)
        return self.scrolled[scroller.key] != before

    def new_screen(self) -> None:
        """For the engine: start lists at the top, and ignore taps meant for the last screen."""
        self.scrolled.clear()
        self._strays.new_screen(self._clock())

    def follow_layout(self) -> None:
        """For the engine: after a resize, keep each pointer on the same spot of its control."""
        controls = {control.key: control for control in self._controls()}
        for grip in self._grips.values():
            control = controls.get(grip.control.key, grip.control)
            grip.origin = _same_spot(grip.origin, grip.control.rect, control.rect)
            grip.position = _same_spot(grip.position, grip.control.rect, control.rect)
            grip.control, grip.resized = control, True

    def cancel_all(self) -> None:
        """For the engine: let go of everything, without a tap."""
        self.mouse = None
        for finger in list(self._grips):
            self._let_go(finger)

    def _pressed(self) -> list[Hashable]:
        return [
            grip.control.key
            for grip in self._grips.values()
            if not grip.waiting and (grip.control.is_draggable or not grip.moved)
        ]

    def _press(self, finger: int | None, position: Point) -> None:
        controls = self._controls()
        control = control_at(controls, position)
        if not self._strays.admits(controls, position, finger, self._clock()) or control is None:
            return
        grip = _Grip(control, position, position, waiting=control.is_draggable)
        self._grips[finger] = grip
        if control.is_draggable:
            holder = self._holder(control)
            if holder is None or (_is_resting(holder) and (control.on_drag or control.on_grab)):
                self._take_hold(grip)
        if control.on_press and not grip.waiting:
            control.on_press()

    def _tap(self, grip: _Grip, position: Point) -> None:
        if math.dist(position, grip.origin) > SLOP:
            return
        # The control is looked up afresh, so that a button which has gone since does nothing.
        control = control_at(self._controls(), position)
        was_tappable = grip.control.on_tap or grip.control.on_tap_at
        if control and control.key == grip.control.key and was_tappable:
            self.last_tap = position
            if control.on_tap:
                control.on_tap()
            if control.on_tap_at:
                control.on_tap_at(position)

    def _move(self, grip: _Grip, reported: Point) -> None:
        if grip.resized:
            grip.shift = grip.position[0] - reported[0], grip.position[1] - reported[1]
            grip.resized = False
        control = grip.control
        position = reported[0] + grip.shift[0], reported[1] + grip.shift[1]
        if not grip.moved and math.dist(position, grip.origin) > SLOP:
            grip.moved = True
            if grip.waiting or not control.is_draggable:
                grip.position = grip.origin  # so that the way out of the slop counts too
            if grip.waiting:
                self._take_hold(grip)
        across, down = position[0] - grip.position[0], position[1] - grip.position[1]
        grip.position = position
        if grip.waiting:
            return
        if control.on_drag:
            control.on_drag(position)
        if control.on_slide:
            control.on_slide(across, down)
        if control.scroller and grip.moved and not control.is_draggable:
            self.scroll(control.scroller, -down)

    def _holder(self, control: Control) -> _Grip | None:
        """The pointer that is dragging what this control drags."""
        active = (grip for grip in self._grips.values() if not grip.waiting)
        return next((grip for grip in active if grip.control.shares_drag_with(control)), None)

    def _take_hold(self, grip: _Grip) -> None:
        control = grip.control
        if holder := self._holder(control):
            holder.origin, holder.moved, holder.waiting = holder.position, False, True
        grip.waiting = False
        if control.on_grab:
            control.on_grab(grip.position)
        if control.on_drag:
            control.on_drag(grip.position)
        if control.on_slide:
            control.on_slide(0, 0)

    def _let_go(self, finger: int | None) -> _Grip | None:
        """Returns the pointer's grip, unless it was only waiting its turn."""
        grip = self._grips.pop(finger, None)
        if grip is None or grip.waiting:
            return None
        if grip.control.on_release:
            grip.control.on_release()
        return grip


def _is_resting(grip: _Grip) -> bool:
    """Whether a finger has had no effect yet: only its movement counts, and it has not moved."""
    return not (grip.moved or grip.control.on_drag or grip.control.on_grab)


def _same_spot(point: Point, before: FRect, after: FRect) -> Point:
    offset = Vector2(point) - before.topleft
    across, down = offset.x / before.width, offset.y / before.height
    return after.left + across * after.width, after.top + down * after.height
