"""How a tower falls apart. Every slab's place follows from the time alone.

A slab tips with the tower, breaks away, and falls. One that comes down on the pedestal bounces off
it, so that none comes to rest inside another. Only the lowest stays, on the base.
"""

import math

import numpy as np

from engine import ease_out
from tarnvugge.rules import BLOCK_HEIGHT
from tarnvugge.scene.pedestal import PEDESTAL_RADIUS

FALL_SECONDS = 3.6  # nothing moves after this
FIRST_BREAK = 0.2  # seconds into the fall at which the top breaks away
CRUMBLE_SECONDS = 0.6  # from then until the lowest slabs do
TIPPING = 20  # degrees that the top has tipped, one second into the fall
SCATTER = 2.0  # units a second sideways
SCATTER_PER_HEIGHT = 0.06  # and this much more for each unit of the tower's height
DEPTH_SCATTER = 2.6  # units a second toward or away from the eye
GRAVITY = 14.0  # units a second, each second
GRAVITY_PER_HEIGHT = 0.9  # more for each unit of height, so that every tower falls in good time
SPIN = 2.2  # radians a second, at most
BOUNCE_SECONDS = 0.55  # from hitting the pedestal to passing its rim
CLEAR_REACH = PEDESTAL_RADIUS + 1.8  # units from the middle at which a slab misses the pedestal

_GOLDEN_RATIOS = np.array([[0.618034], [0.754878], [0.569840]])  # their multiples scatter evenly


def collapse(
    across: np.ndarray, heights: np.ndarray, lean: float, thickness: float, fall: float
) -> tuple[np.ndarray, np.ndarray]:
    """(n, 3) positions from the foot, and (n, 3) angles, `fall` seconds into the fall.

    `across` and `heights` are (n,) places in the upright tower, lowest first. The tower leans by
    `lean` degrees, and it and its pedestal are drawn `thickness` times as wide as they are.
    """
    side, height = math.copysign(1, lean), heights[-1]
    share = heights / height
    breaks_at = FIRST_BREAK + CRUMBLE_SECONDS * (1 - share)
    roll = np.radians(lean + side * TIPPING * share * np.minimum(fall, breaks_at) ** 2)
    seconds = np.maximum(fall - breaks_at, 0)
    roll[0], seconds[0] = math.radians(base_lean(lean, fall)), 0
    cosine, sine = np.cos(roll), np.sin(roll)
    x, y = across * cosine + heights * sine, heights * cosine - across * sine

    sideways, forward, twist = 2 * (np.arange(1, len(heights) + 1) * _GOLDEN_RATIOS % 1) - 1
    speed_x = (side * share + 1.2 * sideways) * (SCATTER + SCATTER_PER_HEIGHT * height)
    speed_z = forward * DEPTH_SCATTER * thickness
    gravity = GRAVITY + GRAVITY_PER_HEIGHT * height

    drop_seconds = np.sqrt(2 * np.maximum(y - BLOCK_HEIGHT * thickness / 2, 0.05) / gravity)
    reach = np.hypot(x + speed_x * drop_seconds, speed_z * drop_seconds) / thickness
    bounce = np.maximum(seconds - drop_seconds, 0) * (reach < CLEAR_REACH)  # seconds since it hit
    flight = seconds - bounce
    outward = 1 + (CLEAR_REACH / np.maximum(reach, 0.01) - 1) * bounce / BOUNCE_SECONDS
    y += gravity / 2 * (bounce * (BOUNCE_SECONDS - bounce) - flight**2)

    positions = (x + speed_x * flight) * outward, y, speed_z * flight * outward
    turn = SPIN * seconds
    angles = forward * turn, twist * turn, -roll - (side * share + sideways) / 2 * turn
    return np.stack(positions, axis=1), np.stack(angles, axis=1)


def base_lean(lean: float, fall: float) -> float:
    """The degrees that the base leans. It rocks back to level as the weight comes off it."""
    return lean * (1 - ease_out(fall - FIRST_BREAK - CRUMBLE_SECONDS))
