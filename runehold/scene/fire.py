"""The spell: a ring of fire that spreads to its reach, and a fireball for each guardian hit."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from pygame import Vector3

from engine import Glow, Mesh, clamp, ease_out, join, lerp, rgb
from runehold.rules import FIRE_REACH, ROOM, Place
from runehold.scene.camera import FORESHORTENING, Vector
from runehold.scene.impostors import Look, Variant
from runehold.scene.sparks import dot, facing_camera, halo, light, luminous
from runehold.scene.sprites import Sprite

Root = tuple[int, float, float]  # a flame's number in its ring, and its x and z

EDGE = ROOM - 0.2  # units from the middle, past which no flame stands
SPREAD_SECONDS = 0.3  # for the ring to grow to the spell's reach
RING_SECONDS = 0.55  # until it has burnt out
FIRST_RADIUS = 0.8  # units
FLAMES = 48  # in a ring
FLAME_SIZES = 6  # steps from the smallest flame to the largest
FLAME_SHAPES = 4  # frames of a flame's flicker
FLAME_RATE = 18  # frames a second
FLAME_HEIGHT = 0.8  # units on the screen, at the largest
FLAME_COLOURS = "#ffa020", "#f03008", "#fff0a0"  # at the root, the tip and the heart

# The ring parts round a guardian that it does not hurt. No flame is rooted within this many units
# of its feet on the screen, which keeps even the largest flame's tip and glow clear of it.
GAP_BESIDE = 1.15
GAP_ABOVE = 1.75
GAP_BELOW = 1.4

FLIGHT_SECONDS = 0.16
BLAST_SECONDS = 0.3
BLAST_FRAMES = 6
BLAST_RAYS = 9
TAIL = 6  # balls in a fireball, each smaller and redder than the one before
TAIL_LAG = 0.07  # the share of the flight between one ball and the next


def flame_ring(
    centre: Place,
    radius: float,
    size: float,
    time: float,
    *,
    count: int = FLAMES,
    spared: Sequence[Place] = (),
    blue: bool = False,
) -> list[Sprite]:
    """Return the flames of a ring that are inside the room. Their `size` is from 0 to 1."""
    size_step, frame = math.ceil(size * FLAME_SIZES), int(time * FLAME_RATE)
    if size_step <= 0:
        return []
    looks = [Look(_flame, (size_step, shape, blue)) for shape in range(FLAME_SHAPES)]
    centre_x, centre_z = centre
    places = [
        (centre_x + radius * east, centre_z + radius * south) for east, south in _bearings(count)
    ]
    roots = [
        (index, x, z)
        for index, (x, z) in enumerate(places)
        if -EDGE < x < EDGE and -EDGE < z < EDGE
    ]
    for guardian in spared:
        if math.dist(centre, guardian) - radius < 2 * GAP_ABOVE:
            roots = _parted(roots, guardian)
    # The square gives neighbours shapes in no obvious order.
    return [Sprite(looks[(frame + i * i // 2) % FLAME_SHAPES], (x, 0, z)) for i, x, z in roots]


def cast_looks() -> list[Look]:
    """Return the looks of a cast that need the rasterizer."""
    return [
        *(Look(_full_flame, (shape,)) for shape in range(FLAME_SHAPES)),
        *(Look(_ball, (index,)) for index in range(TAIL)),
        *(Look(_blast, (frame,)) for frame in range(BLAST_FRAMES)),
    ]


def _parted(roots: list[Root], guardian: Place) -> list[Root]:
    """Return the roots whose flames keep clear, on the screen, of a guardian standing here."""
    # This is `flatten`, solved for x - z and x + z, which spares a call for each flame.
    across, along = guardian[0] - guardian[1], guardian[0] + guardian[1]
    left, right = across - GAP_BESIDE / FORESHORTENING, across + GAP_BESIDE / FORESHORTENING
    top, bottom = along - 2 * GAP_ABOVE, along + 2 * GAP_BELOW
    return [(i, x, z) for i, x, z in roots if not (left < x - z < right and top < x + z < bottom)]


class Ring(NamedTuple):
    """The ring of one cast. It leaves gaps round the guardians at the `spared` places."""

    place: Place
    born: float
    spared: Sequence[Place] = ()

    def sprites(self, time: float) -> list[Sprite]:
        age = time - self.born
        spread = ease_out(age / SPREAD_SECONDS)
        size = lerp(0.35, 1, spread) * (1 - (age / RING_SECONDS) ** 5)
        radius = lerp(FIRST_RADIUS, FIRE_REACH, spread)
        return flame_ring(self.place, radius, size, age, spared=self.spared)


class Fireball(NamedTuple):
    """It flies from the staff to a guardian, and bursts there."""

    start: Vector
    end: Vector
    born: float

    def sprites(self, time: float) -> list[Sprite]:
        age = time - self.born
        if age < FLIGHT_SECONDS:
            progress = age / FLIGHT_SECONDS
            return [
                Sprite(Look(_ball, (index,)), self._along(progress - TAIL_LAG * index))
                for index in reversed(range(TAIL))
            ]
        frame = int((age - FLIGHT_SECONDS) / BLAST_SECONDS * BLAST_FRAMES)
        return [Sprite(Look(_blast, (frame,)), self.end)] if frame < BLAST_FRAMES else []

    def glow(self, time: float) -> Glow:
        age = time - self.born
        strength = clamp(1 - (age - FLIGHT_SECONDS) / BLAST_SECONDS)
        return light(self._along(age / FLIGHT_SECONDS), 1.2, "#c85818", strength)

    def _along(self, progress: float) -> Vector:
        x, y, z = Vector3(self.start).lerp(self.end, clamp(progress))
        return x, y, z


@cache
def _bearings(count: int) -> list[Place]:
    angles = (math.tau * index / count for index in range(count))
    return [(math.sin(angle), math.cos(angle)) for angle in angles]


def _full_flame(shape: int) -> Mesh:
    """Return three tongues and a pale heart, which lean and stretch differently in each shape."""
    root, tip, heart = FLAME_COLOURS
    # One tongue's outline, anticlockwise from its root, as units across and up.
    across = np.array([0.08, 0.19, 0.15, 0, -0.15, -0.19, -0.08])
    up = np.array([-0.08, 0.1, 0.42, 1, 0.42, 0.1, -0.08])
    tongues = []
    for index, (x, size) in enumerate(((-0.19, 0.6), (0.19, 0.6), (0, 0.88), (0, 0.45))):
        phase = math.tau * shape / FLAME_SHAPES + 2.1 * index
        height = FLAME_HEIGHT * size * (0.9 + 0.22 * math.sin(phase))
        outline = x + size * across + 0.13 * math.cos(phase) * size * up, 0 * up, -height * up
        tongue = facing_camera(Mesh.of(np.array(outline).T[None]), nearer=0.3 + 0.01 * index)
        low, high = map(rgb, (heart, root) if index == 3 else (root, tip))
        tongues.append(luminous(tongue, low + (high - low) * np.maximum(up, 0)))
    return join([_flame_glow(), *tongues])


@cache
def _flame_glow() -> Mesh:
    return halo((0, 0.5), (0.75, 0), FLAME_COLOURS[0], sides=8)


def _flame(size_step: int, shape: int, blue: bool) -> Variant:
    return Variant(Look(_full_flame, (shape,)), size_step / FLAME_SIZES, cooled=blue)


def _ball(index: int) -> Mesh:
    share = index / (TAIL - 1)
    colour = rgb("#fff6c8") * (1 - share) + rgb("#ff4400") * share
    return luminous(dot(1, sides=10).scaled(lerp(0.27, 0.1, share)), colour)


def _blast(frame: int) -> Mesh:
    """Return a star of sparks, which fly outward and shorten from frame to frame."""
    progress = (frame + 0.5) / BLAST_FRAMES
    near, far = 1.1 * progress, 0.55 + 0.7 * ease_out(progress)
    width = 0.11 * (1 - 0.7 * progress)
    middle = lerp(near, far, 0.35)
    ray = Mesh.of(np.array([[(0, 0, near), (-width, 0, middle), (0, 0, far), (width, 0, middle)]]))
    ray = luminous(ray, np.hstack([rgb(c) for c in ("#ffffff", "#ffd860", "#ff6a14", "#ffd860")]))
    index = np.arange(BLAST_RAYS)
    angles = np.outer(index * math.tau / BLAST_RAYS + 0.3, (0, 1, 0))
    return facing_camera(ray.copies(0 * angles, angles, 0.85 + 0.15 * np.sin(2.4 * index)))
