"""One game, from four seed blocks to an ending."""

import math
from dataclasses import replace
from random import Random

from engine import STEP, clamp
from tarnvugge.rules.blocks import ARM, FULL_WIDTH, SEED_BLOCKS, Block, FallingBlock, top_height
from tarnvugge.rules.events import Ending, Event, Landing, NewPhase, Result
from tarnvugge.rules.sway import ANGLE_EASING, MAX_SWAY, Sway, frequency, target_amplitude

PHASE_SECONDS = 30
MAX_TILT = 16  # degrees that full steering adds to the sway
TOPPLE_ANGLE = 35  # degrees
SAFE_ANGLE = 31  # degrees; every block can be caught without leaning further

SPAWN_HEIGHT = ARM + 8  # units from the pivot up to a new block's underside
SPAWN_DELAY = 0.6  # seconds after a landing
REGAINED_WIDTH = 0.1  # the share of the top's lost width that a new block has
BASE_SPEED = 4.8  # units a second
SPEED_PER_PHASE = 0.2  # units a second
DROP_BOOST = 1.95  # times the speed, for a block that the player has dropped

PERFECT_POINTS = 10  # plus one for each block in the tower, all times the multiplier
PARTIAL_POINTS = 5  # plus one for every two blocks in the tower
MAX_MULTIPLIER = 5

MAX_STRIKES = 3  # of either kind
NARROW_WIDTH = 0.3 * FULL_WIDTH  # units; a top left narrower than this is a width strike
FEWEST_BLOCKS = 3  # a miss shrinks a tower this short, and takes a block from a taller one
MISS_SHRINK = 0.88  # the share of its width that the top then keeps


