"""Steel in wood, steel on steel, and coins."""

from functools import partial

from engine.audio.speaker import Recipe
from engine.base.arrays import Array
from engine.synth import after, bell, chimes, fade, in_turn, layer, noise, pentatonic, tone

NOTES = 10  # each stage's is higher than the last, up to this many


def thud_for(stage: int) -> str:
    return f"thud {min(stage, NOTES - 1)}"


def _thud() -> Array:
    knock = tone(210, 0.13, to=70) * 0.6, tone(460, 0.05, to=240) * 0.2
    return layer(*knock, fade(noise(0.045, 3200)) * 0.3)


def _thud_and_note(stage: int) -> Array:
    return layer(_thud() * 0.85, after(0.03, tone(pentatonic(392, stage), 0.25) * 0.14))


def _clang() -> Array:
    ringing = (bell(pitch, 0.55) * 0.26 for pitch in (1180, 1567, 2210))
    return layer(*ringing, fade(noise(0.08, 9000)) * 0.3, after(0.08, tone(160, 0.5, to=55) * 0.4))


def _bust() -> Array:
    sighs = in_turn(0.16, (tone(pitch, 0.35, to=pitch * 0.9) for pitch in (311, 262, 196)))
    return layer(_thud(), after(0.1, sighs) * 0.3)


SOUNDS: dict[str, Recipe] = {
    "tick": lambda: tone(880, 0.04, to=620) * 0.2,
    "refused": lambda: layer(tone(196, 0.1), after(0.1, tone(165, 0.16))) * 0.3,
    "start": lambda: layer(
        fade(noise(0.3, 2600), attack=0.15) * 0.6, chimes((523, 784), 0.08, 0.3) * 0.35
    ),
    **{thud_for(stage): partial(_thud_and_note, stage) for stage in range(NOTES)},
    "coin": lambda: chimes((1319, 1976), 0.07, 0.4) * 0.35,
    "cash": lambda: chimes((523, 659, 784, 1047, 1319, 1568), 0.06, 0.6) * 0.35,
    "clang": _clang,
    "bust": _bust,
}
