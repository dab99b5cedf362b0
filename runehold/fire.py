"""The spell: a ring of fire that spreads to its reach, and a fireball for each guardian."""

import math
from dataclasses import dataclass

import numpy as np

from engine.base.colour import rgb
from engine.base.motion import ease_out, lerp
from engine.render import Glow, Mesh
from engine.render.glow import CREST
from engine.render.mesh import Vector
from runehold.lights import FLOOR_SQUASH, fading
from runehold.rules import FIRE_REACH, ROOM, Place
from runehold.sparks import dot

SPREAD_SECONDS, RING_SECONDS, FLIGHT_SECONDS, BLAST_SECONDS = 0.32, 0.55, 0.16, 0.3
FLAMES, FIRST_RADIUS, TAIL = 48, 0.8, 6

_BEARINGS = np.arange(FLAMES) * math.tau / FLAMES
_OUTWARD = np.array([np.sin(_BEARINGS), np.zeros(FLAMES), np.cos(_BEARINGS)]).T
_BALL = dot(0.24, sides=8)
_TAIL_TINTS = np.linspace(rgb("#fff6c8")[:, 0], rgb("#ff4400")[:, 0], TAIL)


def _tongue() -> Mesh:
    """A teardrop that faces the camera, reddening toward its tip."""
    right = np.array([(0.1, -0.14, 0), (0.22, 0.02, 0), (0.24, 0.26, 0), (0.15, 0.7, 0)])
    flame = Mesh.of(np.vstack([right, (0, 1.25, 0), right[::-1] * (-1, 1, 1)])[None])
    root, tip = rgb("#ffc030"), rgb("#ff3c08")
    light = root + (tip - root) * (flame.positions[1] + 0.14) / 1.39
    return flame.painted("#000000", emissive=light).turned(y=math.pi / 4)


_FLAME = _tongue()


@dataclass(frozen=True)
class Ring:
    place: Place
    born: float

    def meshes(self, time: float) -> list[Mesh]:
        age, radius = time - self.born, self.radius(time)
        rim = (self.place[0], 0, self.place[1]) + radius * _OUTWARD
        indoors = (np.abs(rim).max(axis=1) < ROOM - 0.1).nonzero()[0]
        size = (1 - (age / RING_SECONDS) ** 4) * (0.22 + 0.11 * radius)
        sizes = size * (1 + 0.4 * np.sin(indoors * 2.4 + 26 * age))
        sway = 0.14 * np.sin(indoors * 1.7 + 15 * age)
        return [_FLAME.copies(rim[indoors], sway[:, None] * (1, 0, -1), sizes)]

    def glow(self, time: float) -> Glow:
        dying = (time - self.born - SPREAD_SECONDS) / (RING_SECONDS - SPREAD_SECONDS)
        centre, radius = (self.place[0], 0.1, self.place[1]), self.radius(time) / CREST
        return Glow(centre, radius, "#ff6a14", 0.75 * fading(dying), FLOOR_SQUASH, hollow=True)

    def radius(self, time: float) -> float:
        return lerp(FIRST_RADIUS, FIRE_REACH, ease_out((time - self.born) / SPREAD_SECONDS))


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
        return Glow((x, y, z), 1.4, "#c85818", fading((age - FLIGHT_SECONDS) / BLAST_SECONDS))
