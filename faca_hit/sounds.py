"""Steel in wood, steel on steel, and coins."""

from collections.abc import Sequence
from functools import partial

from engine.arrays import Array
from engine.sound import Recipe
from engine.synth import after, bell, fade, layer, noise, tone

RISING = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)  # semitones up, as the stages climb


def thud_for(stage: int) -> str:
    return f"thud {min(stage, len(RISING) - 1)}"


def _thud() -> Array:
    knock = tone(210, 0.13, to=70) * 0.6, tone(460, 0.05, to=240) * 0.2
    return layer(*knock, fade(noise(0.045, 3200)) * 0.3)


def _thud_and_note(semitones: int) -> Array:
    return layer(_thud() * 0.85, after(0.03, tone(392 * 2 ** (semitones / 12), 0.25) * 0.14))


def _chimes(pitches: Sequence[float], gap: float, seconds: float) -> Array:
    return layer(*(after(gap * i, bell(pitch, seconds) * 0.35) for i, pitch in enumerate(pitches)))


def _clang() -> Array:
    ringing = (bell(pitch, 0.55) * 0.26 for pitch in (1180, 1567, 2210))
    return layer(*ringing, fade(noise(0.08, 9000)) * 0.3, after(0.08, tone(160, 0.5, to=55) * 0.4))


def _bust() -> Array:
    sighs = (
        after(0.1 + 0.16 * i, tone(p, 0.35, to=p * 0.9)) for i, p in enumerate((311, 262, 196))
    )
    return layer(_thud(), layer(*sighs) * 0.3)


SOUNDS: dict[str, Recipe] = {
    "tick": lambda: tone(880, 0.04, to=620) * 0.2,
    "refused": lambda: layer(tone(196, 0.1), after(0.1, tone(165, 0.16))) * 0.3,
    "start": lambda: layer(
        fade(noise(0.3, 2600), attack=0.15) * 0.6, _chimes((523, 784), 0.08, 0.3)
    ),
    **{thud_for(stage): partial(_thud_and_note, up) for stage, up in enumerate(RISING)},
    "coin": partial(_chimes, (1319, 1976), 0.07, 0.4),
    "cash": partial(_chimes, (523, 659, 784, 1047, 1319, 1568), 0.06, 0.6),
    "clang": _clang,
    "bust": _bust,
}
