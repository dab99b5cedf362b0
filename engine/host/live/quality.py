"""Trading resolution for frame rate on a slow device, and back again, without see-sawing.

Frames are judged in batches, and each batch gives one verdict: slow, fine, or with room to spare.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

FRAME = 1 / 60  # seconds
WINDOW = 30  # frames to a verdict
STALLS = 2  # the longest frames of each verdict, which a coarser picture would not cure
SMOOTH = 1 / 54  # seconds between frames, on average, that are worth a coarser canvas
PLAYABLE = 1 / 45  # the same for a scene that is coarser than the text
BUSY = 0.55  # late frames are ours to mend only if work fills this share of the limit
HEADROOM = 0.5  # a finer level's work must promise to stay under this share of it
SLOW_VERDICTS = 2  # in a row, before stepping down
PATIENCE = 4  # verdicts with room to spare, in a row, before trying a finer level
BACK_OFF = 4  # each failure of a level multiplies the patience for it by this
SAME_PACE = 0.08  # intervals within this share of each other count as the same
IDLE = 0.8  # with work under this share of the interval, something else is setting the pace
DOUBT = 120  # verdicts before a pace that our own work could explain is put to the test again
START_DENSITY = 2  # device pixels to a logical pixel
COARSE_SCENE = 2 / 3  # the scene's share of the density, at the last level


class Level(NamedTuple):
    density: float  # of the canvas, and so of the text
    scene_share: float = 1.0  # the scene's density, as a share of that


class _StepDown(NamedTuple):
    """Where a step down began, kept until it has shown a gain."""

    level_index: int
    interval: float


class Quality:
    """Chooses a `level` from the times of the frames drawn."""

    def __init__(self, densities: Iterable[float], start: float = START_DENSITY) -> None:
        """`densities` are those that the display can take. The scene's begins at most `start`."""
        sharp = [Level(density) for density in sorted(set(densities), reverse=True)]
        self._levels = [*sharp, Level(sharp[-1].density, COARSE_SCENE)]
        too_fine = sum(level.density > start for level in sharp)
        # A display with only one density keeps its scene sharp until frames prove too slow.
        self._index = too_fine if len(sharp) > 1 else 0
        self._patience = [PATIENCE] * len(self._levels)
        self._frames: list[tuple[float, float]] = []
        self._good_verdicts = 0
        self._slow_verdicts = 0
        self._unproven: _StepDown | None = None
        self._held_interval = 0.0  # seconds; set while the display is known to give no more
        self._doubts = 0

    @property
    def level(self) -> Level:
        return self._levels[self._index]

    @property
    def at_lowest_density(self) -> bool:
        return self.level.density == self._levels[-1].density

    def note(self, work: float, interval: float, aim: float = FRAME) -> None:
        """A frame took `work` seconds, and came `interval` after the last, for an `aim` as long."""
        self._frames.append((work, interval))
        if len(self._frames) == WINDOW:
            works, intervals = (sorted(times) for times in zip(*self._frames, strict=True))
            self._frames.clear()
            self._judge(works[WINDOW // 2], sum(intervals[:-STALLS]) / (WINDOW - STALLS), aim)

    def _judge(self, work: float, interval: float, aim: float) -> None:
        self._question_held_display(work, interval)
        slack = max(FRAME, aim, self._held_interval) / FRAME
        limit = self._limit(self._index) * slack
        slow = interval > limit and work > BUSY * limit
        if self._unproven and not math.isclose(
            interval, self._unproven.interval, rel_tol=SAME_PACE
        ):
            self._unproven = None
        if self._unproven and not slow and work < IDLE * interval:
            self._undo(self._unproven)
            return

        self._slow_verdicts = self._slow_verdicts + 1 if slow else 0
        self._good_verdicts = self._good_verdicts + 1 if not slow and self._has_room(work) else 0
        if self._slow_verdicts >= SLOW_VERDICTS:
            self._unproven = self._unproven or _StepDown(self._index, interval)
            self._step_down(work, slack)
        elif self._index and self._good_verdicts >= self._patience[self._index - 1]:
            self._move_to(self._index - 1)

    def _step_down(self, work: float, slack: float) -> None:
        """Go past any level that promises to be too slow as well, since each change is a stall."""
        self._patience[self._index] *= BACK_OFF
        self._move_to(self._index + 1)
        work /= self._growth()
        if work > self._limit(self._index) * slack:
            self._step_down(work, slack)

    def _undo(self, step: _StepDown) -> None:
        """The frames come no sooner, so the display is held, as at 30 Hz in Low Power Mode."""
        for index in range(step.level_index, self._index):
            self._patience[index] //= BACK_OFF
        self._move_to(step.level_index)
        self._unproven = None
        self._held_interval = step.interval
        self._doubts = 0

    def _question_held_display(self, work: float, interval: float) -> None:
        """Forget that the display is held once it speeds up, or if our work may be hiding that."""
        self._doubts += work > IDLE * FRAME
        if interval < self._held_interval * (1 - 2 * SAME_PACE) or self._doubts > DOUBT:
            self._held_interval = 0

    def _limit(self, index: int) -> float:
        """Return the time between frames that is worth leaving this level for the next."""
        if index + 1 == len(self._levels):
            return math.inf
        return SMOOTH if self._levels[index + 1].scene_share == 1 else PLAYABLE

    def _has_room(self, work: float) -> bool:
        return self._index > 0 and work * self._growth() < HEADROOM * self._limit(self._index - 1)

    def _growth(self) -> float:
        """Return how many times as much work the next finer level is."""
        finer, level = self._levels[self._index - 1], self.level
        # Part of the work grows with the rows, and part with the pixels.
        growth: float = (finer.density / level.density) ** 1.5 / level.scene_share
        return growth

    def _move_to(self, index: int) -> None:
        self._index = index
        self._good_verdicts = self._slow_verdicts = 0
