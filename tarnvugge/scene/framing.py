"""Fitting the tower to the screen, and the camera that looks at it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import FRect, Vector2, Vector3

from engine import Camera, lerp
from tarnvugge.rules import BLOCK_HEIGHT, SEED_BLOCKS, TOPPLE_ANGLE

EYE_DIRECTION = Vector3(0.35, 0.32, 0.88).normalize()  # from the right and above
EYE_DISTANCE = 28.0  # units
ROLL = 0.1  # degrees of the camera's roll for each degree that the tower leans
ORBIT = 0.55  # the share of the lean that the eye follows, which keeps two more faces in sight
YAW = 8  # degrees that the eye goes round to the right, at the furthest lean that way
LEVEL_YAW = 16  # the same when it does not orbit

ACROSS = 8.4  # units that every screen shows from side to side
ABOVE = 8.8  # units shown above the top
BELOW_AT_START = 5.8  # units shown below the top, while the pedestal is in view
BELOW_WHEN_TALL = 5.0  # units
SPARE_ABOVE_AT_START = 0.45  # the share of any more room that goes above the top; later all does
WIDE = 1.9  # width over height, from which height is too scarce to show all of that
ABOVE_WHEN_WIDE = 6.9  # units; the beam shows where a block is before it comes in
BELOW_WHEN_WIDE = 4.2  # units, in place of BELOW_WHEN_TALL
SHORT = SEED_BLOCKS * BLOCK_HEIGHT  # units
TALL = 9 * BLOCK_HEIGHT  # units; by this height the pedestal has sunk into the mist
MIST_DEPTH_AT_START = 1.4  # units from where the mist begins to where it hides everything
MIST_SHARE_WHEN_TALL = 0.4  # the same, as a share of what is shown below the top


@dataclass(frozen=True, eq=False)
class Viewport:
    """The parts of the screen that the HUD leaves to the tower, in logical pixels."""

    at_start: FRect
    when_tall: FRect
    at_end: FRect  # the whole tower is shown in this
    screen_height: float

    def framing(self, tower_height: float) -> "Framing":
        """The framing during play, which closes in on the top as the tower grows."""
        first, last = self._first_and_last_framings
        grown = (tower_height - SHORT) / (TALL - SHORT)
        return last if grown >= 1 else first.toward(last, max(grown, 0))

    @cached_property
    def _first_and_last_framings(self) -> tuple["Framing", "Framing"]:
        first = _fitted(self.at_start, BELOW_AT_START, MIST_DEPTH_AT_START, SPARE_ABOVE_AT_START)
        below = BELOW_WHEN_WIDE if _is_wide(self.when_tall) else BELOW_WHEN_TALL
        return first, _fitted(self.when_tall, below, MIST_SHARE_WHEN_TALL * below, 1)


class Framing(NamedTuple):
    """Where the scene lies on the screen, in logical pixels."""

    centre: Vector2  # where the camera's target appears
    unit: float  # pixels to a world unit, at the target
    mist_top: float
    mist_bottom: float  # nothing shows below this

    @property
    def units_below(self) -> float:
        """How far below the target the mist hides everything."""
        return (self.mist_bottom - self.centre.y) / self.unit

    def toward(self, other: "Framing", amount: float) -> "Framing":
        """Part of the way to another framing. The scale changes by equal factors, as zooms do."""
        return Framing(
            self.centre.lerp(other.centre, amount),
            self.unit * (other.unit / self.unit) ** amount,
            lerp(self.mist_top, other.mist_top, amount),
            lerp(self.mist_bottom, other.mist_bottom, amount),
        )

    def camera(
        self, target: Vector2, lean: float, distance: float = EYE_DISTANCE, level: float = 0.0
    ) -> Camera:
        """Look at `target`, moving a little with a lean of this many degrees.

        As `level` goes from 0 to 1, the eye comes back to its usual height and stops rolling.
        """
        # A tower that leans right turns its right side away, so the eye goes round after it.
        yaw = lerp(YAW, LEVEL_YAW, level) * (max(lean, 0) / TOPPLE_ANGLE) ** 2
        lean *= 1 - level
        look_at = Vector3(target.x, target.y, 0)
        eye = look_at + EYE_DIRECTION.rotate_z(-ORBIT * lean).rotate_y(yaw) * distance
        return Camera(
            (eye.x, eye.y, eye.z),
            (target.x, target.y, 0),
            self.unit * distance,
            (self.centre.x, self.centre.y),
            math.radians(ROLL * lean),
        )


def _is_wide(area: FRect) -> bool:
    return area.width > WIDE * area.height


def _fitted(area: FRect, below: float, mist_depth: float, spare_above: float) -> Framing:
    above = ABOVE_WHEN_WIDE if _is_wide(area) else ABOVE
    unit = max(min(area.width / ACROSS, area.height / (above + below)), 1)
    spare = area.height - (above + below) * unit
    centre = Vector2(area.centerx, area.top + above * unit + spare_above * spare)
    return Framing(centre, unit, area.bottom - mist_depth * unit, area.bottom)
