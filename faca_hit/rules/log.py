"""The turning log and what is stuck in it.

Angles are degrees round the log itself, and heights are units above its middle. Only angles
decide a throw.
"""

from random import Random
from typing import NamedTuple

from faca_hit.rules.wallet import Mode

SPEEDS = {  # degrees a second, by stage
    Mode.DEMO: (30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80),
    Mode.NORMAL: (55, 70, 85, 100, 120, 140, 160, 180, 200, 220, 250, 270, 290, 300),
}
COLLISION = 6  # degrees: a throw nearer than this to a knife loses
COIN_REACH = 8  # degrees: a throw this near to a coin collects it
CLEARANCE = 14  # degrees kept free on each side of an initial knife or a new coin
HIGHEST = 1.2  # units above or below the middle
MOST_COINS = 2
FIRST_COINS_AFTER = 0.4  # seconds from the bet
LATER_COINS_AFTER = (3, 7)  # seconds from the last, at least and at most


class Knife(NamedTuple):
    """A knife in the log."""

    angle: float
    height: float
    skin: str


class Coin(NamedTuple):
    """A coin on the log."""

    angle: float
    height: float
    born: float  # seconds into the round


class Hit(NamedTuple):
    """Where a thrown knife lands, and what it meets there."""

    knife: Knife
    struck: Knife | None = None
    coin: Coin | None = None


def speed_at(mode: Mode, stage: int) -> int:
    """Return the log's speed in degrees a second, which stays at the last in its list."""
    return SPEEDS[mode][min(stage, len(SPEEDS[mode]) - 1)]


def apart(first: float, second: float) -> float:
    """Return the degrees between two angles, the shorter way round."""
    return abs((first - second + 180) % 360 - 180)


class Log:
    """The log, its knives and its coins.

    `lead` is always the seconds from the last step to the frame on show. At full speed a step is
    2.5°, so a throw needs it to land where the player saw it would.
    """

    def __init__(self, random: Random) -> None:
        self.speed = 0.0  # degrees a second
        self.seconds = 0.0  # into the round
        self.knives: list[Knife] = []
        self.coins: list[Coin] = []
        self._random = random
        self._turn = 0.0  # degrees, at the last step
        self._coins_due = 0.0  # seconds into the round

    def prepare(self, knives: int, skin: str) -> None:
        """Begin a round with this many knives, at random angles at least `CLEARANCE` apart."""
        # Scatter them over what the clearances leave free, then put the clearances back between.
        slack = 360 - knives * CLEARANCE
        start = self._random.uniform(0, 360)
        offsets = sorted(self._random.uniform(0, slack) for _ in range(knives))
        angles = [(start + offset + i * CLEARANCE) % 360 for i, offset in enumerate(offsets)]
        self.knives = [Knife(angle, self._any_height(), skin) for angle in angles]
        self.seconds = 0
        self._coins_due = FIRST_COINS_AFTER

    def clear(self) -> None:
        """Remove every knife and coin."""
        self.knives = []
        self.coins = []

    def turn(self, lead: float) -> float:
        """Return how far the log has turned. An angle plus this is to the right of the front."""
        return self._turn + self.speed * lead

    def front(self, lead: float) -> float:
        """Return the angle that faces the player."""
        return -self.turn(lead) % 360

    def set_speed(self, speed: float, lead: float) -> None:
        """Change speed without moving the log in the frame on show."""
        self._turn = self.turn(lead) - speed * lead
        self.speed = speed

    def step(self, seconds: float) -> None:
        """Turn, and add any coins that are due."""
        self._turn = self.turn(seconds) % 360
        self.seconds += seconds
        if self.speed and self.seconds >= self._coins_due:
            first = self._coins_due == FIRST_COINS_AFTER
            for _ in range(self._random.randint(1, MOST_COINS) if first else 1):
                self._add_coin()
            self._coins_due = self.seconds + self._random.uniform(*LATER_COINS_AFTER)

    def knife_in_the_way(self, lead: float) -> Knife | None:
        """Return the knife that a throw would strike now, if any."""
        front = self.front(lead)
        nearest = min(self.knives, key=lambda knife: apart(knife.angle, front))
        return nearest if apart(nearest.angle, front) < COLLISION else None

    def aim(self, skin: str, lead: float) -> Hit:
        """Return what a throw would do now. It takes the height of whatever it meets."""
        angle = self.front(lead)
        if struck := self.knife_in_the_way(lead):
            return Hit(Knife(angle, struck.height, skin), struck=struck)
        coin = next((coin for coin in self.coins if apart(coin.angle, angle) <= COIN_REACH), None)
        return Hit(Knife(angle, coin.height if coin else self._any_height(), skin), coin=coin)

    def stick(self, hit: Hit) -> None:
        """Leave the hit's knife in the wood, and take its coin off."""
        self.knives.append(hit.knife)
        if hit.coin:
            self.coins.remove(hit.coin)

    def is_full(self) -> bool:
        """Whether every angle would collide."""
        return not _gaps([knife.angle for knife in self.knives], COLLISION)

    def _add_coin(self) -> None:
        taken = [knife.angle for knife in self.knives] + [coin.angle for coin in self.coins]
        gaps = _gaps(taken, CLEARANCE)
        if gaps and len(self.coins) < MOST_COINS:
            angle = self._random.uniform(*self._random.choice(gaps)) % 360
            self.coins.append(Coin(angle, self._any_height(), self.seconds))

    def _any_height(self) -> float:
        return self._random.uniform(-HIGHEST, HIGHEST)


def _gaps(taken: list[float], margin: float) -> list[tuple[float, float]]:
    """Return the start and end of each arc that is at least `margin` from every taken angle."""
    starts = sorted(taken)
    ends = [*starts[1:], starts[0] + 360]
    arcs = ((start + margin, end - margin) for start, end in zip(starts, ends, strict=True))
    return [(start, end) for start, end in arcs if start <= end]
