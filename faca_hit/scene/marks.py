"""Marks that turn with the log and show the rules: red where a throw collides, gold for a coin.

Each is exactly as wide as its rule. They run the log's whole height, since height decides nothing.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine import Mesh, Stripe, join
from faca_hit.rules.log import COIN_REACH, COLLISION, Coin, Knife
from faca_hit.scene.dimensions import BEVEL, RADIUS, TOP, on_log

TAB_HEIGHT = 0.15  # units that a tab hangs down the side
TAB_DEPTH = 0.4  # units that it reaches in across the top


class MarkStyle(NamedTuple):
    """How one kind of mark looks."""

    half_width: float  # degrees
    stain: tuple[float, float, float]  # multiplies the wood's red, green and blue
    tab: str  # its colour at the log's rim
    lift: float  # units off the wood: where two overlap, the higher one shows


BLOCKED = MarkStyle(COLLISION, (1.0, 0.56, 0.68), "#f0303c", lift=0.008)
REWARDED = MarkStyle(COIN_REACH, (1.36, 1.55, 0.55), "#ffd012", lift=0.0)


def stripes(knives: Sequence[Knife], coins: Sequence[Coin]) -> tuple[Stripe, ...]:
    """Return a stain down the log for each coin and, over those, for each knife."""
    marked = [(coin.angle, REWARDED) for coin in coins]
    marked += [(knife.angle, BLOCKED) for knife in knives]
    return tuple(
        Stripe(math.radians(angle), math.radians(2 * style.half_width), style.stain)
        for angle, style in marked
    )


def tabs(knives: Sequence[Knife], coins: Sequence[Coin]) -> Mesh:
    """Return a bright tab, folded over the log's rim, for each knife and coin."""
    knife_angles = [knife.angle for knife in knives]
    return join([_tabs(knife_angles, BLOCKED), _tabs([coin.angle for coin in coins], REWARDED)])


def _tabs(angles: Sequence[float], style: MarkStyle) -> Mesh:
    # Two quads for each angle, one on the side and one on the top, as (2, 4) corners.
    sides = np.array([-1, 1, 1, -1]) * style.half_width
    heights = TOP - np.array([[TAB_HEIGHT, TAB_HEIGHT, 0, 0], [0, 0, 0, 0]])
    radii = RADIUS - np.array([[0, 0, BEVEL, BEVEL], [BEVEL, BEVEL, TAB_DEPTH, TAB_DEPTH]])
    corners = on_log(
        np.array(angles)[:, None, None] + sides, heights + style.lift / 2, radii + style.lift
    ).reshape(-1, 4, 3)
    return Mesh.of(corners, corners).painted("#000000", emissive=style.tab)
