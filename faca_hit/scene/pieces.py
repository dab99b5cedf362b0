"""The knife and the coin, each as it stands at the front of the log, pointing out along Z."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.colour import rgb
from engine.render import Mesh, join, shapes
from faca_hit.scene.backdrop import RADIUS
from faca_hit.skins import SKINS

GUARD, REACH, BURIED_TIP = 2.09, 2.52, 1.4  # distances from the log's axis
BRASS, GRIP = "#d9b25c", "#2b2a30"
COIN_RADIUS = 0.2


def _along_z(profile: Sequence[tuple[float, float]], sides: int, *, smooth: bool = False) -> Mesh:
    return shapes.lathe(profile, sides, smooth=smooth).turned(x=math.pi / 2)


def _blade(colour: str, *, whole: bool) -> Mesh:
    """The two upper faces of a double-edged blade; nothing ever sees it from below."""
    # Half its width and the height of its ridge, from the guard to the wood or on to the tip.
    stations = [(GUARD, 0.078, 0.04), (1.86, 0.094, 0.044), (RADIUS, 0.058, 0.03)]
    z, width, ridge = np.array(stations + [(BURIED_TIP, 0, 0)] * whole).T
    spine = np.stack([0 * z, ridge, z], axis=1)
    faces = []
    for side, gleam in ((-1, 0.1), (1, 0.3)):
        edge = np.stack([side * width, 0 * z, z], axis=1)
        quads = np.stack([spine[:-1], edge[:-1], edge[1:], spine[1:]], axis=1)[:, ::side]
        face = Mesh.of(quads)
        # Polished steel: one face catches more of the sky, and both most at the edge.
        honed = 1 - face.positions[1] / ridge.max()
        emissive = rgb(colour) * gleam + 0.16 * honed * (gleam + 0.5)
        faces.append(face.painted(rgb(colour) * 0.62, emissive=emissive, shine=0.45))
    return join(faces)


@cache
def knife(skin: str, *, whole: bool = False) -> Mesh:
    """Without the tip that is in the wood, unless it is wanted `whole`."""
    guard = shapes.box(0.23, 0.1, 0.04).moved(z=GUARD).painted(BRASS, emissive="#241a06", shine=0.5)
    butt = REACH - 0.055
    grip = _along_z([(0.046, GUARD), (0.064, butt)], 6).painted(GRIP, emissive="#0c0d10", shine=0.3)
    cap = shapes.disc(0.045, 6).turned(x=math.pi / 2).moved(z=REACH)
    pommel = join([_along_z([(0.07, butt), (0.045, REACH)], 6), cap])
    metal = pommel.painted(BRASS, emissive="#241a06", shine=0.5)
    return join([_blade(SKINS[skin].colour, whole=whole), guard, grip, metal])


@cache
def coin() -> Mesh:
    """About its own middle: a raised rim round a star."""
    r = COIN_RADIUS
    rim = _along_z([(r, -0.03), (r, 0.03), (0.8 * r, 0.04)], 14, smooth=True)
    face = shapes.disc(0.81 * r, 14).turned(x=math.pi / 2).moved(z=0.036)
    ray = Mesh.of(np.array([[(0, 0, 0), (0.17, 0.22, 0), (0, 0.62, 0), (-0.17, 0.22, 0)]]) * r)
    star = join(ray.turned(z=i * 2 * math.pi / 5) for i in range(5)).moved(z=0.046)
    return join(
        [
            rim.painted("#8a6a10", emissive="#b88a0a", shine=0.7),
            face.painted("#5c3c00", emissive="#b87800"),
            star.painted("#403818", emissive="#ffe980"),
        ]
    )
