"""The rules. Angles are degrees, and a positive one leans the top to the right.

Play happens about a pivot ARM below the middle of the top face, however tall the tower is.
Measured from the ground, a tall tower's top would swing far off the screen.
"""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from engine.base.motion import clamp, damp
from engine.game import STEP

FULL_WIDTH, BLOCK_HEIGHT, SEED_BLOCKS = 3.6, 1.05, 4
ARM = SEED_BLOCKS * BLOCK_HEIGHT
SPAWN_HEIGHT, SPAWN_DELAY = ARM + 8, 0.6
PHASE_SECONDS = 30
TILT, WIDEST_SWAY, REACHABLE, TOPPLE = 16, 28, 31, 35
DROP_BOOST = 1.95
PERFECT_SHARE, SNAP_SHARE, SNAP_DISTANCE = 0.9, 0.82, 0.12
COMBO_CAP = 5
NARROW, MISS_SHRINK, STRIKES = 0.3 * FULL_WIDTH, 0.88, 3


class Landed(Enum):
    PERFECT = auto()
    PARTIAL = auto()
    MISS = auto()


class Ending(Enum):
    TOPPLED = auto()
    TOO_NARROW = auto()
    MISSED = auto()


@dataclass(frozen=True)
class Block:
    centre: float  # across the tower, from the middle of its base
    width: float
    number: int  # counting from the first seed block
    trimmed: bool = False


@dataclass
class Falling:
    x: float  # from the pivot, as is the height of its underside
    height: float
    width: float
    number: int
    dropped: bool = False

    def offset(self, angle: float) -> float:
        """How far it is along the top face from the middle, with the tower at this angle."""
        return (self.x - ARM * math.sin(math.radians(angle))) / math.cos(math.radians(angle))


@dataclass(frozen=True)
class Landing:
    result: Landed
    points: int
    offcuts: tuple[Block, ...]  # what falls away, from the level where the block came down


@dataclass
class Sway:
    """The tower's own motion, without the player's."""

    amplitude: float = 4.0
    cycle: float = 0.0
    angle: float = 0.0

    def step(self, combo: int, phase: int) -> None:
        self.amplitude = damp(self.amplitude, sway_target(combo, phase), 2, STEP)
        self.cycle += (0.9 + 0.03 * min(combo, 10) + 0.05 * phase) * STEP
        self.angle = damp(self.angle, self.amplitude * math.sin(self.cycle), 6, STEP)


def sway_target(combo: int, phase: int) -> float:
    return min(WIDEST_SWAY, 4 + 3.5 * combo + phase)


def fall_speed(phase: int) -> float:
    return 4.8 + 0.2 * phase


class Run:
    """One game, from four seed blocks to an ending."""

    def __init__(self, random: Random) -> None:
        self.blocks = [Block(0, FULL_WIDTH, number) for number in range(SEED_BLOCKS)]
        self.sway = Sway()
        self.tilt = 0.0
        self.seconds = 0.0
        self.score = self.combo = self.best_combo = self.width_strikes = self.misses = 0
        self.ending: Ending | None = None
        self._random = random
        self._spawned = 0
        self._wait = 0.0
        self.falling: Falling | None = self._spawn()

    @property
    def phase(self) -> int:
        """From 0."""
        return int(self.seconds // PHASE_SECONDS)

    @property
    def angle(self) -> float:
        return self.sway.angle + self.tilt

    def drop(self) -> bool:
        """Hurry the falling block. Returns whether there was one to hurry."""
        if self.ending or not self.falling or self.falling.dropped:
            return False
        self.falling.dropped = True
        return True

    def step(self, steer: float) -> Landing | None:
        """`steer` is from -1, left, to 1, right. The tower leans the other way."""
        if self.ending:
            return None
        self.seconds += STEP
        self.sway.step(self.combo, self.phase)
        self.tilt = damp(self.tilt, -TILT * steer, 6, STEP)
        if abs(self.angle) > TOPPLE:
            self.ending = Ending.TOPPLED
        elif falling := self.falling:
            falling.height -= fall_speed(self.phase) * (DROP_BOOST if falling.dropped else 1) * STEP
            if falling.height <= ARM * math.cos(math.radians(self.angle)):
                self.falling, self._wait = None, SPAWN_DELAY
                return self._land(falling)
        else:
            self._wait -= STEP
            if self._wait <= 0:
                self.falling = self._spawn()
        return None

    def forecast(self, height: float) -> list[float]:
        """The sway at each step until a block at this height lands, if nobody steers."""
        sway, seconds, angles = replace(self.sway), self.seconds, [self.sway.angle]
        while height > ARM * math.cos(math.radians(sway.angle)):
            seconds += STEP
            phase = int(seconds // PHASE_SECONDS)
            sway.step(self.combo, phase)
            height -= fall_speed(phase) * STEP
            angles.append(sway.angle)
        return angles

    def _spawn(self) -> Falling:
        """Ever further from where the top will be, but never where steering there would topple."""
        count, angles = self._spawned, self.forecast(SPAWN_HEIGHT)
        self._spawned += 1
        lowest, highest = -REACHABLE - min(angles), REACHABLE - max(angles)
        aside = self._random.uniform(min(6, 2 + 0.075 * count), min(13, 7 + 0.15 * count))
        aside *= self._random.choice((-1, 1))
        if not lowest <= aside <= highest:
            aside = clamp(-aside, lowest, highest)
        top = self.blocks[-1]
        x = ARM * math.sin(math.radians(angles[-1] + aside))
        return Falling(x, SPAWN_HEIGHT, top.width + 0.1 * (FULL_WIDTH - top.width), top.number + 1)

    def _land(self, falling: Falling) -> Landing:
        top, offset = self.blocks[-1], falling.offset(self.angle)
        block = Block(top.centre + offset, falling.width, falling.number)
        left = max(block.centre - block.width / 2, top.centre - top.width / 2)
        right = min(block.centre + block.width / 2, top.centre + top.width / 2)
        share = (right - left) / top.width
        if share >= PERFECT_SHARE or (abs(offset) <= SNAP_DISTANCE and share >= SNAP_SHARE):
            landing = self._stack(replace(top, number=block.number, trimmed=False))
        else:
            self.combo = 0
            landing = self._trim(block, left, right) if share > 0 else self._miss(block)
        self.score += landing.points
        if self.misses >= STRIKES:
            self.ending = Ending.MISSED
        elif self.width_strikes >= STRIKES:
            self.ending = Ending.TOO_NARROW
        return landing

    def _stack(self, block: Block) -> Landing:
        self.blocks.append(block)
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        return Landing(Landed.PERFECT, (10 + len(self.blocks)) * min(self.combo, COMBO_CAP), ())

    def _trim(self, block: Block, left: float, right: float) -> Landing:
        kept = Block((left + right) / 2, right - left, block.number, trimmed=True)
        self.blocks.append(kept)
        self.width_strikes += kept.width < NARROW
        overhangs = (block.centre - block.width / 2, left), (right, block.centre + block.width / 2)
        offcuts = [replace(kept, centre=(a + b) / 2, width=b - a) for a, b in overhangs if b > a]
        return Landing(Landed.PARTIAL, 5 + len(self.blocks) // 2, tuple(offcuts))

    def _miss(self, block: Block) -> Landing:
        self.misses += 1
        if len(self.blocks) > 3:
            del self.blocks[0]
        else:
            self.blocks[-1] = replace(self.blocks[-1], width=self.blocks[-1].width * MISS_SHRINK)
            self.width_strikes += self.blocks[-1].width < NARROW
        return Landing(Landed.MISS, 0, (block,))
