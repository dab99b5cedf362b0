"""The turning log and what is stuck in it. Angles are degrees round the log itself."""

from random import Random
from typing import NamedTuple

from faca_hit.wallet import Mode

SPEEDS = {  # degrees a second, by stage
    Mode.DEMO: (30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80),
    Mode.NORMAL: (55, 70, 85, 100, 120, 140, 160, 180, 200, 220, 250, 270, 290, 300),
}
COLLISION, COIN_REACH, CLEARANCE = 6, 8, 14
HIGHEST = 1.2  # above or below the middle
MOST_COINS, FIRST_COINS_AFTER, LATER_COINS_AFTER = 2, 0.4, (3, 7)


class Knife(NamedTuple):
    angle: float
    height: float
    skin: str


class Coin(NamedTuple):
    angle: float
    height: float
    born: float


class Hit(NamedTuple):
    """Where a knife thrown now would land, and what it would meet there."""

    knife: Knife
    struck: Knife | None = None
    coin: Coin | None = None


def speed_at(mode: Mode, stage: int) -> int:
    return SPEEDS[mode][min(stage, len(SPEEDS[mode]) - 1)]


def apart(first: float, second: float) -> float:
    """The shorter way round."""
    return abs((first - second + 180) % 360 - 180)


class Log:
    """`lead` is always the seconds since the last step, so a throw lands where it was seen to."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._turn = self.speed = self.seconds = self._coins_due = 0.0
        self.knives: list[Knife] = []
        self.coins: list[Coin] = []

    def prepare(self, knives: int, skin: str) -> None:
        # Scatter them over what the clearances leave free, then put the clearances back between.
        slack, start = 360 - knives * CLEARANCE, self._random.uniform(0, 360)
        places = sorted(self._random.uniform(0, slack) for _ in range(knives))
        angles = [(start + place + i * CLEARANCE) % 360 for i, place in enumerate(places)]
        self.knives = [Knife(angle, self._any_height(), skin) for angle in angles]
        self.seconds, self._coins_due = 0, FIRST_COINS_AFTER

    def clear(self) -> None:
        self.knives, self.coins = [], []

    def turn(self, lead: float) -> float:
        """Add it to an angle to get how far to the right of the front that angle is."""
        return self._turn + self.speed * lead

    def set_speed(self, speed: float, lead: float) -> None:
        self._turn, self.speed = self.turn(lead) - speed * lead, speed

    def step(self, seconds: float) -> None:
        self._turn = self.turn(seconds) % 360
        self.seconds += seconds
        if self.speed and self.seconds >= self._coins_due:
            first = self._coins_due == FIRST_COINS_AFTER
            for _ in range(self._random.randint(1, MOST_COINS) if first else 1):
                self._add_coin()
            self._coins_due += self._random.uniform(*LATER_COINS_AFTER)

    def front(self, lead: float) -> float:
        """The angle that faces the player."""
        return -self.turn(lead) % 360

    def knife_in_the_way(self, lead: float) -> Knife | None:
        front = self.front(lead)
        nearest = min(self.knives, key=lambda knife: apart(knife.angle, front))
        return nearest if apart(nearest.angle, front) < COLLISION else None

    def aim(self, skin: str, lead: float) -> Hit:
        angle = self.front(lead)
        if struck := self.knife_in_the_way(lead):
            return Hit(Knife(angle, struck.height, skin), struck=struck)
        coin = next((c for c in self.coins if apart(c.angle, angle) <= COIN_REACH), None)
        return Hit(Knife(angle, coin.height if coin else self._any_height(), skin), coin=coin)

    def take(self, hit: Hit) -> None:
        self.knives.append(hit.knife)
        if hit.coin:
            self.coins.remove(hit.coin)

    def is_full(self) -> bool:
        return not _openings([knife.angle for knife in self.knives], COLLISION)

    def _add_coin(self) -> None:
        taken = [knife.angle for knife in self.knives] + [coin.angle for coin in self.coins]
        openings = _openings(taken, CLEARANCE)
        if openings and len(self.coins) < MOST_COINS:
            angle = self._random.uniform(*self._random.choice(openings)) % 360
            self.coins.append(Coin(angle, self._any_height(), self.seconds))

    def _any_height(self) -> float:
        return self._random.uniform(-HIGHEST, HIGHEST)


def _openings(taken: list[float], margin: float) -> list[tuple[float, float]]:
    """The arcs that are at least `margin` from every taken angle."""
    starts = sorted(taken)
    ends = [*starts[1:], starts[0] + 360]
    arcs = ((start + margin, end - margin) for start, end in zip(starts, ends, strict=True))
    return [(start, end) for start, end in arcs if start <= end]
