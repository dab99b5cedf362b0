"""How a guardian looks: a tapered maroon body that turns its one eye slowly to and fro."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.base.colour import mix, rgb
from engine.base.motion import clamp
from engine.render import Glow, Mesh, join, shapes
from engine.render.mesh import COLOUR, EMISSIVE
from runehold.lights import shadow_at, tint_at
from runehold.rules import HIT_POINTS, Guardian, Place
from runehold.sparks import dot, luminous

MAROON, RED_BROWN, BRONZE, HORN = "#8e262c", "#642420", "#8a5a2c", "#c8b494"
EYE_COLOUR = "#ffe23a"
SIDES, EYE_HEIGHT, EYE_OUT = 7, 1.13, 0.31
SWEEP, SWEEP_RATE = 0.6, 0.55  # radians either side of the camera, and radians a second
FLASH_SECONDS, RECOIL = 0.28, 0.3


def _body() -> Mesh:
    def band(colour: str, *profile: tuple[float, float]) -> Mesh:
        # The half turn puts a flat side in front, to carry the eye.
        return shapes.lathe(profile, SIDES, smooth=False).turned(y=math.pi).painted(colour)

    robe = band(MAROON, (0.5, 0.09), (0.3, 0.8))
    robe = robe.painted(rgb(MAROON) * (0.55 + 0.6 * robe.positions[1]))
    hem = band(BRONZE, (0.52, 0), (0.5, 0.09))
    mantle = band(RED_BROWN, (0.47, 0.68), (0.3, 0.9))
    head = band(MAROON, (0.33, 0.88), (0.29, 1.36), (0, 1.5))
    horn = shapes.lathe([(0.11, 0), (0, 0.52)], 4, smooth=False).painted(HORN)
    horns = (horn.turned(z=-0.5 * side).moved(0.22 * side, 1.28) for side in (-1, 1))
    visor = luminous(shapes.disc(0.2, 6).turned(y=math.pi / 2), "#120404")
    return join([hem, robe, mantle, head, *horns, _upright(visor, EYE_OUT - 0.02)])


def _upright(mesh: Mesh, out: float) -> Mesh:
    return mesh.turned(x=math.pi / 2 - 0.08).moved(0, EYE_HEIGHT, out)


BODY = _body()
EYE = join(
    [
        luminous(_upright(shapes.disc(0.125, 8), EYE_OUT)),
        luminous(_upright(shapes.disc(0.1, 4).scaled(0.3, 1, 1), EYE_OUT + 0.01), "#602000"),
    ]
)
PIP = dot(0.085)


@dataclass
class Figure:
    """It shows a wound only when the fireball arrives, a moment after the rules deal it."""

    guardian: Guardian
    health: int = HIT_POINTS
    hit_at: float = -math.inf

    def meshes(self, time: float, *, calm: bool) -> list[Mesh]:
        x, z = place = self.guardian.place
        mesh = _model(place, self.health)
        if pain := clamp(1 - (time - self.hit_at) / FLASH_SECONDS):
            flash = rgb("#ffd8a8") * (0 if calm else pain**3)
            mesh = mesh.painted(emissive=mesh.corners[EMISSIVE] + flash).turned(x=-RECOIL * pain)
        pips = [_pips(place, self.health)] if self.health < HIT_POINTS else []
        return [mesh.turned(y=self._bearing(time)).moved(x, 0, z), *pips]

    def glow(self, time: float) -> Glow:
        (x, z), bearing = self.guardian.place, self._bearing(time)
        eye = x + EYE_OUT * math.sin(bearing), EYE_HEIGHT, z + EYE_OUT * math.cos(bearing)
        return Glow(eye, 0.5, "#ffb818", 0.45 * self.health / HIT_POINTS)

    def shadow(self) -> Glow:
        return shadow_at(self.guardian.place, 1.15, 2.4)

    def _bearing(self, time: float) -> float:
        return math.pi / 4 + SWEEP * math.sin(SWEEP_RATE * time + sum(self.guardian.place))


@cache
def _model(place: Place, health: int) -> Mesh:
    """In the light of its own place, and with an eye that dims as it weakens."""
    eye = rgb(mix("#70400c", EYE_COLOUR, health / HIT_POINTS)) * EYE.corners[EMISSIVE]
    return join([BODY.painted(BODY.corners[COLOUR] * tint_at(place).T), EYE.painted(emissive=eye)])


@cache
def _pips(place: Place, health: int) -> Mesh:
    offsets = 0.15 * (np.arange(HIT_POINTS) - (HIT_POINTS - 1) / 2)
    places = np.array([place[0] + offsets, np.full(HIT_POINTS, 2.15), place[1] - offsets]).T
    lit = (np.arange(HIT_POINTS) < health)[:, None]
    return PIP.copies(places, tints=np.where(lit, rgb("#ff5a40").T, rgb("#241414").T))