class Run:
    """The state of one game. `blocks` go from the lowest to the top."""

    def __init__(self, random: Random) -> None:
        self.blocks = [Block(0, FULL_WIDTH, number) for number in range(SEED_BLOCKS)]
        self.sway = Sway()
        self.tilt = 0.0  # the player's part of the angle
        self.seconds = 0.0
        self.score = 0
        self.combo = 0
        self.best_combo = 0
        self.width_strikes = 0
        self.misses = 0
        self.ending: Ending | None = None
        self._random = random
        self._spawned = 0
        self._until_spawn = 0.0  # seconds
        self.falling: FallingBlock | None = self._spawn()

    @property
    def phase(self) -> int:
        """Counting from 0."""
        return int(self.seconds // PHASE_SECONDS)

    @property
    def angle(self) -> float:
        """How far the tower leans."""
        return self.sway.angle + self.tilt

    @property
    def ideal_steering(self) -> float:
        """The steering that, held from now on, centres the top under the block as it lands."""
        if not self.falling:
            return 0.0
        wanted_angle = math.degrees(math.asin(self.falling.x / ARM))
        return clamp((self.falling.landing_sway - wanted_angle) / MAX_TILT, -1, 1)

    def drop(self) -> bool:
        """Hurry the falling block. Returns whether there was one to hurry."""
        if self.ending or not self.falling or self.falling.dropped:
            return False
        self.falling.dropped = True
        self.falling.landing_sway = self._forecast(self.falling.height, dropped=True)[-1]
        return True

    def step(self, steering: float) -> list[Event]:
        """Advance by STEP. `steering` is from -1, left, to 1, right; the tower leans away."""
        if self.ending:
            return []
        events: list[Event] = []
        last_phase = self.phase
        self.seconds += STEP
        phase = self.phase
        if phase != last_phase:
            events.append(NewPhase(phase))

        self.sway.step(target_amplitude(self.combo, phase), frequency(self.combo, phase))
        self.tilt += (-MAX_TILT * steering - self.tilt) * ANGLE_EASING
        if abs(self.angle) > TOPPLE_ANGLE:
            self.ending = Ending.TOPPLED
        elif falling := self.falling:
            falling.height -= _fall_per_step(phase, dropped=falling.dropped)
            if falling.height <= top_height(self.angle):
                events.append(self._land(falling))
        else:
            self._until_spawn -= STEP
            if self._until_spawn <= 0:
                self.falling = self._spawn()
        return [*events, self.ending] if self.ending else events

    def _forecast(self, height: float, *, dropped: bool = False) -> list[float]:
        """The sway at each step until a block at this height lands, if nobody steers."""
        sway = replace(self.sway)
        angles = [sway.angle]
        seconds = self.seconds
        for phase in self.phase, self.phase + 1:
            amplitude = target_amplitude(self.combo, phase)
            turning = frequency(self.combo, phase)
            fall = _fall_per_step(phase, dropped=dropped)
            phase_end = (phase + 1) * PHASE_SECONDS
            # The top is never above ARM, and that test is much cheaper than the exact one.
            while seconds + STEP < phase_end and (height > ARM or height > top_height(sway.angle)):
                seconds += STEP
                sway.step(amplitude, turning)
                height -= fall
                angles.append(sway.angle)
        return angles

    def _spawn(self) -> FallingBlock:
        """Start a block to one side of where the top will be, but never out of safe reach."""
        angles = self._forecast(SPAWN_HEIGHT)
        # The tilt that it takes to catch a block grows from 2 to 7 degrees at first, to 6 to 13.
        least = min(6, 2 + 0.075 * self._spawned)
        most = min(13, 7 + 0.15 * self._spawned)
        tilt = self._random.uniform(least, most) * self._random.choice((-1, 1))
        leftmost = -SAFE_ANGLE - min(angles)
        rightmost = SAFE_ANGLE - max(angles)
        if not leftmost <= tilt <= rightmost:
            tilt = clamp(-tilt, leftmost, rightmost)

        self._spawned += 1
        top = self.blocks[-1]
        x = ARM * math.sin(math.radians(angles[-1] + tilt))
        width = top.width + REGAINED_WIDTH * (FULL_WIDTH - top.width)
        return FallingBlock(x, SPAWN_HEIGHT, width, top.number + 1, landing_sway=angles[-1])

    def _land(self, falling: FallingBlock) -> Landing:
        self.falling = None
        self._until_spawn = SPAWN_DELAY
        top = self.blocks[-1]
        block = falling.over(top, self.angle)
        if block.is_perfect_on(top):
            landing = self._stack(Block(top.centre, top.width, block.number))
        else:
            self.combo = 0
            landing = self._trim(block, top) if block.overlap(top) > 0 else self._miss(block, top)

        self.score += landing.points
        self.width_strikes += landing.width_strike
        if self.misses >= MAX_STRIKES:
            self.ending = Ending.MISSED
        elif self.width_strikes >= MAX_STRIKES:
            self.ending = Ending.TOO_NARROW
        return landing

    def _stack(self, block: Block) -> Landing:
        widens_sway = target_amplitude(self.combo, self.phase) < MAX_SWAY
        self.blocks.append(block)
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        points = (PERFECT_POINTS + len(self.blocks)) * min(self.combo, MAX_MULTIPLIER)
        return Landing(Result.PERFECT, points, widens_sway=widens_sway)

    def _trim(self, block: Block, top: Block) -> Landing:
        kept = block.piece(max(block.left, top.left), min(block.right, top.right))
        self.blocks.append(kept)
        overhangs = block.piece(block.left, top.left), block.piece(top.right, block.right)
        return Landing(
            Result.PARTIAL,
            PARTIAL_POINTS + len(self.blocks) // 2,
            offcuts=tuple(piece for piece in overhangs if piece.width > 0),
            width_strike=kept.width < NARROW_WIDTH,
        )

    def _miss(self, block: Block, top: Block) -> Landing:
        self.misses += 1
        if len(self.blocks) > FEWEST_BLOCKS:
            return Landing(Result.MISS, offcuts=(block,), removed=self.blocks.pop(0))
        shrunk = self.blocks[-1] = replace(top, width=top.width * MISS_SHRINK)
        return Landing(
            Result.MISS,
            offcuts=(block,),
            shavings=(top.piece(top.left, shrunk.left), top.piece(shrunk.right, top.right)),
            width_strike=shrunk.width < NARROW_WIDTH,
        )


def _fall_per_step(phase: int, *, dropped: bool) -> float:
    return (BASE_SPEED + SPEED_PER_PHASE * phase) * (DROP_BOOST if dropped else 1) * STEP
