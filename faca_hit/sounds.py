"""Steel in wood, steel on steel, and coins; and which of them each event plays.

A phone's speaker drops what is under 400 Hz, so even the thuds carry their weight above that.
"""

from functools import partial

from engine import Array, Recipe
from engine.synth import after, bell, chimes, fade, in_turn, layer, noise, pentatonic, tone
from faca_hit.rules import events

NOTES = 10  # each stage's note is higher than the last, up to this many
FANFARE = (523, 659, 784, 1047, 1319, 1568, 2093, 2637)  # hertz: a major chord, rising


def _thud() -> Array:
    knock = tone(640, 0.09, to=420) * 0.5
    body = tone(210, 0.12, to=90) * 0.22
    return layer(knock, body, tone(1150, 0.04, to=800) * 0.2, fade(noise(0.045, 4200)) * 0.25)


def _thud_and_note(stage: int) -> Array:
    return layer(_thud() * 0.85, after(0.03, tone(pentatonic(523, stage), 0.25) * 0.14))


def _clang() -> Array:
    """Steel on steel, and then the knife clattering away."""
    ringing = (bell(pitch, 0.55) * 0.26 for pitch in (1180, 1567, 2210))
    clatter = chimes((1480, 1250, 1400), 0.08, 0.12) * 0.16
    return layer(*ringing, fade(noise(0.08, 9000)) * 0.3, after(0.42, clatter))


def _crack() -> Array:
    """A clean thud, wood tearing in a run of snaps, and a falling groan."""
    snaps = in_turn(0.035, (fade(noise(0.05 + 0.01 * i, 7000 - 700 * i)) for i in range(6)))
    groan = in_turn(0.16, (tone(pitch, 0.35, to=pitch * 0.9) for pitch in (622, 523, 466)))
    return layer(_thud() * 0.8, after(0.07, snaps) * 0.45, after(0.28, groan) * 0.24)


def _milestone(level: int) -> Array:
    return after(0.1, chimes(FANFARE[level + 1 : 2 * level + 3], 0.07, 0.45)) * 0.28


def _win(level: int) -> Array:
    """A run of bells, which a bigger win makes longer and crowns with a chord."""
    notes = FANFARE[: 5 + level]
    run = chimes(notes, 0.06, 0.5) * 0.32
    chord = (bell(pitch, 0.9) * 0.16 for pitch in FANFARE[3 : 3 + level])
    return layer(run, *(after(0.06 * len(notes) + 0.1, note) for note in chord))


SOUNDS: dict[str, Recipe] = {
    "tick": lambda: tone(880, 0.04, to=620) * 0.2,
    "start": lambda: layer(
        fade(noise(0.3, 4000), attack=0.15) * 0.5, chimes((523, 784), 0.08, 0.3) * 0.35
    ),
    **{f"thud {stage}": partial(_thud_and_note, stage) for stage in range(NOTES)},
    "clang": _clang,
    "crack": _crack,
    "coin": lambda: chimes((1319, 1976), 0.07, 0.4) * 0.35,
    **{f"milestone {level}": partial(_milestone, level) for level in (1, 2, 3)},
    **{f"win {level}": partial(_win, level) for level in (0, 1, 2, 3)},
    "refund": lambda: chimes((784, 659), 0.09, 0.25) * 0.25,
    "refused": lambda: layer(tone(523, 0.1), after(0.1, tone(440, 0.16))) * 0.3,
}


def sounds_for(event: events.Event) -> list[str]:
    """Return the names of the sounds that an event plays together."""
    match event:
        case events.Started():
            return ["start"]
        case events.Stuck(round_, hit, milestone):
            names = [f"thud {min(round_.stage, NOTES) - 1}"]
            if hit.coin:
                names.append("coin")
            if milestone:
                names.append(f"milestone {milestone}")
            return names
        case events.Collided():
            return ["clang"]
        case events.Busted():
            return ["crack"]
        case events.Won(milestone=milestone):
            return [f"win {milestone}"]
        case events.Refunded():
            return ["refund"]
        case events.Deposited():
            return ["coin"]
        case events.Equipped(bought=bought):
            return ["win 0" if bought else "tick"]
        case events.Refused():
            return ["refused"]
    return []
