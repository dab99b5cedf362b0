"""The end of the quest: a column of light on the rune, and a wave that turns the fires blue."""

import math
from typing import NamedTuple

import numpy as np

from engine import Glow, clamp, ease_out, lerp, rgb
from runehold.rules import BRAZIERS, RUNE
from runehold.scene.camera import FORESHORTENING
from runehold.scene.fire import flame_ring
from runehold.scene.impostors import Flat, Look
from runehold.scene.sparks import light, veil
from runehold.scene.sprites import Sprite

COLUMN_SECONDS = 0.25  # for the column to come down onto the rune
COLUMN_HEIGHT = 7.0  # units on the screen
COLUMN_RADIUS = 1.1  # units
COLUMN_TEXEL = 0.1  # units
COLUMN_COLOUR = "#2c84ff"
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

# Seconds from the start of the climax until the wave reaches each brazier.
IGNITIONS = tuple(COLUMN_SECONDS + math.dist(RUNE, place) / WAVE_SPEED for place in BRAZIERS)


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


def _column() -> Flat:
    """Return a beam that is white along the middle, and clear at the sides and the top."""
    across = np.arange(-COLUMN_RADIUS, COLUMN_RADIUS + COLUMN_TEXEL / 2, COLUMN_TEXEL)
    up = np.arange(COLUMN_HEIGHT, -COLUMN_RADIUS, -COLUMN_TEXEL)[:, None]
    off_centre = np.minimum(np.abs(across) / COLUMN_RADIUS, 1)
    # The foot is rounded like the near half of the rune. It fades in from there.
    foot = -FORESHORTENING * COLUMN_RADIUS * np.sqrt(1 - off_centre**2)
    strength = (
        np.interp(off_centre, (0.15, 0.5, 0.85, 1), (0.95, 0.6, 0.4, 0))
        * np.interp(up, (0.4, COLUMN_HEIGHT / 2, COLUMN_HEIGHT), (1, 0.75, 0))
        * np.clip((up - foot) / (0.4 - foot), 0, 1)
    )
    blue = rgb(COLUMN_COLOUR)[..., None]
    origin = len(across) / 2, COLUMN_HEIGHT / COLUMN_TEXEL
    return Flat(veil(blue + (1 - blue) * strength**2, strength), COLUMN_TEXEL, origin)
