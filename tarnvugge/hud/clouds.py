"""Clouds beside the tower, which sink past as it grows, on a screen that has room for them.

They are pictures and not meshes, so the renderer still has only the middle of the screen to draw.
"""

from typing import NamedTuple

import pygame

from engine import Ui, lerp, steady
from tarnvugge.hud.layout import Layout, layout_for

SINKING = 0.036  # screen heights that the nearest cloud sinks for each unit that the tower grows
ROUND_TRIP = 1.3  # screen heights that a cloud sinks before it comes in at the top again
WIDEST = 0.36  # screen heights
ASPECT = 0.36  # a cloud's height over its width
SUPERSAMPLING = 2
OPACITIES = 190, 40  # out of 255, along a cloud's top and along its bottom
# Each puff's middle across the cloud, its height above the flat bottom and its radius, in widths.
PUFFS = (0.13, 0.03, 0.12), (0.36, 0.12, 0.22), (0.64, 0.07, 0.17), (0.86, 0.02, 0.12)
# Each cloud's side, its way out from the tower to the edge, how near it is, and where it starts.
PLACES = (-1, 0.45, 1.0, 0.3), (1, 0.3, 0.8, 0.5), (-1, 0.0, 0.55, 0.18), (1, 0.8, 1.0, 1.15)


class Cloud(NamedTuple):
    """One cloud, for `ui.draw`."""

    width: float

    def render(self, density: float) -> pygame.Surface:
        """Draw it with `density` device pixels to a logical pixel."""
        size = round(self.width * density), round(self.width * ASPECT * density)
        large = pygame.Surface((SUPERSAMPLING * size[0], SUPERSAMPLING * size[1]), pygame.SRCALPHA)
        large.fill("#ffffff00")
        for across, up, radius in PUFFS:
            middle = across * large.width, large.height - up * large.width
            pygame.draw.circle(large, "white", middle, radius * large.width)
        picture = pygame.transform.smoothscale(large, size)
        for row in range(picture.height):
            tint = 255, 255, 255, round(lerp(*OPACITIES, row / picture.height))
            picture.fill(tint, (0, row, picture.width, 1), pygame.BLEND_RGBA_MULT)
        return picture


def clouds(ui: Ui, layout: Layout, altitude: float) -> None:
    """The clouds, as seen from this many units up the tower."""
    if layout.sideways:
        _clouds(ui, 0 if ui.view.calm else round(altitude, 2))


@steady
def _clouds(ui: Ui, altitude: float) -> None:
    lane, (width, height) = layout_for(ui.view).lane, ui.view.size
    for side, way_out, nearness, start in PLACES:
        cloud = Cloud(round(WIDEST * nearness * height))
        nearest = 0.7 * lane.width + cloud.width / 2  # clear of the widest swing of a block
        x = lane.centerx + side * lerp(nearest, max(width / 2, nearest), way_out)
        down = (start + SINKING * nearness * altitude) % ROUND_TRIP - (ROUND_TRIP - 1) / 2
        ui.draw(cloud, (x, down * height))
