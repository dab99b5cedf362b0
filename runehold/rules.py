"""The quest. A place is (x, z) on the floor, where north is -z."""

import math
from dataclasses import dataclass

from pygame import Vector2

from engine.base.motion import clamp
from engine.game import STEP

Place = tuple[float, float]

ROOM, BOUNDS = 7.0, 6.4  # from the middle to a wall, and to the farthest the wizard goes
BRAZIERS: tuple[Place, ...] = ((-5, -5), (5, -5), (5, 5), (-5, 5))
GUARDIANS: tuple[Place, ...] = ((-2, -3), (2, -5), (5, 1))
RUNE: Place = (0, -4.5)
RUNE_RADIUS, RUNE_REACH = 1.0, 1.2
CLEARANCE = 0.8  # between the wizard's centre and an obstacle's
SLIP = 0.35  # the share of a head-on stride that goes sideways, so that he never sticks
SPEED = 3.1
DASH_STEPS, DASH_STRIDE = 14, 0.1
FIRE_REACH, HIT_POINTS = 4.0, 3
STARTING_COINS, BOUNTY = 320, 10

# The screen's right and down, along the floor.
RIGHT, DOWN = Vector2(1, -1) / math.sqrt(2), Vector2(1, 1) / math.sqrt(2)


@dataclass
class Guardian:
    place: Place
    health: int = HIT_POINTS


class Quest:
    def __init__(self) -> None:
        self.position = Vector2()
        self.facing = Vector2(DOWN)
        self.guardians = [Guardian(place) for place in GUARDIANS]
        self.rune_found = False
        self._dash_steps = 0

    @property
    def living(self) -> list[Guardian]:
        return [guardian for guardian in self.guardians if guardian.health]

    @property
    def coins(self) -> int:
        return STARTING_COINS + BOUNTY * (len(self.guardians) - len(self.living))

    @property
    def complete(self) -> bool:
        return self.rune_found and not self.living

    @property
    def dashing(self) -> bool:
        return self._dash_steps > 0

    def step(self, steering: Vector2) -> None:
        """`steering` is right and down on the screen. Past a length of 1 it goes no faster."""
        if self.dashing:
            self._dash_steps -= 1
            self._move(self.facing * DASH_STRIDE)
        elif steering:
            self.facing = (RIGHT * steering.x + DOWN * steering.y).normalize()
            self._move(self.facing * min(steering.length(), 1) * SPEED * STEP)

    def dash(self) -> None:
        self._dash_steps += DASH_STEPS

    def cast(self) -> list[Guardian]:
        """Wound every guardian in reach, and return them."""
        struck = [
            each for each in self.living if math.dist(self.position, each.place) <= FIRE_REACH
        ]
        for guardian in struck:
            guardian.health -= 1
        return struck

    def _move(self, stride: Vector2) -> None:
        x, z = self.position + stride
        position = Vector2(clamp(x, -BOUNDS, BOUNDS), clamp(z, -BOUNDS, BOUNDS))
        # Obstacles stand clear of the bounds and of each other, so one push settles it.
        for obstacle in (*BRAZIERS, *(guardian.place for guardian in self.living)):
            if (away := position - obstacle).length() < CLEARANCE:
                head_on = max(-stride.dot(away.normalize()), 0)
                slip = math.copysign(SLIP * head_on / CLEARANCE, away.cross(stride))
                position = obstacle + away.rotate_rad(slip).normalize() * CLEARANCE
        self.position = position
        self.rune_found |= position.distance_to(RUNE) <= RUNE_REACH
