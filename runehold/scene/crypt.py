"""Everything that never moves, as one piece of scenery."""

from functools import cache

from engine import Lighting, Scenery, join
from runehold.scene import braziers, bursts, fire, guardians, rune
from runehold.scene.firelight import WARM_POOLS, BluePools
from runehold.scene.floor import floor
from runehold.scene.impostors import Look
from runehold.scene.lights import CHARCOAL, lit
from runehold.scene.sparks import light
from runehold.scene.sprites import SpriteLayer
from runehold.scene.walls import walls

# Outside the hall: behind the far walls, and round the near walls' footings.
FOG_BANKS = tuple(
    light(position, 3.6, "#5a6c94", 0.15, squash=0.65)
    for out, height in ((-7.9, 0.4), (7.8, -1.5))
    for along in (-6, -4, -2, 0, 2, 4, 6)
    for position in ((out, height, along), (along, height, out))
)


@cache
def crypt() -> Scenery:
    """Return the room. Its states are each fire's brightness, the blue fires, and the sprites."""
    stonework = lit(join([floor(), walls()]), hazy=True)
    return Scenery(
        mesh=join([stonework, braziers.shadows(), lit(rune.carving(), hazy=False)]),
        lighting=Lighting(lights=()),
        surround=CHARCOAL,
        glows=(*FOG_BANKS, *braziers.HALOS, rune.HALO),
        animations=(*WARM_POOLS, BluePools(), SpriteLayer(_looks())),
    )


def _looks() -> list[Look]:
    """Return the looks that are drawn ahead of need. The fires show all of theirs at once."""
    fight = *fire.cast_looks(), *guardians.fight_looks(), *bursts.looks()
    return [*fight, *guardians.idle_looks(), *braziers.blue_looks()]
