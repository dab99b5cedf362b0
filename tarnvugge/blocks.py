"""How blocks look, on the tower and tumbling off it."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import Vector2

from engine.base.colour import Colour
from engine.base.motion import clamp
from engine.render import Mesh, shapes
from engine.render.mesh import NORMAL
from tarnvugge.rules import BLOCK_HEIGHT, Block

PEACH, BLUSH, MINT = "#ffbf9b", "#f9b0c4", "#9ee4c6"
BEVEL = 0.085
GRAVITY, DEBRIS_SECONDS, DEBRIS_FADE = 20, 1.2, 0.3


def colour_of(block: Block) -> Colour:
    return PEACH if block.trimmed else (PEACH, BLUSH, MINT)[block.number % 3]


@lru_cache(maxsize=32)
def cuboid(width: float, colour: Colour) -> Mesh:
    """About its own middle."""
    bevel = min(BEVEL, width / 3)
    return shapes.rounded_box(width, BLOCK_HEIGHT, BLOCK_HEIGHT, bevel).painted(colour)


@lru_cache(maxsize=32)
def stacked_cuboid(width: float, colour: Colour, *, covered: bool) -> Mesh:
    """Less its back and underside, which never show, and its top if another block covers that."""
    mesh = cuboid(width, colour)
    for axis, side in [(2, -1), (1, -1), *[(1, 1)] * covered]:
        mesh = mesh.without(mesh.corners[NORMAL][axis] == side)
    return mesh


@dataclass(frozen=True)
class Debris:
    block: Block
    start: Vector2
    velocity: Vector2
    angle: float  # degrees, clockwise
    born: float

    def is_gone(self, time: float) -> bool:
        return time >= self.born + DEBRIS_SECONDS

    def mesh(self, time: float) -> Mesh:
        age = max(time - self.born, 0)
        x, y = self.start + self.velocity * age
        turn = math.radians(self.angle) + self.velocity.x * age * 0.9
        mesh = cuboid(self.block.width, colour_of(self.block))
        faded = mesh.painted(opacity=clamp((DEBRIS_SECONDS - age) / DEBRIS_FADE))
        return faded.turned(x=age * 1.2, z=-turn).moved(x, y - GRAVITY * age**2 / 2, age * 1.2)
