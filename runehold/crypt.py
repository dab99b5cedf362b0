"""Everything that never moves, as one piece of scenery."""

from functools import cache

from engine.render import Glow, Scenery, join
from runehold import braziers, rune
from runehold.floor import floor
from runehold.lights import CHARCOAL, FLOOR_SQUASH, ROOM_LIGHTING
from runehold.walls import wall_occluders, walls

HAZE = (
    Glow((-4.5, 0.5, -4.5), 7.5, "#5a6c94", 0.2, squash=0.55),
    Glow((0, 0.5, 0), 10.5, "#6a6470", 0.1, squash=FLOOR_SQUASH),
)


@cache
def crypt() -> Scenery:
    return Scenery(
        mesh=join([floor(), walls(), braziers.stands(), rune.carving()]),
        lighting=ROOM_LIGHTING,
        surround=CHARCOAL,
        occluders=join([wall_occluders(), braziers.occluders()]),
        glows=(*HAZE, *braziers.HALOS, rune.HALO),
        pools=braziers.POOLS,
    )
