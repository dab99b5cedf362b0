"""The tower's own motion, without the player's: a sine wave that widens with combo and phase."""

import math
from dataclasses import dataclass

from engine import STEP

BASE_SWAY = 4.0  # degrees
SWAY_PER_COMBO = 3.5  # degrees
SWAY_PER_PHASE = 1.0  # degrees
MAX_SWAY = 28.0  # degrees

BASE_FREQUENCY = 0.9  # radians a second
FREQUENCY_PER_COMBO = 0.03  # radians a second
FREQUENCY_PER_PHASE = 0.05  # radians a second
FASTEST_COMBO = 10  # a longer combo adds no more frequency

# The share of the way to its target that each value moves in one step.
AMPLITUDE_EASING = 1 - math.exp(-2 * STEP)
ANGLE_EASING = 1 - math.exp(-6 * STEP)


def target_amplitude(combo: int, phase: int) -> float:
    """The amplitude, in degrees, that the sway is easing toward."""
    return min(MAX_SWAY, BASE_SWAY + SWAY_PER_COMBO * combo + SWAY_PER_PHASE * phase)


def frequency(combo: int, phase: int) -> float:
    """How fast the wave turns, in radians a second."""
    from_combo = FREQUENCY_PER_COMBO * min(combo, FASTEST_COMBO)
    return BASE_FREQUENCY + from_combo + FREQUENCY_PER_PHASE * phase


@dataclass
class Sway:
    """The state of the wave."""

    amplitude: float = BASE_SWAY
    cycle: float = 0.0  # radians, summed step by step so that a new frequency makes no jump
    angle: float = 0.0

    def step(self, amplitude: float, frequency: float) -> None:
        """Advance by one step, easing toward this amplitude."""
        self.amplitude += (amplitude - self.amplitude) * AMPLITUDE_EASING
        self.cycle += frequency * STEP
        self.angle += (self.amplitude * math.sin(self.cycle) - self.angle) * ANGLE_EASING
