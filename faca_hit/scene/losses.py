"""The two ways to lose, made unlike each other: the log cracks, or the knife glances off.

The log has stopped by then, so both are drawn at its front.
"""

import math
from functools import lru_cache
from random import Random

import numpy as np

from engine import Array, Mesh, clamp, ease_out, join
from faca_hit.rules.log import Knife
from faca_hit.scene import pieces
from faca_hit.scene.dimensions import BOTTOM, RADIUS, TOP, on_log

CRACK_DELAY = 0.08  # seconds in which the knife is seen to have landed cleanly
CRACK_SECONDS = 0.3  # to run the length of the log
CRACK_JOINTS = 9  # of the zigzag, each way from the knife
CRACK_HALF_WIDTH = 3.4  # degrees, at the knife
BRANCHES = ((30, 0.85), (-36, 0.5), (-26, -0.95), (34, -0.6))  # degrees aside, and units up
CONTACT_SECONDS = 0.1  # for which the two knives are seen to touch
FALL_SECONDS = 0.9  # until a glancing knife has left the picture
GRAVITY = 13  # units a second, each second


def crack(knife: Knife, age: float) -> Mesh:
    """Return the split that spreads from a knife, `age` seconds after it landed."""
    return _crack(knife, ease_out((age - CRACK_DELAY) / CRACK_SECONDS))


def glancing(knife: Knife, side: float, age: float) -> Mesh:
    """Return a knife that has struck another and tumbles off, to the left (-1) or right (1)."""
    flight = clamp(age - CONTACT_SECONDS, 0, FALL_SECONDS)
    shrink = clamp(4 * (1 - flight / FALL_SECONDS))
    return (
        pieces.knife(knife.skin, whole=True)
        .moved(z=-pieces.GUARD)
        .scaled(shrink)
        .turned(x=-0.2 - 7 * flight, y=side * (0.45 + 5 * flight))
        .moved(
            x=side * (0.27 + 1.7 * flight),
            y=knife.height + 0.12 + 3.2 * flight - GRAVITY * flight**2 / 2,
            z=pieces.GUARD + 0.15 + 0.6 * flight,
        )
    )


@lru_cache(maxsize=1)
def _crack(knife: Knife, growth: float) -> Mesh:
    """Zigzags up, down and aside, each a dark gap with a lip of pale, torn wood."""
    random = Random(round(knife.angle))
    trunks = [(0, TOP - knife.height, 1.0), (0, BOTTOM - knife.height, 1.0)]
    branches = [(aside, rise, 0.42) for aside, rise in BRANCHES]
    along = np.linspace(0, 1, CRACK_JOINTS)
    gaps, lips = [], []
    for aside, rise, weight in trunks + branches:
        zigzag = [0] + [(-1) ** i * random.uniform(0.8, 3.6) for i in range(1, CRACK_JOINTS)]
        angles = (aside * along + np.array(zigzag) * weight) * growth
        heights = knife.height + rise * along * growth
        taper = 0.45 if weight == 1 else 1  # a trunk is still open where it leaves the log
        half_widths = CRACK_HALF_WIDTH * weight * growth * (1 - taper * along)
        order = slice(None, None, 1 if rise > 0 else -1)
        strip = angles[order], heights[order], half_widths[order]
        gaps.append(_strip(*strip, left=-1, right=0.55))
        lips.append(_strip(*strip, left=0.55, right=1.1))
    gap = Mesh.of(np.concatenate(gaps)).painted("#000000", emissive="#120603")
    return join([gap, Mesh.of(np.concatenate(lips)).painted("#705838", emissive="#b08a50")])


def _strip(angles: Array, heights: Array, widths: Array, left: float, right: float) -> Array:
    """Return (joints - 1, 4, 3) quads up the log, from `left` to `right` widths off a line."""
    left_edge = on_log(angles + left * widths, heights, RADIUS + 0.04)
    right_edge = on_log(angles + right * widths, heights, RADIUS + 0.04)
    return np.stack([left_edge[:-1], right_edge[:-1], right_edge[1:], left_edge[1:]], axis=1)


def side_of(knife: Knife, struck: Knife) -> float:
    """Return 1 if `knife` is to the right of the one that it struck, and otherwise -1."""
    return math.copysign(1, (knife.angle - struck.angle + 180) % 360 - 180)
