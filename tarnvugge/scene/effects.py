"""What a landing throws off: glitter, dust, debris, and a perfect's rays and ripples."""

import math
from typing import NamedTuple

import numpy as np
from pygame import Vector2, Vector3

from engine import BurstStyle, Mesh, Particles, ease_out, shapes
from tarnvugge.rules import BLOCK_HEIGHT, MAX_MULTIPLIER, SPAWN_DELAY, Block
from tarnvugge.scene.blocks import FRONT, tumbling_block, unlit
from tarnvugge.scene.palette import CORAL, DEEP_GOLD, GOLD, PEACH, WHITE, colour_of
from tarnvugge.scene.tower import level

GRAVITY = 22  # units a second, each second
DEBRIS_SECONDS = 1.6  # by then it has fallen into the mist
SPIN = 0.8  # radians that debris turns for each unit that it flies sideways
TUMBLE = 1.4  # radians a second that it tips forward

RAYS = 7
RAY_STEP = 0.52  # radians from one to the next, in a fan over the block
RAY_WIDTH = 0.29  # radians
RAY_OPACITY = 0.85  # where they begin
RAY_SECONDS = SPAWN_DELAY - 0.02  # they are solid, so would cut holes in the next block's beam
RAY_REACH = 1.7  # units beyond the block, for the first perfect in a row
RAY_GROWTH = 0.25  # units more for each step of the multiplier
RIPPLE_SECONDS = 0.5
RIPPLE_GAP = 0.13  # seconds between one ripple and the next
RIPPLE_REACH = 1.5  # units
RIPPLE_WIDTH = 0.22  # units, at first
MOST_RIPPLES = 2

_SQUARE = shapes.disc(0.2, 4).double_sided().painted("#303030", emissive="#e0e0e0")
_SPECK = _SQUARE.scaled(0.7)
GLITTER = BurstStyle(_SQUARE, (WHITE, GOLD, DEEP_GOLD), 28, (9, 5, 2), 0.8, (0, 6, 3))
DUST = BurstStyle(_SPECK, (WHITE, PEACH), 12, (4, 2, 2), 0.6, (0, 2.5, 3))
SPLINTERS = BurstStyle(_SQUARE, (CORAL, WHITE), 18, (9, 3, 2), 0.7, (0, 4, 3))


class _Debris(NamedTuple):
    mesh: Mesh
    start: Vector2
    velocity: Vector3
    lean: float  # degrees
    born: float

    def at(self, time: float) -> Mesh:
        age = max(time - self.born, 0)
        x, y, z = self.velocity * age + (self.start.x, self.start.y - GRAVITY * age**2 / 2, 0)
        turn = math.radians(self.lean) + SPIN * self.velocity.x * age
        return self.mesh.turned(x=TUMBLE * age, z=-turn).moved(x, y, z)


class LooseThings:
    """Particles and debris. Their places follow from the time alone."""

    def __init__(self) -> None:
        self._particles = Particles()
        self._debris: list[_Debris] = []

    def burst(self, style: BurstStyle, at: Vector2, width: float, time: float) -> None:
        """Throw particles from along the front of a block this wide."""
        self._particles.burst(style, (at.x, at.y, FRONT), time, (width / 2, 0.1, 0))

    def throw(self, block: Block, at: Vector2, velocity: Vector3, lean: float, time: float) -> None:
        """Let a block fall from `at`, where it leans by this many degrees."""
        mesh = tumbling_block(block.width, colour_of(block))
        self._debris = [*self._in_the_air(time), _Debris(mesh, at, velocity, lean, time)]

    def meshes(self, time: float) -> list[Mesh]:
        """Everything that is in the air at this time."""
        return self._particles.meshes(time) + [each.at(time) for each in self._in_the_air(time)]

    def _in_the_air(self, time: float) -> list[_Debris]:
        return [each for each in self._debris if time < each.born + DEBRIS_SECONDS]


# Each ray is a quad that begins behind the block, and fades out toward its far end.
_RAY_MIDDLES = (np.arange(RAYS)[:, None] - RAYS // 2) * RAY_STEP
_RAY_ANGLES = _RAY_MIDDLES + np.array([1, 1, -1, -1]) * RAY_WIDTH / 2
_IS_RAY_END = np.tile((0, 1, 1, 0), RAYS)
_RAYS = unlit(Mesh.of(np.dstack([np.sin(_RAY_ANGLES), np.cos(_RAY_ANGLES), 0 * _RAY_ANGLES])), GOLD)

# A ripple is four level strips. Each corner lies at one of the block's, on the outer or inner edge.
_AROUND = (-1, 0, 1), (1, 0, 1), (1, 0, -1), (-1, 0, -1), (-1, 0, 1)
_SIGNS = np.array([[_AROUND[i], _AROUND[i + 1], _AROUND[i + 1], _AROUND[i]] for i in range(4)])
_IS_INNER = np.tile((0, 0, 1, 1), 4)
_RIPPLE = unlit(Mesh.of(_SIGNS, np.ones_like(_SIGNS)), GOLD)


def perfect_glow(width: float, combo: int, age: float) -> list[Mesh]:
    """Gold rays behind the upright tower's top block, and ripples. Both grow with the combo."""
    meshes = []
    if (progress := age / RAY_SECONDS) < 1:
        reach = (RAY_REACH + RAY_GROWTH * min(combo, MAX_MULTIPLIER)) * ease_out(2 * progress)
        positions = _RAYS.positions * (reach * _IS_RAY_END + np.array([[width / 2], [FRONT], [0]]))
        rays = _RAYS.reshaped(positions + np.array([[0], [level(0)], [-FRONT]]))
        meshes.append(rays.painted(opacity=(1 - _IS_RAY_END) * RAY_OPACITY * (1 - progress**2)))
    for index in range(min(combo, MOST_RIPPLES)):
        progress = (age - index * RIPPLE_GAP) / RIPPLE_SECONDS
        if 0 < progress < 1:
            margin = RIPPLE_REACH * ease_out(progress) - _IS_INNER * RIPPLE_WIDTH * (1 - progress)
            positions = _RIPPLE.positions * (margin + np.array([[width / 2], [0], [FRONT]]))
            positions[1] = level(0) - BLOCK_HEIGHT / 2
            meshes.append(_RIPPLE.reshaped(positions))
    return meshes
