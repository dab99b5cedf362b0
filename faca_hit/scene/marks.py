"""Marks that turn with the log and show the rules: red where a throw collides, gold for a coin.

Each is exactly as wide as its rule. They run the log's whole height, since height decides nothing.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from engine import Mesh, Stripe
from faca_hit.rules.log import COIN_REACH, COLLISION, Coin, Knife
from faca_hit.scene.dimensions import BEVEL, RADIUS, TOP, on_log
from faca_hit.scene.turntable import Piece

TAB_HEIGHT = 0.15  # units that a tab hangs down the side
TAB_DEPTH = 0.32  # units that it reaches in across the top


class MarkStyle(NamedTuple):
    """How one kind of mark looks."""

    half_width: float  # degrees
    stain: tuple[float, float, float]  # multiplies the wood's red, green and blue
    tab: str  # its colour at the log's rim


BLOCKED = MarkStyle(COLLISION, (1.04, 0.54, 0.66), "#f0303c")
REWARDED = MarkStyle(COIN_REACH, (1.5, 1.6, 0.55), "#ffd012")


def stripes(knives: Sequence[Knife], coins: Sequence[Coin]) -> tuple[Stripe, ...]:
    """Return a stain down the log for each coin and, over those, for each knife."""
    marked = [(coin.angle, REWARDED) for coin in coins]
    marked += [(knife.angle, BLOCKED) for knife in knives]
    return tuple(
        Stripe(math.radians(angle), math.radians(2 * style.half_width), style.stain)
        for angle, style in marked
    )


@cache
def tab(style: MarkStyle) -> Piece:
    """Return a bright tab that is folded over the log's rim."""
    # Two quads, one on the side and one on the top, as (2, 4) corners.
    sides = np.array([-1, 1, 1, -1]) * style.half_width
    heights = -np.array([[TAB_HEIGHT, TAB_HEIGHT, 0, 0], [0, 0, 0, 0]])
    radii = RADIUS - np.array([[0, 0, BEVEL, BEVEL], [BEVEL, BEVEL, TAB_DEPTH, TAB_DEPTH]])
    corners = on_log(sides, heights, radii)
    mesh = Mesh.of(corners).painted("#000000", emissive=style.tab)
    return Piece(mesh, RADIUS - BEVEL, heights=(TOP,), on_side=False)
