"""Chimes, thuds and wind."""

from functools import partial

from engine.audio.speaker import Recipe
from engine.base.arrays import Array
from engine.synth import after, bell, chimes, fade, in_turn, layer, noise, pentatonic, tone

CHIME_PITCH = 523.25
NOTES = 8  # each perfect landing in a row chimes higher, up to this many


def perfect_for(combo: int) -> str:
    return f"perfect {min(combo, NOTES)}"


def _thud(pitch: float, seconds: float) -> Array:
    return layer(tone(pitch, seconds, to=pitch / 2.5) * 0.48, fade(noise(0.07, 900)) * 0.24)


def _whoosh(seconds: float) -> Array:
    return fade(noise(seconds, 2400), attack=seconds / 2, decay=3)


def _perfect(combo: int) -> Array:
    pitch = pentatonic(CHIME_PITCH, combo - 1)
    chime = in_turn(0.06, (tone(pitch * up, 0.3) for up in (1, 1.25, 1.5))) * 0.2
    return layer(
        _thud(190, 0.14) * 0.75, chime, after(0.12, bell(2 * pitch, 0.6) * 0.25), _whoosh(0.4) * 0.5
    )


SOUNDS: dict[str, Recipe] = {
    "wind": lambda: layer(noise(3, 220) * 0.56, noise(3, 700) * 0.14),
    "drop": lambda: layer(_whoosh(0.25) * 0.7, tone(620, 0.16, to=300) * 0.12),
    "partial": lambda: layer(_thud(170, 0.2), after(0.03, tone(392, 0.25) * 0.14)),
    "miss": lambda: layer(_thud(120, 0.4), tone(260, 0.45, to=110, decay=3) * 0.17),
    "over": lambda: after(0.15, chimes((392, 330, 262, 196), 0.15, 0.6) * 0.4),  # after a thud
    **{perfect_for(combo): partial(_perfect, combo) for combo in range(1, NOTES + 1)},
}
