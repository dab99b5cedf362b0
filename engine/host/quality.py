"""Trading resolution for frame rate on a slow device, and back again, without see-sawing."""

from collections.abc import Iterable
from typing import NamedTuple

WINDOW = 30  # frames to a verdict
SLOW = 0.013  # seconds of work that, with the host's own, miss a 60 Hz frame
TOO_SLOW = 0.021  # the same for 40 frames a second: only this is worth a coarser scene
HEADROOM = 0.7  # a finer level must promise to stay under this share of its limit
LATE = 1 / 50  # frames this far apart, with half of it spent working, mean unseen costs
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
        work, interval = (sorted(times)[WINDOW // 2] for times in zip(*self._frames, strict=True))
        self._frames.clear()
        limit = self._limit(self._index)
        slow = work > limit or (limit == SLOW and interval > LATE and work > LATE / 2)
        self._bad_verdicts = self._bad_verdicts + 1 if slow else 0
        self._good_verdicts = self._good_verdicts + 1 if not slow and self._has_room(work) else 0
        if self._bad_verdicts >= 2:
            self._patience[self._index] *= 4
            self._change(1)
        elif self._good_verdicts >= self._patience[self._index - 1]:
            self._change(-1)

    def _limit(self, index: int) -> float:
        return (SLOW, TOO_SLOW, float("inf"))[max(index + 3 - len(self._levels), 0)]

    def _has_room(self, work: float) -> bool:
        if self._index == 0:
            return False
        finer, level = self._levels[self._index - 1], self.level
        # Part of the work grows with the rows, and part with the pixels.
        growth: float = (finer.density / level.density) ** 1.5 / level.scene_share
        return work * growth < HEADROOM * self._limit(self._index - 1)

    def _change(self, step: int) -> None:
        self._index += step
        self._good_verdicts = self._bad_verdicts = 0
