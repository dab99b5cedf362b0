"""What turns with the log. A knife or a coin stands at its front, pointing out along Z."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.base.colour import rgb
from engine.render import Mesh, join, shapes
from faca_hit.scene.backdrop import BEVEL, RADIUS, TOP
from faca_hit.skins import SKINS

GUARD, REACH, BURIED_TIP = 2.09, 2.52, 1.45  # distances from the log's axis
BRASS, GRIP = "#c8963e", "#2b2a30"
COIN_RADIUS = 0.215
CRACKS = ((20, 0.9), (95, 0.45), (160, 1.1), (235, 0.55), (300, 0.75))  # angle and length


def _along_z(profile: Sequence[tuple[float, float]], sides: int, *, smooth: bool = False) -> Mesh:
    return shapes.lathe(profile, sides, smooth=smooth).turned(x=math.pi / 2)


def _blade(colour: str, *, whole: bool) -> Mesh:
    """The two upper faces of a double-edged blade; nothing ever sees it from below."""
    # Half its width and the height of its ridge, from the guard to the wood or on to the tip.
    stations = [(GUARD, 0.074, 0.04), (1.9, 0.094, 0.044), (RADIUS, 0.046, 0.022)]
    z, width, ridge = np.array(stations + [(BURIED_TIP, 0, 0)] * whole).T
    spine = np.stack([0 * z, ridge, z], axis=1)
    faces = []
    for side, gleam in ((-1, 0.08), (1, 0.36)):
        edge = np.stack([side * width, 0 * z, z], axis=1)
        quads = np.stack([spine[:-1], edge[:-1], edge[1:], spine[1:]], axis=1)[:, ::side]
        face = Mesh.of(quads)
        # Polished steel: one face catches more of the sky, and both most at the edge.
        honed = 1 - face.positions[1] / ridge.max()
        emissive = rgb(colour) * gleam + 0.3 * honed * (gleam + 0.45)
        faces.append(face.painted(rgb(colour) * 0.55, emissive=emissive, shine=0.3))
    return join(faces)


@cache
def knife(skin: str, *, whole: bool = False) -> Mesh:
    """Without the tip that is in the wood, unless it is wanted `whole`."""
    guard = (
        shapes.box(0.23, 0.1, 0.04).moved(z=GUARD).painted(BRASS, emissive="#38240a", shine=0.25)
    )
    butt = REACH - 0.055
    grip = _along_z([(0.046, GUARD), (0.064, butt)], 6).painted(GRIP, emissive="#0c0d10", shine=0.3)
    cap = shapes.disc(0.045, 6).turned(x=math.pi / 2).moved(z=REACH)
    pommel = join([_along_z([(0.07, butt), (0.045, REACH)], 6), cap])
    metal = pommel.painted(BRASS, emissive="#38240a", shine=0.25)
    return join([_blade(SKINS[skin].colour, whole=whole), guard, grip, metal])


@cache
def coin() -> Mesh:
    """About its own middle: a raised rim round a star."""
    r = COIN_RADIUS
    rim = _along_z([(r, -0.03), (r, 0.025), (0.8 * r, 0.05)], 14, smooth=True)
    face = shapes.disc(0.81 * r, 14).turned(x=math.pi / 2).moved(z=0.04)
    ray = Mesh.of(np.array([[(0, 0, 0), (0.17, 0.22, 0), (0, 0.62, 0), (-0.17, 0.22, 0)]]) * r)
    star = join(ray.turned(z=i * 2 * math.pi / 5) for i in range(5)).moved(z=0.048)
    return join(
        [
            rim.painted("#806020", emissive="#8a6410", shine=0.35),
            face.painted("#402400", emissive="#8c5200"),
            star.painted("#302810", emissive="#d0b458"),
        ]
    )


@cache
def cracks() -> Mesh:
    """Splits that run inward across the sawn end."""
    edge = RADIUS - BEVEL
    return join(
        Mesh.of(np.array([[(-0.035, TOP, edge), (0.035, TOP, edge), (0, TOP, edge - length)]]))
        .painted("#4a2a14")
        .turned(y=math.radians(angle))
        for angle, length in CRACKS
    )
