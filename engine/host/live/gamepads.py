"""Any number of gamepads, merged into the events of one."""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ...base.events import PAD_BUTTONS, Event, PadButton, Stick

DEAD_ZONE = 0.2  # of full tilt; a worn stick at rest stays within it
FULL_TILT = 0.95  # a stick need not reach further than this
DECIMALS = 2  # kept of each axis, so that a trembling stick is not a flood of events


class PadState(NamedTuple):
    """What one gamepad is doing."""

    buttons: Collection[str] = ()  # those held, among PAD_BUTTONS
    x: float = 0.0  # the left stick, from -1 to 1
    y: float = 0.0


class Gamepads:
    """Turns states into events. A pad that is pulled out lets go of everything."""

    def __init__(self) -> None:
        self._held: set[str] = set()
        self._stick = Stick(0, 0)

    def changes(self, pads: Iterable[PadState]) -> list[Event]:
        """Return what has happened, given the state of every pad that is plugged in."""
        pads = [PadState(), *pads]
        held = {name for pad in pads for name in pad.buttons}
        stick = _stick(max(pads, key=lambda pad: math.hypot(pad.x, pad.y)))
        events: list[Event] = [] if stick == self._stick else [stick]
        changed = held ^ self._held
        events += [PadButton(name, name in held) for name in PAD_BUTTONS if name in changed]
        self._held, self._stick = held, stick
        return events


def _stick(pad: PadState) -> Stick:
    """The tilt grows from nothing at the dead zone's edge, so that small moves stay possible."""
    tilt = math.hypot(pad.x, pad.y)
    if tilt <= DEAD_ZONE:
        return Stick(0, 0)
    scale = min((tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1) / tilt
    return Stick(round(pad.x * scale, DECIMALS), round(pad.y * scale, DECIMALS))
