"""Showing a gain: icons that fly to a counter, and a number that counts up as they land."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from ..base.events import Point
from ..base.motion import clamp, ease_out, lerp
from .layout import Art, Ui

FLIGHT_SECONDS = 0.6  # from an icon's start to the counter
LAUNCH_GAP = 0.045  # seconds between one icon's start and the next's
SPREAD = 90  # logical pixels that icons fan out before they turn toward the counter
GOLDEN_ANGLE = 137.5  # degrees; any number of steps of it fan out evenly
COUNT_RATE = 20  # figures a second, since each new figure is a new picture to draw


@dataclass
class CountUp:
    """A whole number that runs to each new value. It depends on the time alone."""

    target: int = 0
    _start: int = 0
    _began: float = -math.inf
    _seconds: float = 1.0

    def count_to(self, target: int, time: float, seconds: float = 0.5, delay: float = 0) -> None:
        """Run from what shows at `time` to `target`, in `seconds` that begin after `delay`."""
        self._start, self.target = self.at(time), target
        self._began, self._seconds = time + delay, seconds

    def jump_to(self, target: int) -> None:
        """Show `target` at once."""
        self.target, self._began = target, -math.inf

    def at(self, time: float) -> int:
        """Return the number to show at `time`."""
        age = time - self._began
        if age >= self._seconds:
            return self.target
        stepped_age = math.floor(age * COUNT_RATE) / COUNT_RATE
        return round(lerp(self._start, self.target, ease_out(stepped_age / self._seconds)))


class _Flight(NamedTuple):
    icon: Art
    start: Vector2
    swerve: Vector2  # from the start to the point that its path bends toward
    began: float


class FlyingIcons:
    """Coins or gems that fan out from a point and swoop to a counter, one after another.

    Nothing is drawn for a player who has asked for less motion.
    """

    def __init__(self) -> None:
        self._flights: list[_Flight] = []

    def launch(self, icon: Art, count: int, start: Point, time: float) -> tuple[float, float]:
        """Send `count` icons from `start`, which is in logical pixels.

        Returns the `seconds` and `delay` for `CountUp.count_to` that count while they land.
        """
        self._flights = [each for each in self._flights if time < each.began + FLIGHT_SECONDS]
        for index in range(count):
            reach = SPREAD * (1 + index % 3) / 2
            swerve = Vector2(0, reach).rotate(index * GOLDEN_ANGLE)
            self._flights.append(_Flight(icon, Vector2(start), swerve, time + index * LAUNCH_GAP))
        return count * LAUNCH_GAP, FLIGHT_SECONDS

    def draw(self, ui: Ui, counter: Point) -> None:
        """Draw them on their way to `counter`, which may have moved since they set off."""
        if ui.view.calm:
            return
        for flight in self._flights:
            progress = (ui.time - flight.began) / FLIGHT_SECONDS
            if 0 <= progress < 1:
                # It leaves along its swerve, then turns and gathers speed toward the counter.
                bend = flight.start + flight.swerve
                homing = bend.lerp(counter, progress * progress)
                x, y = flight.start.lerp(bend, progress).lerp(homing, ease_out(progress))
                ui.draw(flight.icon, (x, y))

    def pulse(self, time: float, seconds: float = 0.2) -> float:
        """Return 1 as an icon lands, falling to 0 over `seconds`: for lighting the counter up."""
        ages = (time - flight.began - FLIGHT_SECONDS for flight in self._flights)
        return max((clamp(1 - age / seconds) for age in ages if age >= 0), default=0)
