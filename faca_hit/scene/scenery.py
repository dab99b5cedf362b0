"""The log and its base: all that looks the same at every turn, and so is drawn only once."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from engine import Array, Directional, Drum, Hemisphere, Lighting, Mesh, Scenery, join, rgb, shapes
from faca_hit.scene.dimensions import (
    BASE_RADIUS,
    BEVEL,
    BOTTOM,
    EYE,
    FLOOR,
    HORIZON,
    RADIUS,
    RINGS,
    TOP,
)
from faca_hit.scene.flecks import Flecks
from faca_hit.scene.grain import FADE, grain, plain_tone
from faca_hit.scene.shadows import KnifeShadows
from faca_hit.scene.turntable import Turntable

NIGHT = "#0a1410"
WOOD = "#8f5a30"
RIM_LIGHT = "#10a0bc"
SUN = (0.62, 0.62, 0.66)  # the direction that the light comes from
SIDES = 96  # of every round outline
INNER_SIDES = 36  # of the year rings, and of the haze
RING_HALF_HEIGHT = 0.13  # units
RING_RELIEF = 0.01  # units that a ring stands out from the side
DRUM_MARGIN = 0.012  # units, so that the grain also covers the outline's smoothed pixels
RIM_FROM = 36  # degrees to the left of the front, where the rim light begins

LIGHTING = Lighting(
    (
        Hemisphere("#c4e6cf", "#4d7a60", 0.5),
        Directional(SUN, "#fff0d4", 0.95),
        Directional((-0.8, 0.12, -0.6), "#00f0ff", 0.36),
    )
)


TURNTABLE = Turntable(LIGHTING)


@cache
def scenery() -> Scenery:
    """Return the one scenery, made when it is first asked for."""
    mesh = join([_haze(), _base(), _side(), _sawn_end()])
    drum = Drum(RADIUS + DRUM_MARGIN, BOTTOM, TOP - BEVEL, grain)
    return Scenery(mesh, LIGHTING, NIGHT, animations=[drum, KnifeShadows(), TURNTABLE, Flecks()])


def _wooden(mesh: Mesh) -> Mesh:
    """Paint the log's side, which darkens toward the base and has a cyan left edge.

    Cyan light on brown comes out green. A real rim light is a reflection off the surface, in the
    light's own colour, so here it takes the wood's place.
    """
    x, y, z = mesh.positions
    tone = 1 / plain_tone(y)
    shade = np.interp(y, (BOTTOM, -1.6, 0, TOP), (0.5, 0.76, 0.95, 1.08)) * tone
    rim = np.interp(np.degrees(np.arctan2(-x, z)), (RIM_FROM, HORIZON - 6), (0, 1)) ** 2.5
    sheen = rgb(RIM_LIGHT) * rim * np.interp(y, (BOTTOM, TOP), (0.4, 0.8)) * tone
    return mesh.painted(rgb(WOOD) * shade * (1 - rim), emissive=sheen, shine=0.07)


def _side() -> Mesh:
    """The half that faces the eye. Each ring is a low swelling, over which the grain runs on."""
    across_ring = np.linspace(-1, 1, 7)
    profile = [(RADIUS, y) for y in (BOTTOM, BOTTOM + FADE, -1.6, TOP - BEVEL - FADE, TOP - BEVEL)]
    for ring in RINGS:
        relief = RING_RELIEF * np.cos(across_ring * math.pi / 2) ** 2
        profile += zip(RADIUS + relief, ring + RING_HALF_HEIGHT * across_ring, strict=True)
    side = shapes.lathe(sorted(profile, key=lambda point: point[1]), SIDES)
    return _wooden(side.without(side.positions[2] < 0))


def _sawn_end() -> Mesh:
    """The top, with its year rings and a bevel of bark."""
    inner = RADIUS - BEVEL
    bark = shapes.lathe([(RADIUS, TOP - BEVEL), (inner + 0.02, TOP - 0.015), (inner, TOP)], SIDES)
    bark = join([bark, _flat_rings((inner, inner - 0.07)).moved(y=TOP - 0.002)])
    face = _flat_rings(np.linspace(inner - 0.05, 0, 64), INNER_SIDES).moved(y=TOP)
    radii = np.hypot(face.positions[0], face.positions[2])
    years = np.sin(radii * 23 + 1.3 * np.sin(radii * 4.3)) * 0.5 + 0.5
    tone = (1 - 0.3 * years**5) * np.interp(radii, (0, 0.4, 1.44, 1.5), (0.72, 0.95, 1.05, 0.55))
    return join([bark.painted("#7a4a26", shine=0.1), face.painted(rgb("#eba56c") * tone)])


def _base() -> Mesh:
    rim = BASE_RADIUS - 0.08
    wall = shapes.lathe([(BASE_RADIUS, FLOOR), (BASE_RADIUS, BOTTOM - 0.06), (rim, BOTTOM)], SIDES)
    deck = _flat_rings(np.linspace(rim, RADIUS - 0.05, 7)).moved(y=BOTTOM)
    inlay = _flat_rings((rim - 0.05, rim - 0.07)).moved(y=BOTTOM + 0.004)
    return join(
        [
            wall.painted("#1a4430", shine=0.22),
            deck.painted(rgb("#1f5238") * _light_on(deck)),
            inlay.painted("#000000", emissive=rgb("#0fb5b8") * _light_on(inlay)),
        ]
    )


def _light_on(ground: Mesh) -> Array:
    """The share of light at each corner: less at the log's foot, and in the shadow it casts."""
    x, _, z = ground.positions
    sun_x, sun_z = np.array(SUN[::2]) / math.hypot(*SUN[::2])
    behind = -(x * sun_x + z * sun_z)
    aside = np.abs(x * sun_z - z * sun_x)
    shadow = np.interp(behind, (-0.9, 0.3), (0, 1)) * np.interp(aside, (1.6, 2.3), (1, 0))
    light: Array = np.interp(np.hypot(x, z), (RADIUS, 1.95), (0.3, 1)) * (1 - 0.62 * shadow)
    return light


def _haze() -> Mesh:
    """A green disc far behind the log, facing the eye, and darker in the base's shadow."""
    disc = _flat_rings(np.linspace(1, 0, 20), INNER_SIDES)
    x, _, down = disc.positions
    haze = (1 - np.minimum(x**2 + down**2, 1)) ** 2
    shadow = np.interp(np.hypot((x + 0.05) / 0.56, (down - 0.4) / 0.3), (0.7, 1.2), (1, 0))
    colours = (rgb(NIGHT) + (rgb("#1d523a") - rgb(NIGHT)) * haze) * (1 - 0.6 * shadow)
    behind = -5.5  # units along the line of sight, beyond the base
    upright = disc.painted("#000000", emissive=colours).scaled(8.6, 1, 10).moved(y=behind, z=1)
    return upright.turned(x=math.atan2(EYE[2], EYE[1]))


def _flat_rings(radii: Array | Sequence[float], sides: int = SIDES) -> Mesh:
    """Concentric rings that face up, from the largest radius inward."""
    return shapes.lathe([(radius, 0) for radius in radii], sides)
