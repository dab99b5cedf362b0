"""The light that the braziers throw on the floor: flickering and warm, or steady and blue."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame

from engine import Camera, Glow, LightPool, Painter, Steps
from runehold.rules import BRAZIERS
from runehold.scene.camera import FORESHORTENING, on_screen

# The pools are painted as rectangles, which must not overlap. On the screen the braziers are 7.07
# units apart across and 5 down, so a pool may be this wide if it is no taller than 2.5.
WARM_RADIUS = 3.4  # units
BLUE_HALF_SIZE = 4.6, 2.48  # units across and down the screen
BLUE_LIGHT = 0.5, 0.92, 1.65  # red, green and blue, as multiples of the floor's brightness

WARM_POOLS = tuple(
    LightPool(Glow((x, 0, z), WARM_RADIUS, "#ffc890", 0.55, FORESHORTENING)) for x, z in BRAZIERS
)


class BluePools:
    """The scenery's animation that recolours the floor. Its state says which fires are blue."""

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """Each patch is made when its fire turns blue, so that none delays the game's start."""
        yield

        @cache
        def patch(index: int) -> tuple[pygame.Surface, pygame.Rect]:
            x, z = BRAZIERS[index]
            area = pygame.Rect(0, 0, *(2 * half * camera.scale for half in BLUE_HALF_SIZE))
            area.center = on_screen(camera, (x, 0.3, z))
            area.clamp_ip(picture.get_rect())
            return _lit_blue(picture.subsurface(area)), area

        def paint(
            surface: pygame.Surface, origin: tuple[int, int], blues: Sequence[bool]
        ) -> pygame.Rect:
            patches = [patch(index) for index, blue in enumerate(blues) if blue]
            painted = [surface.blit(lit, area.move(origin)) for lit, area in patches]
            return painted[0].unionall(painted) if painted else pygame.Rect()

        return paint


def _lit_blue(floor: pygame.Surface) -> pygame.Surface:
    """Return a copy that is wholly blue in the middle, and fades to the original at an ellipse."""
    width, height = floor.size
    x, y = (np.linspace(-1, 1, count, dtype=np.float32) ** 2 for count in (width, height))
    share = np.minimum(np.maximum(1 - x - y[:, None], 0) * 1.3, 1)
    share *= share * (3 - 2 * share)  # eased, so that the edge does not show

    lit = floor.copy()
    channels = pygame.surfarray.pixels3d(lit).T
    red, green, blue = channels.astype(np.float32)
    brightness = 0.35 * red + 0.5 * green + 0.15 * blue
    for channel, old, gain in zip(channels, (red, green, blue), BLUE_LIGHT, strict=True):
        channel[:] = np.minimum(old + (gain * brightness - old) * share, 255)
    return lit
