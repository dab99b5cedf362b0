"""Chimes, knocks and wind.

A phone's speaker plays little under 400 Hz, so even the thuds are mostly a wooden knock above that.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from engine import synth
from tarnvugge.rules import Landing, Result
from tarnvugge.scene.finale import FALL_START

CHIME_PITCH = 523.25  # hertz, for the first perfect landing in a row
CHIME_NOTES = 8  # each further one chimes higher, up to this many
KNOCK_SECONDS = 0.09


def for_landing(landing: Landing, combo: int) -> str:
    """The name of the sound for a landing that leaves the combo at this."""
    if landing.result is Result.PERFECT:
        return f"perfect {min(combo, CHIME_NOTES)}"
    if landing.result is Result.MISS:
        return "miss"
    return "narrow" if landing.width_strike else "partial"


def _knock(pitch: float) -> np.ndarray:
    """One wooden block on another."""
    return synth.layer(
        synth.tone(pitch, KNOCK_SECONDS, to=0.8 * pitch) * 0.36,
        synth.tone(2.3 * pitch, KNOCK_SECONDS / 2) * 0.12,
    )


def _thud(pitch: float, seconds: float) -> np.ndarray:
    """A knock, with some weight beneath it for speakers that can play that."""
    body = synth.tone(pitch / 3.5, seconds, to=pitch / 7) * 0.16
    return synth.layer(_knock(pitch), body, synth.fade(synth.noise(0.06, 2600)) * 0.14)


def _whoosh(seconds: float) -> np.ndarray:
    return synth.fade(synth.noise(seconds, 2400), attack=seconds / 2, decay=3)


def _wind() -> np.ndarray:
    """A soft band of noise, with its rumble taken out. It loops without a seam."""
    hiss = synth.noise(3, 900)
    band: np.ndarray = 0.2 * (hiss - np.roll(hiss, round(synth.RATE / 1300)))
    return band


def _drop() -> np.ndarray:
    return synth.layer(_whoosh(0.25) * 0.7, synth.tone(880, 0.16, to=440) * 0.12)


def _perfect(combo: int) -> np.ndarray:
    pitch = synth.pentatonic(CHIME_PITCH, combo - 1)
    chime = synth.in_turn(0.06, (synth.tone(pitch * ratio, 0.3) for ratio in (1, 1.25, 1.5)))
    bell = synth.after(0.12, synth.bell(2 * pitch, 0.6))
    return synth.layer(_thud(700, 0.14) * 0.7, chime * 0.2, bell * 0.25, _whoosh(0.4) * 0.5)


def _partial() -> np.ndarray:
    return synth.layer(_thud(600, 0.2), synth.after(0.04, synth.tone(587, 0.25) * 0.14))


def _narrow() -> np.ndarray:
    """A partial landing, and two warning notes."""
    warning = synth.in_turn(0.13, (synth.tone(pitch, 0.18, decay=3) for pitch in (740, 622)))
    return synth.layer(_thud(600, 0.2), synth.after(0.08, warning * 0.2))


def _miss() -> np.ndarray:
    """A crack, a sour slide down, and the tower's landing on what is left of it."""
    crack = synth.fade(synth.noise(0.2, 3600)) * 0.32
    slides = (synth.tone(pitch, 0.5, to=0.55 * pitch, decay=3) * 0.13 for pitch in (760, 805))
    return synth.layer(crack, *slides, synth.after(0.2, _thud(520, 0.3) * 0.8))


def _over() -> np.ndarray:
    """It waits for the last landing's sound to be heard."""
    return synth.after(0.35, synth.chimes((784, 659, 523, 440), 0.15, 0.6) * 0.36)


def _collapse() -> np.ndarray:
    """Blocks clattering down. It starts with silence, for as long as the tower still stands."""
    pitches = 620, 540, 700, 580, 760, 520, 660, 560, 720
    knocks = (_knock(pitch) * (1 - index / 12) for index, pitch in enumerate(pitches))
    return synth.after(FALL_START + 0.85, synth.in_turn(0.07, knocks))


SOUNDS: dict[str, Callable[[], np.ndarray]] = {
    "wind": _wind,
    "drop": _drop,
    "partial": _partial,
    **{f"perfect {combo}": partial(_perfect, combo) for combo in range(1, CHIME_NOTES + 1)},
    "miss": _miss,
    "narrow": _narrow,
    "swap": lambda: synth.in_turn(0.05, (_knock(900) * 0.5, _knock(1200) * 0.5)),
    "phase": lambda: synth.chimes((659, 784, 988, 1319), 0.08, 0.45) * 0.18,
    "over": _over,
    "collapse": _collapse,
}
