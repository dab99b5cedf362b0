"""Chimes, thuds and wind."""

from functools import partial

from engine.arrays import Array
from engine.sound import Recipe
from engine.synth import after, bell, fade, layer, noise, tone

CHIME_PITCH = 523.25
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16)  # semitones up, for each perfect landing in a row


def perfect_for(combo: int) -> str:
    return f"perfect {min(combo, len(PENTATONIC))}"


def _thud(pitch: float, seconds: float) -> Array:
    return layer(tone(pitch, seconds, to=pitch / 2.5) * 0.6, fade(noise(0.07, 900)) * 0.3)


def _whoosh(seconds: float) -> Array:
    return fade(noise(seconds, 2400), attack=seconds / 2, decay=3)


def _perfect(semitones: int) -> Array:
    pitch = CHIME_PITCH * 2 ** (semitones / 12)
    chime = [after(0.06 * i, tone(pitch * up, 0.3) * 0.2) for i, up in enumerate((1, 1.25, 1.5))]
    return layer(
        _thud(190, 0.14) * 0.6, *chime, after(0.12, bell(2 * pitch, 0.6) * 0.25), _whoosh(0.4) * 0.5
    )


def _falling_notes() -> Array:
    notes = (392, 330, 262, 196)
    return layer(*(after(0.15 * i, bell(pitch, 0.6) * 0.4) for i, pitch in enumerate(notes)))


SOUNDS: dict[str, Recipe] = {
    "wind": lambda: layer(noise(3, 220) * 0.8, noise(3, 700) * 0.2),
    "drop": lambda: layer(_whoosh(0.25) * 0.7, tone(620, 0.16, to=300) * 0.12),
    "partial": lambda: layer(_thud(170, 0.2), after(0.03, tone(392, 0.25) * 0.14)),
    "miss": lambda: layer(_thud(120, 0.4), tone(260, 0.45, to=110, decay=3) * 0.2),
    "over": _falling_notes,
    **{perfect_for(i + 1): partial(_perfect, up) for i, up in enumerate(PENTATONIC)},
}
