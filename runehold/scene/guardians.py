"""How a guardian looks: a tapered maroon body that turns its one eye slowly to and fro."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from engine import Glow, Mesh, clamp, join, rgb, shapes
from runehold.rules import HIT_POINTS, Place
from runehold.scene.impostors import Look
from runehold.scene.masonry import chances, strokes
from runehold.scene.sparks import dot, facing_camera, halo, light, luminous
from runehold.scene.sprites import Sprite

MAROON = "#8e262c"
RED_BROWN = "#642420"
BRONZE = "#8a5a2c"
HORN = "#c8b494"
BRIGHT_EYE = "#ffe23a"
DEAD_EYE = "#3a1404"
MARKER = "#ffd468"
PIP = "#ff6a4a"
LOST_PIP = "#a89484"

SIDES = 7
EYE_HEIGHT = 1.13  # units
EYE_OUT = 0.31  # units from its axis
PIPS_HEIGHT = 2.2  # units

SWEEP = 0.6  # radians either side of facing the camera
SWEEP_RATE = 0.55  # radians of the sweep's cycle a second
TURN_STEP = 0.05  # radians between one picture of it and the next
PAIN_SECONDS = 0.28
RECOIL = 0.2  # units that a hit lifts it
MARKER_SECONDS = 0.12  # for the marker to fade in or out
COOLING_SECONDS = 2.5  # for the embers in its scorch mark to go out


@dataclass
class Figure:
    """A guardian as shown. It is wounded when the fireball lands, just after the rules say so."""

    place: Place
    health: int = HIT_POINTS
    hit_at: float = -math.inf
    marked: float = 0.0  # how far its marker has faded in, from 0 to 1

    def fade_marker(self, in_range: bool, seconds: float) -> None:
        self.marked = clamp(self.marked + (seconds if in_range else -seconds) / MARKER_SECONDS)

    def floor_sprites(self, time: float) -> list[Sprite]:
        """Return its shadow and marker, or the scorch mark that it left."""
        feet = self.place[0], 0, self.place[1]
        if self.health:
            return [Sprite(Look(_shadow), feet), Sprite(Look(_marker), feet, self.marked)]
        heat = clamp(1 - (time - self.hit_at) / COOLING_SECONDS)
        return [Sprite(Look(_scorch), feet), Sprite(Look(_hot_cracks), feet, heat)]

    def sprites(self, time: float, *, calm: bool) -> list[Sprite]:
        """Return its body, and its hit points if it is marked or wounded."""
        x, z = self.place
        pain = 0 if calm else clamp(1 - (time - self.hit_at) / PAIN_SECONDS)
        turn, lift = self._turn(time), RECOIL * math.sin(math.pi * pain)
        eye_x, eye_z = self._eye(turn)
        dimness = 1 - self.health / HIT_POINTS
        pips_opacity = self.marked if self.health == HIT_POINTS else 1
        return [
            Sprite(Look(_model, (round(turn / TURN_STEP),)), (x, lift, z), flash=pain**2),
            Sprite(Look(_dim_eye), (eye_x, EYE_HEIGHT + lift, eye_z), dimness * (1 - pain)),
            Sprite(Look(_pips, (self.health,)), (x, PIPS_HEIGHT, z), pips_opacity),
        ]

    def glow(self, time: float) -> Glow:
        """Return the light of its eye."""
        x, z = self._eye(self._turn(time))
        return light((x, EYE_HEIGHT, z), 0.5, "#ffb818", 0.45 * self.health / HIT_POINTS)

    def _turn(self, time: float) -> float:
        return SWEEP * math.sin(SWEEP_RATE * time + sum(self.place))

    def _eye(self, turn: float) -> Place:
        (x, z), bearing = self.place, math.pi / 4 + turn
        return x + EYE_OUT * math.sin(bearing), z + EYE_OUT * math.cos(bearing)


def idle_looks() -> list[Look]:
    """Return every look of its turning."""
    steps = round(SWEEP / TURN_STEP)
    return [Look(_model, (step,)) for step in range(-steps, steps + 1)]


def fight_looks() -> list[Look]:
    """Return the looks that a fight brings."""
    pips = (Look(_pips, (health,)) for health in range(HIT_POINTS + 1))
    return [Look(_marker), Look(_dim_eye), *pips, Look(_scorch), Look(_hot_cracks)]


def _model(turn_steps: int) -> Mesh:
    return _body().turned(y=math.pi / 4 + turn_steps * TURN_STEP)


@cache
def _body() -> Mesh:
    """Return it facing south."""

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
    visor = luminous(_on_face(shapes.disc(0.2, 6).turned(y=math.pi / 2), EYE_OUT - 0.02), "#120404")
    pupil = luminous(_on_face(shapes.disc(0.1, 4).scaled(0.3, 1, 1), EYE_OUT + 0.01), "#602000")
    iris = luminous(_on_face(shapes.disc(0.125, 8), EYE_OUT), BRIGHT_EYE)
    return join([hem, robe, mantle, head, *horns, visor, iris, pupil])


def _dim_eye() -> Mesh:
    """Return a blot to lay over the eye, so that one flipbook serves for any health."""
    return facing_camera(halo((0, 0.11, 0.17), (1, 1, 0), DEAD_EYE, sides=8))


def _on_face(flat: Mesh, out: float) -> Mesh:
    return flat.turned(x=math.pi / 2 - 0.08).moved(0, EYE_HEIGHT, out)


def _pips(health: int) -> Mesh:
    """Return a diamond for each hit point. A lost one is hollow."""
    parts = []
    for index in range(HIT_POINTS):
        offset = 0.2 * (index - (HIT_POINTS - 1) / 2)
        pip = [dot(0.155, "#140808"), dot(0.115, PIP if index < health else LOST_PIP, nearer=0.02)]
        if index >= health:
            pip.append(dot(0.08, "#140808", nearer=0.04))
        parts.append(join(pip).moved(offset, 0, -offset))
    return join(parts)


def _shadow() -> Mesh:
    return shapes.soft_shadow(0.95, 0.75)


def _marker() -> Mesh:
    """Return a gold ring with four arrowheads that point inward."""
    ring = halo((0.58, 0.72, 0.76, 0.8, 0.86), (0, 0.3, 1, 1, 0), MARKER, sides=24)
    arrowhead = Mesh.of(np.array([[(0, 0.02, 0.78), (-0.17, 0.02, 1.08), (0.17, 0.02, 1.08)]]))
    return join([ring, *(luminous(arrowhead, MARKER).turned(y=i * math.pi / 2) for i in range(4))])


def _cracks(width: float, reach: float) -> Mesh:
    """Return crooked lines that run out from the origin, to about `reach` units."""
    count, bends = 13, 3
    luck = chances(Random(6), 2, count, bends + 1)
    angles = np.arange(count)[:, None] * math.tau / count + 0.16 * luck[0]
    radii = np.linspace(0.3 * reach, reach, bends + 1) * (0.75 + 0.3 * luck[1, :, :1])
    path = np.stack([radii * np.sin(angles), radii * np.cos(angles)], axis=2)
    return strokes(path[:, :-1].reshape(-1, 2), path[:, 1:].reshape(-1, 2), width).moved(y=0.02)


def _scorch() -> Mesh:
    soot = halo((0, 0.5, 0.85, 1.2), (0.72, 0.66, 0.3, 0), "#0a0605", sides=14)
    return join([soot, luminous(_cracks(0.03, 1.3), "#0a0605", 0.55)])


def _hot_cracks() -> Mesh:
    return join([halo((0, 0.75), (0.9, 0), "#ff5a10"), luminous(_cracks(0.025, 0.7), "#ff9a30")])
