"""How a guardian looks: a tapered maroon body that turns its one eye slowly to and fro."""

import math
from dataclasses import dataclass

import numpy as np

from engine.colour import mix, rgb
from engine.motion import clamp
from engine.render import Glow, Mesh, join, shapes
from runehold.lights import glow_at
from runehold.rules import HIT_POINTS, Guardian
from runehold.sparks import diamond, luminous

MAROON, RED_BROWN, BRONZE, EYE_COLOUR = "#8c2a2e", "#70302a", "#b07a3c", "#ffe23a"
SIDES, EYE_HEIGHT, EYE_OUT = 7, 0.98, 0.3
SWEEP, SWEEP_RATE = 0.75, 0.55  # radians either side of the camera, and radians a second
FLASH_SECONDS = 0.28


def _body() -> Mesh:
    def band(colour: str, *profile: tuple[float, float]) -> Mesh:
        return shapes.lathe(profile, SIDES, smooth=False).painted(colour)

    robe = band(MAROON, (0.47, 0), (0.3, 0.66))
    robe = robe.painted(rgb(MAROON) * (0.6 + 0.6 * robe.positions[1]))
    collar = band(BRONZE, (0.41, 0.6), (0.39, 0.67)), band(RED_BROWN, (0.39, 0.67), (0.3, 0.77))
    head = band(MAROON, (0.31, 0.76), (0.27, 1.2), (0, 1.36))
    # The half turn puts a flat side in front, to carry the eye.
    return join([robe, *collar, head]).turned(y=math.pi)


def _upright(mesh: Mesh, out: float) -> Mesh:
    return mesh.turned(x=math.pi / 2 - 0.09).moved(0, EYE_HEIGHT, out)


BODY = join([_body(), luminous(_upright(shapes.disc(0.18, 6), EYE_OUT - 0.02), "#1a0808")])
EYE = _upright(shapes.disc(0.115, 8), EYE_OUT)
SHADOW = shapes.soft_shadow(0.8, 0.7, sides=8)
PIP = diamond(0.085)


@dataclass
class Figure:
    """It shows a wound only when the fireball arrives, a moment after the rules deal it."""

    guardian: Guardian
    health: int = HIT_POINTS
    hit_at: float = -math.inf

    def meshes(self, time: float, *, calm: bool) -> list[Mesh]:
        x, z = self.guardian.place
        pain = clamp(1 - (time - self.hit_at) / FLASH_SECONDS)
        body = BODY
        if pain and not calm:
            body = body.painted(emissive=rgb("#ffc890") * pain**2)
        eye = luminous(EYE).painted(emissive=mix("#70400c", EYE_COLOUR, self._vigour))
        angles = np.array([[-0.3 * pain, self._bearing(time), 0]])
        figure = body.copies(np.array([[x, 0, z]]), angles, None, glow_at(self.guardian.place))
        meshes = [SHADOW.moved(x, 0, z), figure, eye.copies(np.array([[x, 0, z]]), angles)]
        return meshes + ([self._pips()] if self.health < HIT_POINTS else [])

    def glow(self, time: float) -> Glow:
        (x, z), bearing = self.guardian.place, self._bearing(time)
        eye = x + EYE_OUT * math.sin(bearing), EYE_HEIGHT, z + EYE_OUT * math.cos(bearing)
        return Glow(eye, 0.45, "#ffc020", 0.75 * self._vigour)

    @property
    def _vigour(self) -> float:
        return self.health / HIT_POINTS

    def _bearing(self, time: float) -> float:
        return math.pi / 4 + SWEEP * math.sin(SWEEP_RATE * time + sum(self.guardian.place))

    def _pips(self) -> Mesh:
        x, z = self.guardian.place
        offsets = 0.15 * (np.arange(HIT_POINTS) - (HIT_POINTS - 1) / 2)
        places = np.array([x + offsets, np.full(HIT_POINTS, 1.8), z - offsets]).T
        lit = (np.arange(HIT_POINTS) < self.health)[:, None]
        return PIP.copies(places, None, None, np.where(lit, rgb("#ff5a40").T, rgb("#241414").T))
