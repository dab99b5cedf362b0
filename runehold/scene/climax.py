"""The end of the quest: a column of light on the rune, and a wave that turns the fires blue."""

import math
from typing import NamedTuple

import numpy as np

from engine import Glow, Mesh, clamp, ease_out, lerp, rgb
from runehold.rules import BRAZIERS, RUNE
from runehold.scene.fire import flame_ring
from runehold.scene.impostors import Look
from runehold.scene.sparks import facing_camera, light, luminous
from runehold.scene.sprites import Sprite

COLUMN_SECONDS = 0.25  # for the column to come down onto the rune
COLUMN_HEIGHT = 7.0  # units on the screen
COLUMN_RADIUS = 1.1  # units
COLUMN_AFTERGLOW = 0.75  # its opacity once the wave has passed
# The column is moved straight away from the eye, which leaves it where it was on the screen but
# puts it behind a wizard who stands on the rune.
COLUMN_SETBACK = 0.9  # units along x and along z
COLUMN_SINK = -COLUMN_SETBACK * math.sqrt(2)  # units along y

WAVE_SPEED = 10.5  # units a second
WAVE_REACH = 13.5  # units from the rune to the farthest corner
WAVE_SPACING = 0.62  # units between its flames
FLARE_SECONDS = 0.5  # for which a brazier flares as it turns
WAVE_SECONDS = WAVE_REACH / WAVE_SPEED

# Seconds from the start of the climax until the wave reaches each brazier. Two that are equally
# far turn a moment apart, which spreads the work of lighting their floors over two frames.
IGNITIONS = tuple(
    COLUMN_SECONDS + math.dist(RUNE, (x, z)) / WAVE_SPEED + 0.005 * x for x, z in BRAZIERS
)


class Climax(NamedTuple):
    """The climax `age` seconds after it began, which is negative until then."""

    age: float
    calm: bool

    @property
    def power(self) -> float:
        """How far the rune has woken, from 0 to 1."""
        return ease_out(self.age / (2 * COLUMN_SECONDS))

    @property
    def blues(self) -> list[bool]:
        """Whether each brazier has turned blue."""
        return [self.age >= ignition for ignition in IGNITIONS]

    def sprites(self) -> list[Sprite]:
        """Return the column and the wave. When calm, the column fades in and there is no wave."""
        if self.age < 0:
            return []
        x, z = RUNE[0] - COLUMN_SETBACK, RUNE[1] - COLUMN_SETBACK
        if self.calm:
            return [Sprite(Look(_column), (x, COLUMN_SINK, z), COLUMN_AFTERGLOW * clamp(self.age))]
        wave_age = self.age - COLUMN_SECONDS
        drop = COLUMN_HEIGHT * clamp(1 - self.age / COLUMN_SECONDS) ** 2
        opacity = lerp(clamp(3 * self.power), COLUMN_AFTERGLOW, clamp(wave_age - WAVE_SECONDS))
        sprites = [Sprite(Look(_column), (x, drop + COLUMN_SINK, z), opacity)]
        if 0 < wave_age < WAVE_SECONDS:
            radius = wave_age * WAVE_SPEED
            count = 8 * math.ceil(math.tau * radius / WAVE_SPACING / 8)
            sprites += flame_ring(RUNE, radius, 1, wave_age, count=count, blue=True)
        return sprites

    def glows(self) -> list[Glow]:
        """Return the flare where the column lands, and that of each brazier as it turns."""
        if self.age < 0 or self.calm:
            return []
        flares = zip((RUNE, *BRAZIERS), (COLUMN_SECONDS, *IGNITIONS), strict=True)
        return [
            light((x, 1.2, z), 2.4, "#78c0ff", 1 - (self.age - start) / FLARE_SECONDS)
            for (x, z), start in flares
            if 0 <= self.age - start < FLARE_SECONDS
        ]


def upcoming() -> list[Look]:
    """Return the look of the column."""
    return [Look(_column)]


def _column() -> Mesh:
    """Return upright strips that are white along the middle and clear at the sides and the top."""
    across = np.array([-1, -0.85, -0.5, -0.2, 0.2, 0.5, 0.85, 1])
    opacity = np.array([0, 0.4, 0.6, 0.95, 0.95, 0.6, 0.4, 0])
    # The foot is rounded like the near half of the rune. It fades in from there.
    foot = -0.7 * COLUMN_RADIUS * np.sqrt(1 - across**2)
    heights = np.array(np.broadcast_arrays(foot, 0.4, COLUMN_HEIGHT / 2, COLUMN_HEIGHT))
    strengths = np.outer([0, 1, 0.75, 0], opacity)

    row, strip = np.indices((len(heights) - 1, len(across) - 1)).reshape(2, -1, 1)
    row, strip = row + np.array([0, 0, 1, 1]), strip + np.array([0, 1, 1, 0])
    points = np.stack([COLUMN_RADIUS * across[strip], 0 * row, -heights[row, strip]], axis=2)
    whiteness = strengths[row, strip].ravel() ** 2
    colours = rgb("#2c84ff") * (1 - whiteness) + rgb("#ffffff") * whiteness
    return luminous(facing_camera(Mesh.of(points)), colours, strengths[row, strip].ravel())
