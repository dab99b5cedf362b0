"""Sparks, chips and glitter: small meshes thrown in a burst, which then fall and shrink."""

import math
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from .base.arrays import Array
from .base.colour import Colour, rgb
from .render import Mesh, shapes
from .render.mesh import Vector

__all__ = ["BurstStyle", "Particles"]

DRAG = 2.5  # the share of its speed that a particle loses in a second, continuously
FASTEST_SPIN = 7  # radians a second, about each axis


@dataclass(frozen=True)
class BurstStyle:
    """What a burst throws, and how. Speeds are in units a second."""

    # White, since each particle is tinted.
    mesh: Mesh = field(default_factory=lambda: shapes.box(0.1, 0.1, 0.1))
    colours: tuple[Colour, ...] = ("#ffffff",)  # each particle takes one at random
    count: int = 20  # particles
    speed: Vector = (4, 4, 4)  # at most this fast either way along each axis
    seconds: float = 0.8  # the longest that a particle lasts
    push: Vector = (0, 0, 0)  # added to every particle's velocity
    gravity: float = 9.0  # units a second, each second
    floor: float = -math.inf  # the height at which they stop falling


class _Burst(NamedTuple):
    style: BurstStyle
    born: float
    starts: Array  # (count, 3)
    velocities: Array  # (count, 3)
    spins: Array  # (count, 3), in radians a second
    lives: Array  # (count,), in seconds
    tints: Array  # (count, 3)

    def state(self, time: float) -> tuple[Array, Array]:
        """Return (count, 3) positions and (count,) scales."""
        age = time - self.born
        # How far a unit of speed has carried a particle, against the drag.
        travel = (1 - np.exp(-DRAG * age)) / DRAG
        positions = self.starts + self.velocities * travel
        positions[:, 1] -= self.style.gravity * (age - travel) / DRAG
        np.maximum(positions[:, 1], self.style.floor, out=positions[:, 1])
        return positions, np.sqrt(np.maximum(1 - age / self.lives, 0))

    def mesh(self, time: float) -> Mesh:
        positions, scales = self.state(time)
        angles = self.spins * (time - self.born + 1)
        return self.style.mesh.copies(positions, angles, scales, self.tints)


class Particles:
    """Bursts of particles. Their positions follow from the time alone, so there is no step."""

    def __init__(self) -> None:
        self._bursts: list[_Burst] = []
        self._random = Random(0)  # its own, so that decoration never disturbs a game's luck

    def burst(self, style: BurstStyle, at: Vector, time: float, spread: Vector = (0, 0, 0)) -> None:
        """Throw particles from within `spread` of `at`, along each axis."""
        # Ten numbers from -1 to 1 for each particle. numpy.random would add to every download.
        noise = np.frombuffer(self._random.randbytes(10 * style.count), np.int8) / 128
        place, velocity, spin, life = np.split(noise.reshape(-1, 10), [3, 6, 9], axis=1)
        tints = np.hstack([rgb(c) for c in self._random.choices(style.colours, k=style.count)]).T
        lives = style.seconds * (0.75 + life[:, 0] / 4)
        starts, velocities = at + place * spread, style.push + velocity * style.speed
        self._bursts = self._alive(time)
        self._bursts.append(
            _Burst(style, time, starts, velocities, spin * FASTEST_SPIN, lives, tints)
        )

    def meshes(self, time: float) -> list[Mesh]:
        """The particles as they are at this time, for a scene."""
        return [burst.mesh(time) for burst in self._alive(time)]

    def points(self, time: float) -> list[tuple[Array, Array]]:
        """For drawing them as sprites: each burst's (count, 3) positions and (count,) scales."""
        return [burst.state(time) for burst in self._alive(time)]

    def _alive(self, time: float) -> list[_Burst]:
        return [burst for burst in self._bursts if time < burst.born + burst.style.seconds]
