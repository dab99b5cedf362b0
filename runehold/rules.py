"""The quest: walking, dashing and casting, with no pygame, clock or drawing.

A place is (x, z) on the floor in world units, with (0, 0) in the middle and north at -z.
"""

import math
from dataclasses import dataclass

from engine import STEP, clamp

Place = tuple[float, float]

ROOM = 7.0  # units from the middle to a wall
BOUNDS = 6.4  # units from the middle to the farthest that the wizard goes along each axis
BRAZIERS: tuple[Place, ...] = ((-5, -5), (5, -5), (5, 5), (-5, 5))
GUARDIANS: tuple[Place, ...] = ((-2, -3), (2, -5), (5, 1))
RUNE: Place = (0, -4.5)
RUNE_RADIUS = 1.0  # units
RUNE_REACH = 1.2  # units from its centre, within which the rune is found

SPEED = 3.1  # units a second
DASH_STEPS = 14
DASH_STRIDE = 0.1  # units a step
CLEARANCE = 0.8  # units between the wizard's centre and an obstacle's
SLIP = 0.35  # the share of a head-on stride that goes sideways, so that he never sticks

FIRE_REACH = 4.0  # units between the wizard's centre and a guardian's
HIT_POINTS = 3
STARTING_COINS = 320
BOUNTY = 10  # coins for each guardian

_DIAGONAL = math.sqrt(0.5)


def to_floor(right: float, down: float) -> Place:
    """Turn a direction on the screen into one on the floor. The camera looks north-west."""
    return (right + down) * _DIAGONAL, (down - right) * _DIAGONAL


def from_floor(place: Place) -> tuple[float, float]:
    """Return how far a place lies to the screen's right, and toward the viewer, along the floor."""
    x, z = place
    return (x - z) * _DIAGONAL, (x + z) * _DIAGONAL


@dataclass
class Guardian:
    """It stands still, and is in the wizard's way until its health is gone."""

    place: Place
    health: int = HIT_POINTS


@dataclass(frozen=True)
class Hit:
    """The guardian at `place` was hurt, and has `health` left. At 0 it is defeated."""

    place: Place
    health: int


@dataclass(frozen=True)
class RuneFound:
    """The wizard reached the rune for the first time."""


@dataclass(frozen=True)
class Completed:
    """The last goal was met, `seconds` after the quest began."""

    seconds: float


Event = Hit | RuneFound | Completed


class Quest:
    """One attempt, from the middle of the room. Methods that change it return what happened."""

    def __init__(self) -> None:
        self.position: Place = (0.0, 0.0)
        self.facing: Place = to_floor(0, 1)  # of length 1
        self.guardians = [Guardian(place) for place in GUARDIANS]
        self.rune_found = False
        self._steps = 0
        self._dash_steps_left = 0

    @property
    def living(self) -> list[Guardian]:
        return [guardian for guardian in self.guardians if guardian.health]

    @property
    def in_range(self) -> list[Guardian]:
        """The guardians that a cast would hurt now."""
        return [each for each in self.living if math.dist(self.position, each.place) <= FIRE_REACH]

    @property
    def coins(self) -> int:
        return STARTING_COINS + BOUNTY * (len(self.guardians) - len(self.living))

    @property
    def complete(self) -> bool:
        return self.rune_found and not self.living

    @property
    def dashing(self) -> bool:
        return self._dash_steps_left > 0

    def step(self, right: float, down: float) -> list[Event]:
        """Advance by one STEP, steering this way on the screen. A push of 1 is full speed."""
        self.wait()
        if self.dashing:
            self._dash_steps_left -= 1
            return self._advance(DASH_STRIDE)
        if push := math.hypot(right, down):
            self.facing = to_floor(right / push, down / push)
            return self._advance(min(push, 1) * SPEED * STEP)
        return []

    def wait(self) -> None:
        """Let one STEP pass in which nothing moves. It still counts toward the time taken."""
        self._steps += 1

    def dash(self) -> None:
        """Start a dash along the last facing. A second one follows on from the first."""
        self._dash_steps_left += DASH_STEPS

    def cast(self) -> list[Event]:
        """Take one hit point from every guardian in range."""
        hits: list[Event] = []
        for guardian in self.in_range:
            guardian.health -= 1
            hits.append(Hit(guardian.place, guardian.health))
        return hits + self._completion() if hits else []

    def _advance(self, distance: float) -> list[Event]:
        stride = self.facing[0] * distance, self.facing[1] * distance
        position = (
            clamp(self.position[0] + stride[0], -BOUNDS, BOUNDS),
            clamp(self.position[1] + stride[1], -BOUNDS, BOUNDS),
        )
        # Obstacles stand clear of the bounds and of each other, so one push settles it.
        for obstacle in (*BRAZIERS, *(guardian.place for guardian in self.living)):
            if math.dist(position, obstacle) < CLEARANCE:
                position = _slid_round(obstacle, position, stride)
        self.position = position
        if self.rune_found or math.dist(position, RUNE) > RUNE_REACH:
            return []
        self.rune_found = True
        return [RuneFound(), *self._completion()]

    def _completion(self) -> list[Event]:
        return [Completed(self._steps * STEP)] if self.complete else []


def _slid_round(obstacle: Place, position: Place, stride: Place) -> Place:
    """Push a position out to the obstacle's clearance, and a little way round it."""
    bearing = math.atan2(position[1] - obstacle[1], position[0] - obstacle[0])
    outward = stride[0] * math.cos(bearing) + stride[1] * math.sin(bearing)
    sideways = stride[1] * math.cos(bearing) - stride[0] * math.sin(bearing)
    bearing += math.copysign(SLIP * max(-outward, 0) / CLEARANCE, sideways)
    return obstacle[0] + CLEARANCE * math.cos(bearing), obstacle[1] + CLEARANCE * math.sin(bearing)
