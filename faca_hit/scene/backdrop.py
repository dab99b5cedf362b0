"""All that looks the same at every turn of the log, and so is drawn only once."""

import math
from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from engine.base.arrays import Array
from engine.base.colour import rgb
from engine.render import Directional, Drum, Hemisphere, Lighting, Mesh, Scenery, join, shapes
from faca_hit.scene.grain import grain

RADIUS, TOP, BOTTOM = 1.65, 2.1, -2.1
RINGS, RING_HALF_WIDTH = (-1.38, 0.0, 1.38), 0.06
BEVEL, BASE_RADIUS, FLOOR = 0.07, 2.25, -2.36
EYE, SUN = (0.0, 2.8, 5.8), (0.62, 0.62, 0.66)
NIGHT, WOOD, WOOD_SHINE = "#0a1410", "#a06234", 0.07
SIDES = 96
# Past this many degrees from the front, the log's surface has turned out of sight.
HORIZON = math.degrees(math.acos(RADIUS / EYE[2]))

LIGHTING = Lighting(
    (
        Hemisphere("#c4e6cf", "#4d7a60", 0.5),
        Directional(SUN, "#fff0d4", 0.95),
        Directional((-1, 0.12, -0.2), "#00f0ff", 0.36),
    )
)


def _wood_at(heights: Array) -> Array:
    """The side's colour, which darkens toward the base and under each ring."""
    tone = np.interp(heights, (BOTTOM, -1.6, 0, TOP), (0.5, 0.76, 0.95, 1.08))
    for ring in RINGS:
        tone *= np.interp(heights - ring, (-0.3, -0.05, 0.05, 0.14), (1, 0.66, 0.85, 1))
    colours: Array = rgb(WOOD) * tone
    return colours


@cache
def scenery() -> Scenery:
    mesh = join([_halo(), _base(), _side(), *map(_ring, RINGS), _sawn_end()])
    drum = Drum(RADIUS, BOTTOM, TOP - BEVEL, partial(grain, hoops=RINGS))
    return Scenery(mesh, LIGHTING, NIGHT, _silhouette().as_occluder(), drum=drum)


def _silhouette() -> Mesh:
    """The flat sheet between the two lines where the log turns out of sight."""
    x, z = RADIUS * math.sin(math.radians(HORIZON)), RADIUS * math.cos(math.radians(HORIZON))
    return Mesh.of(np.array([[(-x, BOTTOM, z), (x, BOTTOM, z), (x, TOP, z), (-x, TOP, z)]]))


def _side() -> Mesh:
    side = shapes.lathe([(RADIUS, y) for y in np.linspace(BOTTOM, TOP - BEVEL, 56)], SIDES)
    # Brown reflects next to no cyan, so the rim light is a sheen of its own.
    x, y, _ = side.positions
    sheen = rgb("#04464f") * np.maximum(-x / RADIUS, 0) ** 9 * np.interp(y, (BOTTOM, TOP), (0.4, 1))
    return side.painted(_wood_at(y), emissive=sheen, shine=WOOD_SHINE)


def _ring(height: float) -> Mesh:
    arc = np.linspace(-math.pi / 2, math.pi / 2, 7)
    profile = [(RADIUS + 0.04 * math.cos(a), height + RING_HALF_WIDTH * math.sin(a)) for a in arc]
    return shapes.lathe(profile, SIDES).painted("#4a2c17", shine=0.16)


def _sawn_end() -> Mesh:
    inner = RADIUS - BEVEL
    bark = shapes.lathe([(RADIUS, TOP - BEVEL), (inner + 0.02, TOP - 0.015), (inner, TOP)], SIDES)
    face = _flat_rings(np.linspace(inner, 0, 90)).moved(y=TOP)
    radii = np.hypot(face.positions[0], face.positions[2])
    years = np.sin(radii * 23 + 1.3 * np.sin(radii * 4.3)) * 0.5 + 0.5
    tone = (1 - 0.3 * years**5) * np.interp(radii, (0, 0.4, 1.44, 1.5), (0.72, 0.95, 1.05, 0.55))
    return join([bark.painted("#7a4a26", shine=0.1), face.painted(rgb("#eba56c") * tone)])


def _base() -> Mesh:
    rim = BASE_RADIUS - 0.08
    wall = shapes.lathe([(BASE_RADIUS, FLOOR), (BASE_RADIUS, BOTTOM - 0.06), (rim, BOTTOM)], SIDES)
    deck = _flat_rings(np.linspace(rim, RADIUS - 0.05, 14)).moved(y=BOTTOM)
    inlay = _flat_rings((rim - 0.05, rim - 0.07)).moved(y=BOTTOM + 0.004)
    return join(
        [
            wall.painted("#1a4430", shine=0.22),
            deck.painted(rgb("#1f5238") * _daylight(deck)),
            inlay.painted("#000000", emissive=rgb("#0fb5b8") * _daylight(inlay)),
        ]
    )


def _daylight(ground: Mesh) -> Array:
    """How much light reaches the deck: less at the log's foot, and in the shadow that it casts."""
    x, _, z = ground.positions
    sun_x, sun_z = np.array(SUN[::2]) / math.hypot(*SUN[::2])
    behind, aside = -(x * sun_x + z * sun_z), np.abs(x * sun_z - z * sun_x)
    cast = np.interp(behind, (-0.9, 0.3), (0, 1)) * np.interp(aside, (1.6, 2.3), (1, 0))
    light: Array = np.interp(np.hypot(x, z), (RADIUS, 1.95), (0.3, 1)) * (1 - 0.62 * cast)
    return light


def _halo() -> Mesh:
    """A green haze far behind the log, darker where the base's shadow falls on it."""
    disc = _flat_rings(np.linspace(1, 0, 44), 64)
    x, _, down = disc.positions
    haze = (1 - np.minimum(x**2 + down**2, 1)) ** 2
    shadow = np.interp(np.hypot((x + 0.05) / 0.56, (down - 0.4) / 0.3), (0.7, 1.2), (1, 0))
    colours = (rgb(NIGHT) + (rgb("#1d523a") - rgb(NIGHT)) * haze) * (1 - 0.6 * shadow)
    behind = -5.5  # along the line of sight, beyond the base
    upright = disc.painted("#000000", emissive=colours).scaled(8.6, 1, 10).moved(y=behind, z=1)
    return upright.turned(x=math.atan2(EYE[2], EYE[1]))


def _flat_rings(radii: Array | Sequence[float], sides: int = SIDES) -> Mesh:
    """Facing up, from the largest radius inward."""
    return shapes.lathe([(radius, 0) for radius in radii], sides)
