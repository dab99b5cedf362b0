"""The rules. They neither draw nor read a clock, so a test can play them in an instant."""

from dataclasses import dataclass
from random import Random

from scanline_arcade import STEP, damp

ORBITS = (2.3, 3.4)  # units from the planet's centre
START_SPEED = 1.1  # radians a second
SPEED_PER_GEM = 0.03  # radians a second
HOP_RATE = 18  # how quickly the comet changes orbit, a second
SPACING = 0.6  # radians from one item to the next
ITEMS_AHEAD = 8
MINE_CHANCE = 0.45
REACH = 0.45  # units within which the comet touches an item


@dataclass(frozen=True)
class Item:
    """A gem or a mine."""

    angle: float  # radians
    radius: float  # units
    is_mine: bool


class Flight:
    """One go, from the launch to the crash."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.angle = 0.0
        self.radius = self.orbit = ORBITS[1]
        self.score = 0
        self.crashed = False
        self.items = [Item(1.5 * SPACING, self.orbit, is_mine=False)]
        self._add_items()

    @property
    def speed(self) -> float:
        """Radians a second."""
        return START_SPEED + SPEED_PER_GEM * self.score

    def hop(self) -> None:
        """Head for the other orbit."""
        self.orbit = ORBITS[0] if self.orbit == ORBITS[1] else ORBITS[1]

    def step(self) -> Item | None:
        """Fly on for one step, and return the item that the comet touched, if any."""
        self.angle += self.speed * STEP
        self.radius = damp(self.radius, self.orbit, HOP_RATE, STEP)
        self.items = [item for item in self.items if item.angle > self.angle - SPACING]
        self._add_items()
        for item in self.items:
            along, across = (item.angle - self.angle) * self.radius, item.radius - self.radius
            if abs(along) < REACH and abs(across) < REACH:
                self.items.remove(item)
                self.crashed = item.is_mine
                self.score += 0 if item.is_mine else 1
                return item
        return None

    def _add_items(self) -> None:
        while len(self.items) < ITEMS_AHEAD:
            angle = self.items[-1].angle + SPACING
            is_mine = self.random.random() < MINE_CHANCE and not self.items[-1].is_mine
            self.items.append(Item(angle, self.random.choice(ORBITS), is_mine))
