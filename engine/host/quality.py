"""Trading resolution for frame rate on a slow device, and back again, without see-sawing."""

import math
from collections.abc import Iterable
from typing import NamedTuple

WINDOW, STALLS = 30, 2  # frames to a verdict, and how many of them it overlooks
SMOOTH = 1 / 54  # seconds between frames, on average, that are worth a coarser canvas
PLAYABLE = 1 / 45  # the same for a scene that is coarser than the text
BUSY = 0.55  # late frames are ours to mend only if work fills this share of the limit
HEADROOM = 0.5  # a finer level's work must promise to stay under this share of it
PATIENCE = 4  # good verdicts before trying a finer level; four times more after each failure
START_DENSITY = 2
COARSE_SCENE = 2 / 3


class Level(NamedTuple):
    density: float
    scene_share: float = 1.0


class Quality:
    def __init__(self, densities: Iterable[float]) -> None:
        """`densities` are those that the display can take."""
        levels = [Level(density) for density in sorted(set(densities), reverse=True)]
        self._levels = [*levels, Level(levels[-1].density, COARSE_SCENE)]
        self._index = min(sum(level.density > START_DENSITY for level in levels), len(levels) - 1)
        self._patience = [PATIENCE] * len(self._levels)
        self._frames: list[tuple[float, float]] = []
        self._good_verdicts = 0
        self._bad_verdicts = 0

    @property
    def level(self) -> Level:
        return self._levels[self._index]

    def note(self, work: float, interval: float) -> None:
        """A frame was drawn in `work` seconds, `interval` after the one before."""
        self._frames.append((work, interval))
        if len(self._frames) < WINDOW:
            return
        works, intervals = (sorted(times) for times in zip(*self._frames, strict=True))
        self._frames.clear()
        # The longest few are one-off stalls, which a coarser picture would not cure.
        work, interval = works[WINDOW // 2], sum(intervals[:-STALLS]) / (WINDOW - STALLS)
        limit = self._limit(self._index)
        slow = interval > limit and work > BUSY * limit
        self._bad_verdicts = self._bad_verdicts + 1 if slow else 0
        self._good_verdicts = self._good_verdicts + 1 if not slow and self._has_room(work) else 0
        if self._bad_verdicts >= 2:
            self._step_down(work)
        elif self._index and self._good_verdicts >= self._patience[self._index - 1]:
            self._change(-1)

    def _step_down(self, work: float) -> None:
        """Past any level that promises to be too slow as well, since each change is a stall."""
        self._patience[self._index] *= 4
        self._change(1)
        work /= self._growth()
        if work > self._limit(self._index):
            self._step_down(work)

    def _limit(self, index: int) -> float:
        """The time between frames that is worth leaving this level for the next."""
        if index + 1 == len(self._levels):
            return math.inf
        return SMOOTH if self._levels[index + 1].scene_share == 1 else PLAYABLE

    def _has_room(self, work: float) -> bool:
        return self._index > 0 and work * self._growth() < HEADROOM * self._limit(self._index - 1)

    def _growth(self) -> float:
        """How many times as much work the next finer level is."""
        finer, level = self._levels[self._index - 1], self.level
        # Part of the work grows with the rows, and part with the pixels.
        growth: float = (finer.density / level.density) ** 1.5 / level.scene_share
        return growth

    def _change(self, step: int) -> None:
        self._index += step
        self._good_verdicts = self._bad_verdicts = 0
