"""Drawing on every second or third refresh of a fast display, evenly, to spare the battery."""

import math

FASTEST = 65  # frames a second; a display that is faster has refreshes left out
SLOWEST = 39  # frames a second; leaving out refreshes never goes below this
WINDOW = 40  # frames between two estimates
ENOUGH_RESTS = 10  # refreshes left out among those frames, to measure the display by
ENOUGH_WORK = 20  # frames of a window that must be timed before the device is judged slow
SHORTEST_REFRESH = 0.001  # seconds
OVERRUN = 1.0  # work that fills this share of a frame's time asks for a slower pace
RECOVERED = 0.8  # and under this share, for the faster one again


def stride_for(refresh_rate: float) -> int:
    """Return how many refreshes a frame should last: 1 at 60 or 75 Hz, and 2 at 90 or 120."""
    stride = math.ceil(refresh_rate / FASTEST)
    return stride if refresh_rate / stride >= SLOWEST else max(stride - 1, 1)


class Pace:
    """Learns a display's rate from the times of its refreshes, since a browser does not tell it."""

    def __init__(self) -> None:
        self._refresh = 1 / 60  # seconds
        self._stride = 1
        self._slowed = False
        self._last_refresh = -math.inf
        self._last_frame = -math.inf
        self._gaps_after_frames: list[float] = []
        self._gaps_after_rests: list[float] = []
        self._work: list[float] = []

    @property
    def interval(self) -> float:
        """The seconds from one frame to the next that are aimed for, or 0 for every refresh."""
        return self._stride * self._refresh if self._stride > 1 else 0

    def is_due(self, now: float) -> bool:
        """Return whether to draw on the refresh that comes at `now`, in seconds."""
        rested = self._last_refresh != self._last_frame
        gaps = self._gaps_after_rests if rested else self._gaps_after_frames
        gaps.append(now - self._last_refresh)
        self._last_refresh = now
        if 0 <= now - self._last_frame < self.interval - self._refresh / 2:
            return False
        self._last_frame = now
        if len(self._gaps_after_frames) >= WINDOW:
            self._estimate()
        return True

    def note(self, work: float) -> None:
        """A frame took `work` seconds, and drawing it more coarsely is no longer a good cure."""
        self._work.append(work)

    def _estimate(self) -> None:
        # After a refresh that was left out, the next comes on time. After a frame, it may have
        # been missed, so those gaps can show only that the display is faster than was thought.
        if len(self._gaps_after_rests) >= ENOUGH_RESTS:
            refresh = _quantile(self._gaps_after_rests, 0.5)
        else:
            refresh = min(self._refresh, _quantile(self._gaps_after_frames, 0.25))
        self._refresh = max(refresh, SHORTEST_REFRESH)

        stride = stride_for(1 / self._refresh)
        work = _quantile(self._work, 0.5) if len(self._work) >= ENOUGH_WORK else 0
        share = work / (stride * self._refresh)
        can_slow = stride > 1 and (stride + 1) * self._refresh <= 1 / SLOWEST
        self._slowed = can_slow and share > (RECOVERED if self._slowed else OVERRUN)
        self._stride = stride + self._slowed
        self._gaps_after_frames, self._gaps_after_rests, self._work = [], [], []


def _quantile(values: list[float], share: float) -> float:
    return sorted(values)[int(len(values) * share)]
