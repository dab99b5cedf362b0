"""The knife, the coin and the sights. Each is made at the log's front, pointing out along Z."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from engine import Mesh, join, rgb, shapes
from faca_hit.rules.skins import SKINS
from faca_hit.scene.dimensions import BOTTOM, RADIUS, TOP
from faca_hit.scene.turntable import Piece

BURIED_TIP = 1.45  # units from the log's axis, as are the next three
BELLY = 1.9  # where the blade is widest
GUARD = 2.09
BUTT = 2.52
COIN_RADIUS = 0.215  # units
COIN_ORBIT = RADIUS + 0.07  # units from the log's axis
COIN_SEEN_WITHIN = 100  # degrees from the front
KNIFE_SEEN_WITHIN = 124  # degrees from the front
KNIFE_HEIGHTS = (-0.8, 0, 0.8)  # units; a knife is drawn as it would look at the nearest
BRASS = "#c8963e"
BRASS_GLOW = "#38240a"


@cache
def knife(skin: str, *, whole: bool = False) -> Mesh:
    """Return a knife. Stuck in the log it needs no tip, and no faces that look down."""
    guard = shapes.box(0.23, 0.1, 0.04).moved(z=GUARD)
    grip = _along_z([(0.046, GUARD), (0.066, BUTT)], 6)
    cap = shapes.disc(0.066, 6).turned(x=math.pi / 2).moved(z=BUTT)
    handle = join(
        [
            join([guard, cap]).painted(BRASS, emissive=BRASS_GLOW, shine=0.25),
            grip.painted("#34333b", emissive="#101116", shine=0.3),
        ]
    )
    blade = _blade(SKINS[skin].colour, whole=whole)
    if whole:
        return join([blade, blade.turned(z=math.pi), handle])
    return join([blade, handle.without(handle.positions[1] < -0.01)])


@cache
def stuck_knife(skin: str) -> Piece:
    """Return a knife that turns with the log."""
    return Piece(knife(skin), GUARD, KNIFE_HEIGHTS, KNIFE_SEEN_WITHIN)


@cache
def coin() -> Piece:
    """Return a coin that turns with the log, leaning back a little toward the eye."""
    mesh = _coin().turned(x=-0.3).moved(z=COIN_ORBIT)
    return Piece(mesh, COIN_ORBIT, seen_within=COIN_SEEN_WITHIN)


@cache
def sights() -> Piece:
    """Return the two arrows between which a knife lands. They stay at the front."""
    arrow = Mesh.of(np.array([[(-0.085, 0, 0), (0, -0.17, 0), (0.085, 0, 0)]]))
    arrows = arrow.moved(y=TOP + 0.1), arrow.turned(z=math.pi).scaled(1.2, 1.5, 1).moved(y=BOTTOM)
    mesh = join(arrows).moved(z=RADIUS + 0.06).painted("#000000", emissive="#00f0ff")
    return Piece(mesh, RADIUS, seen_within=0)


def _coin() -> Mesh:
    """A raised rim round a star, about its own middle."""
    radius = COIN_RADIUS
    rim = _along_z([(radius, -0.02), (0.8 * radius, 0.05)], 14, smooth=True)
    face = shapes.disc(0.81 * radius, 14).turned(x=math.pi / 2).moved(z=0.04)
    ray = Mesh.of(np.array([[(0, 0, 0), (0.17, 0.22, 0), (0, 0.62, 0), (-0.17, 0.22, 0)]]) * radius)
    star = join(ray.turned(z=i * math.tau / 5) for i in range(5)).moved(z=0.048)
    return join(
        [
            rim.painted("#806020", emissive="#8a6410", shine=0.35),
            face.painted("#402400", emissive="#8c5200"),
            star.painted("#302810", emissive="#d0b458"),
        ]
    )


def _along_z(profile: Sequence[tuple[float, float]], sides: int, *, smooth: bool = False) -> Mesh:
    return shapes.lathe(profile, sides, smooth=smooth).turned(x=math.pi / 2)


def _blade(colour: str, *, whole: bool) -> Mesh:
    """The two upper faces of a double-edged blade, which meet in a ridge."""
    # Each station is a distance from the axis, half the blade's width, and the ridge's height.
    stations = [(GUARD, 0.074, 0.04), (BELLY, 0.094, 0.044), (RADIUS, 0.046, 0.022)]
    if whole:
        stations.append((BURIED_TIP, 0, 0))
    z, half_width, ridge = np.array(stations).T
    spine = np.stack([0 * z, ridge, z], axis=1)
    faces = []
    for side, gleam in ((-1, 0.08), (1, 0.36)):
        edge = np.stack([side * half_width, 0 * z, z], axis=1)
        face = Mesh.of(np.stack([spine[:-1], edge[:-1], edge[1:], spine[1:]], axis=1)[:, ::side])
        # Polished steel: one face catches more of the sky, and both most at the edge.
        honed = 1 - face.positions[1] / ridge.max()
        emissive = rgb(colour) * gleam + 0.3 * honed * (gleam + 0.45)
        faces.append(face.painted(rgb(colour) * 0.55, emissive=emissive, shine=0.3))
    return join(faces)
