"""Shards and glints, thrown by the engine's particles and shown as sprites."""

import math

from engine import BurstStyle, Mesh, Particles, join, shapes
from runehold.scene.camera import Vector
from runehold.scene.impostors import Look, Variant
from runehold.scene.sparks import dot, facing_camera, halo
from runehold.scene.sprites import Sprite

SIZES = 5  # steps from the smallest picture of a particle to the largest
TUMBLE_FRAMES = 6
TUMBLE_RATE = 16  # frames a second

EMBER_COLOURS = "#fff0b0", "#ffc23a", "#ff8a1e", "#ff5414"
POTION_COLOURS = "#ff5068", "#ff9aa8", "#ffffff"
RUNE_COLOURS = "#5fc0ff", "#c8f0ff", "#ffffff"
SHARD_COLOURS = "#c23a3a", "#8e2b2b", "#d8604a", "#e0cca8"

_SHARD = shapes.lathe([(0, -0.36), (0.26, 0.15), (0, 0.15)], 3, smooth=False)
_GLINT = join([facing_camera(halo((0, 0.2), (0.6, 0), "#ffffff", sides=6)), dot(0.1, nearer=0.02)])

EMBERS = BurstStyle(
    _GLINT, EMBER_COLOURS, count=14, speed=(3, 1.6, 3), seconds=1.1, push=(0, 1.8, 0), gravity=-2.2
)
SHARDS = BurstStyle(
    _SHARD,
    SHARD_COLOURS,
    count=14,
    speed=(7, 2.5, 7),
    seconds=1.2,
    push=(0, 6, 0),
    gravity=18,
    floor=0.06,
)
POTION = BurstStyle(
    _GLINT, POTION_COLOURS, count=18, speed=(2, 0.8, 2), seconds=1.0, push=(0, 1, 0), gravity=-3
)
AWAKENING = BurstStyle(
    _GLINT, RUNE_COLOURS, count=20, speed=(2, 2, 2), seconds=1.3, push=(0, 3, 0), gravity=-1.5
)


class Bursts:
    """Every burst of one style."""

    def __init__(self, style: BurstStyle) -> None:
        self._style = style
        self._particles = Particles()

    def throw(self, at: Vector, time: float, spread: Vector) -> None:
        """Start one within `spread` of `at`, along each axis."""
        self._particles.burst(self._style, at, time, spread)

    def sprites(self, time: float) -> list[Sprite]:
        """Return each particle, at the nearest size that has a picture."""
        colours, tumbles = self._style.colours, self._style.mesh is _SHARD
        sprites = []
        for positions, scales in self._particles.points(time):
            pairs = zip(positions.tolist(), scales.tolist(), strict=True)
            for index, ((x, y, z), scale) in enumerate(pairs):
                if size_step := round(scale * SIZES):
                    # A shard that has come down lies still.
                    frame = int(time * TUMBLE_RATE) if y > self._style.floor else 0
                    source = _TUMBLE[(frame + index) % TUMBLE_FRAMES] if tumbles else Look(_glint)
                    colour = str(colours[index % len(colours)])
                    look = Look(Variant, (source, size_step / SIZES, colour))
                    sprites.append(Sprite(look, (x, y, z)))
        return sprites


def looks() -> list[Look]:
    """Return the white pictures that every particle is a variant of."""
    return [*_TUMBLE, Look(_glint)]


def _shard(frame: int) -> Mesh:
    angle = math.tau * frame / TUMBLE_FRAMES
    return _SHARD.turned(x=angle + 0.4, y=0.5, z=angle)


def _glint() -> Mesh:
    return _GLINT


_TUMBLE = [Look(_shard, (frame,)) for frame in range(TUMBLE_FRAMES)]
