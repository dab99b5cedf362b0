"""Everything that never moves, as one piece of scenery."""

import math
from collections.abc import Sequence
from functools import cache

from engine.render import Glow, Mesh, Scenery, join
from runehold import braziers, rune
from runehold.floor import floor
from runehold.lights import CHARCOAL, ROOM_LIGHTING
from runehold.rules import BRAZIERS, ROOM, Place
from runehold.walls import wall_occluders, walls

OVERHANG = 2.2  # how far from a wall or a brazier something can be, and still be partly hidden

# Outside the hall: behind the far walls, and round the near walls' footings.
FOG_BANKS = tuple(
    place
    for out, height in ((-8.6, 0.4), (8.0, -1.6))
    for along in (-7.5, -4.2, -1.4, 1.8, 4.4, 7.5)
    for place in ((out, height, along), (along, height, out))
)
HAZE = (
    Glow((-4, 0.5, -4), 8, "#5a6c94", 0.2, squash=0.55),
    *(Glow(place, 4.5, "#5a6c94", 0.16, squash=0.5) for place in FOG_BANKS),
)


_OCCLUDERS = (*wall_occluders(), *map(braziers.occluder, BRAZIERS))


@cache
def crypt() -> Scenery:
    return Scenery(
        mesh=join([floor(), walls(), braziers.stands(), rune.carving()]),
        lighting=ROOM_LIGHTING,
        surround=CHARCOAL,
        occluders=join(_OCCLUDERS),
        glows=(*HAZE, *braziers.HALOS, rune.HALO),
        pools=braziers.POOLS,
    )


def occluders_near(circles: Sequence[tuple[Place, float]]) -> Mesh:
    """Only those that could hide something on one of these circles: a centre and a radius."""
    walls = (min(ROOM - centre[axis] - radius for centre, radius in circles) for axis in (1, 0))
    bowls = (
        min(abs(math.dist(centre, at) - radius) for centre, radius in circles) for at in BRAZIERS
    )
    return join(
        occluder
        for occluder, distance in zip(_OCCLUDERS, (*walls, *bowls), strict=True)
        if distance < OVERHANG
    )
