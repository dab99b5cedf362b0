"""Everything that never moves, as one piece of scenery, and the mist that drifts over it."""

import math
from functools import cache

from engine import Glow, Lighting, Scenery, join
from runehold.scene import braziers, climax, fire, guardians, rune
from runehold.scene.firelight import WARM_POOLS, BluePools
from runehold.scene.floor import floor
from runehold.scene.lights import CHARCOAL, lit
from runehold.scene.sparks import light
from runehold.scene.sprites import SpriteLayer
from runehold.scene.walls import walls

# Outside the hall: behind the far walls, and round the near walls' footings.
FOG_BANKS = tuple(
    light(position, 4.5, "#5a6c94", 0.2, squash=0.5)
    for out, height in ((-8.6, 0.4), (8.0, -1.6))
    for along in (-7.5, -3.8, 0, 3.8, 7.5)
    for position in ((out, height, along), (along, height, out))
)
WISPS = (-4.2, -1.0), (-1.6, 3.6), (3.8, -1.6)  # the place round which each lingers
WISP_DRIFT = 1.3  # units


@cache
def crypt() -> Scenery:
    """Return the room. Its states are each fire's brightness, the blue fires, and the sprites."""
    stonework = lit(join([floor(), walls()]), hazy=True)
    upcoming = *fire.upcoming(), *guardians.upcoming(), *climax.upcoming(), *braziers.upcoming()
    return Scenery(
        mesh=join([stonework, braziers.shadows(), lit(rune.carving(), hazy=False)]),
        lighting=Lighting(lights=()),
        surround=CHARCOAL,
        glows=(*FOG_BANKS, *braziers.HALOS, rune.HALO),
        animations=(*WARM_POOLS, BluePools(), SpriteLayer(upcoming)),
    )


def mist(time: float) -> list[Glow]:
    """Return the wisps, which wander over the floor and over whoever stands there."""
    wisps = []
    for index, (x, z) in enumerate(WISPS):
        drift = WISP_DRIFT * math.sin(time * (0.16 + 0.03 * index) + 2 * index)
        wisps.append(light((x + drift, 0.3, z - drift), 2.5, "#8c96b4", 0.26, squash=0.3))
    return wisps
