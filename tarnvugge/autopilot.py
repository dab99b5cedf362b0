"""A perfect player, for tests, benchmarks and pictures."""

import math

from engine.base.motion import clamp
from tarnvugge.rules import ARM, TILT, Run


def perfect_steering(run: Run) -> float:
    """The steady steering that puts the top under the falling block as it lands."""
    if not run.falling:
        return 0
    wanted = math.degrees(math.asin(run.falling.x / ARM))
    return clamp((run.forecast(run.falling.height)[-1] - wanted) / TILT, -1, 1)
