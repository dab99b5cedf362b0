"""The spell: a ring of fire that spreads to its reach, and a fireball for each guardian."""

import math
from dataclasses import dataclass

import numpy as np

from engine.colour import rgb
from engine.motion import ease_out
from engine.render import Glow, Mesh, shapes
from engine.render.mesh import Vector
from runehold.lights import FIRELIGHT, FLOOR_SQUASH
from runehold.rules import FIRE_REACH, ROOM, Place
from runehold.sparks import luminous

SPREAD_SECONDS, RING_SECONDS, FLIGHT_SECONDS, BLAST_SECONDS = 0.38, 0.55, 0.16, 0.3
ARCS, TAIL = 36, 6
FADE_STEPS = 5  # each strength of a glow is another cached picture

_BEARINGS = np.arange(ARCS) * math.tau / ARCS
_OUTWARD = np.array([np.sin(_BEARINGS), np.zeros(ARCS), np.cos(_BEARINGS)]).T
_TURNS = _BEARINGS[:, None] * (0, 1, 0)
_BALL = luminous(shapes.disc(0.24, 8).turned(x=math.pi / 4, y=math.pi / 4))
_TAIL_TINTS = np.linspace(rgb("#fff6c8")[:, 0], rgb("#ff4400")[:, 0], TAIL)


def _arc() -> Mesh:
    """One piece of a ring of radius 1, hottest at its outer edge."""
    x, z = math.sin(math.pi / ARCS), math.cos(math.pi / ARCS)
    reach = np.array([0.88, 1, 1, 0.88])[:, None]
    arc = Mesh.of((reach * [(-x, 0, z), (-x, 0, z), (x, 0, z), (x, 0, z)])[None])
    return arc.painted(emissive=rgb("#ff7018") * (0, 1, 1, 0), opacity=0)


def _tongue() -> Mesh:
    """Flat and facing the camera, dense at its root and thin at its tip."""
    outline = [
        (-0.3, 0, 0),
        (0, -0.12, 0),
        (0.3, 0, 0),
        (0.27, 0.4, 0),
        (0, 1.3, 0),
        (-0.27, 0.4, 0),
    ]
    shades = "#ffa020", "#ffe070", "#ffa020", "#e85410", "#901400", "#e85410"
    light, density = np.hstack([rgb(each) for each in shades]), np.array([6, 7, 6, 5, 2, 5]) / 10
    flame = Mesh.of(np.array([outline])).painted("#000000", emissive=light, opacity=density)
    return flame.turned(y=math.pi / 4)


_ARC, _FLAME = _arc(), _tongue()


@dataclass(frozen=True)
class Ring:
    place: Place
    born: float

    def meshes(self, time: float) -> list[Mesh]:
        age, centre = time - self.born, np.array([self.place[0], 0.02, self.place[1]])
        radius = FIRE_REACH * ease_out(age / SPREAD_SECONDS)
        life = max(1 - (age / RING_SECONDS) ** 3, 0)
        rim = centre + radius * _OUTWARD
        indoors = (np.abs(rim).max(axis=1) < ROOM - 0.1).nonzero()[0]
        each = np.ones(len(indoors))
        sizes = life * (0.3 + 0.12 * radius) * (1 + 0.4 * np.sin(indoors * 2.4 + 26 * age))
        sway = 0.12 * np.sin(indoors * 1.7 + 15 * age)
        return [
            _ARC.copies(each[:, None] * centre, _TURNS[indoors], each * radius, None, each * life),
            _FLAME.copies(rim[indoors], sway[:, None] * (1, 0, -1), sizes),
        ]

    def glow(self, time: float) -> Glow:
        strength = 0.45 * _fade((time - self.born) / RING_SECONDS)
        return Glow((self.place[0], 0, self.place[1]), 3.2, FIRELIGHT, strength, FLOOR_SQUASH)


@dataclass(frozen=True)
class Fireball:
    start: Vector
    end: Vector
    born: float

    def meshes(self, time: float) -> list[Mesh]:
        progress = (time - self.born) / FLIGHT_SECONDS
        if progress >= 1:
            return []
        along = np.maximum(progress - 0.06 * np.arange(TAIL), 0)[:, None]
        places = self.start + along * np.subtract(self.end, self.start)
        places += np.arange(TAIL, 0, -1)[:, None] * (0.1, 0.14, 0.1)  # the head is nearest
        return [_BALL.copies(places, None, np.linspace(1, 0.35, TAIL), _TAIL_TINTS)]

    def glow(self, time: float) -> Glow:
        """Round the ball as it flies, and then the blast where it lands."""
        age = time - self.born
        x, y, z = self.start + min(age / FLIGHT_SECONDS, 1) * np.subtract(self.end, self.start)
        return Glow((x, y, z), 1.4, "#c85818", _fade((age - FLIGHT_SECONDS) / BLAST_SECONDS))


def _fade(progress: float) -> float:
    return math.ceil(min(1 - progress, 1) * FADE_STEPS) / FADE_STEPS
