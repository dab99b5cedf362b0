"""The light that the braziers throw on the floor: flickering and warm, or steady and blue."""

import math
from collections.abc import Sequence
from itertools import chain

import numpy as np
import pygame

from engine import Array, Camera, Glow, LightPool, Painter, Steps
from runehold.rules import BRAZIERS, Place
from runehold.scene.camera import FORESHORTENING, on_screen

# The pools are painted as rectangles, which must not overlap. On the screen the braziers are 7.07
# units apart across and 5 down, so a pool may be this wide if it is no taller than 2.5.
WARM_RADIUS = 3.4  # units
BLUE_HALF_SIZE = 4.6, 2.48  # units across and down the screen
STRIP_PIXELS = 8000  # recoloured in a frame, which is about half a millisecond in a browser
BLUE_LIGHT = 0.5, 0.92, 1.65  # red, green and blue, as multiples of the floor's brightness

WARM_POOLS = tuple(
    LightPool(Glow((x, 0, z), WARM_RADIUS, "#ffc890", 0.55, FORESHORTENING)) for x, z in BRAZIERS
)


class BluePools:
    """The scenery's animation that recolours the floor. Its state says which fires are blue."""

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """The patches are recoloured a strip a frame, so that none delays the game's start."""
        yield
        areas = [_blue_area(place, camera).clamp(picture.get_rect()) for place in BRAZIERS]
        patches = [picture.subsurface(area).copy() for area in areas]
        work = chain.from_iterable(map(_light_blue, patches))

        def paint(
            surface: pygame.Surface, origin: tuple[int, int], blues: Sequence[bool]
        ) -> pygame.Rect:
            if not any(blues):
                next(work, None)
                return pygame.Rect()
            for _ in work:  # whatever is left
                pass
            first, *rest = (
                surface.blit(patch, area.move(origin))
                for patch, area, blue in zip(patches, areas, blues, strict=True)
                if blue
            )
            return first.unionall(rest)

        return paint


def _blue_area(brazier: Place, camera: Camera) -> pygame.Rect:
    area = pygame.Rect(0, 0, *(2 * half * camera.scale for half in BLUE_HALF_SIZE))
    return area.move_to(center=on_screen(camera, (brazier[0], 0.3, brazier[1])))


def _light_blue(floor: pygame.Surface) -> Steps[None]:
    """Make a patch wholly blue in the middle, fading to its own colours at an ellipse."""
    width, height = floor.size
    x, y = (np.linspace(-1, 1, count, dtype=np.float32) ** 2 for count in (width, height))
    rows = math.ceil(STRIP_PIXELS / width)
    for top in range(0, height, rows):
        yield
        share = np.minimum(np.maximum(1 - x - y[top : top + rows, None], 0) * 1.3, 1)
        share *= share * (3 - 2 * share)  # eased, so that the edge does not show
        _mix_in_blue(pygame.surfarray.pixels3d(floor).T[:, top : top + rows], share)


def _mix_in_blue(channels: Array, share: Array) -> None:
    """Change (3, rows, columns) levels in place, by a share for each pixel."""
    red, green, blue = channels.astype(np.float32, order="C")
    brightness = 0.35 * red + 0.5 * green + 0.15 * blue
    for channel, old, gain in zip(channels, (red, green, blue), BLUE_LIGHT, strict=True):
        channel[:] = np.minimum(old + (gain * brightness - old) * share, 255)
