"""Keeping a live session's date and time zone true."""

import time
from collections.abc import Callable

from ...base.events import Clock

TOLERANCE = 0.5  # seconds by which the session's date may drift
ZONE_CHECK = 5  # seconds between looks at the time zone


def system_utc_offset() -> int:
    """Return the seconds that this computer's local time is ahead of UTC."""
    return time.localtime().tm_gmtoff


class WallClock:
    """A session counts only the time of its frames, so it falls behind while a phone sleeps."""

    def __init__(self, epoch: float, utc_offset: int, read_offset: Callable[[], int]) -> None:
        self._epoch = epoch  # the date at which the session believes that its clock was at 0
        self._offset = utc_offset
        self._read_offset = read_offset
        self._zone_checked = epoch

    def correction(self, clock: float, frame: float) -> Clock | None:
        """Return the event that sets a session right, if it is wrong.

        Its clock is at `clock` seconds, and is about to advance by `frame` to reach the present.
        """
        now, offset = time.time(), self._offset
        if abs(now - self._zone_checked) > ZONE_CHECK:
            self._zone_checked, offset = now, self._read_offset()
        if abs(self._epoch + clock + frame - now) <= TOLERANCE and offset == self._offset:
            return None
        self._epoch, self._offset = now - frame - clock, offset
        return Clock(now - frame, offset)
