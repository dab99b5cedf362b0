"""How much of a sound a phone's speaker drops, since it plays little under 400 Hz.

`python -m tests.loudness GAME` prints the loss of each of a game's sounds.
"""

import importlib
import sys

import numpy as np

from engine.synth import RATE

CUTOFF = 400  # hertz
MOST_LOSS = 6  # decibels


def high_pass_loss(samples):
    """The decibels lost through a high-pass: the worse of an ideal and a Butterworth filter."""
    power = np.abs(np.fft.rfft(samples)) ** 2
    ratio = np.fft.rfftfreq(len(samples), 1 / RATE) / CUTOFF
    ideal = ratio >= 1
    butterworth = ratio**4 / (1 + ratio**4)  # of the second order
    kept = min(power @ ideal, power @ butterworth)
    return 10 * np.log10(power.sum() / kept)


def losses(game):
    """The loss of each sound in the game's `sounds.SOUNDS`, by name."""
    recipes = importlib.import_module(f"{game}.sounds").SOUNDS
    return {name: high_pass_loss(recipe()) for name, recipe in recipes.items()}


if __name__ == "__main__":
    for name, loss in losses(sys.argv[1]).items():
        print(f"{name:16}{loss:5.1f} dB{'  too much' * int(loss > MOST_LOSS)}")
