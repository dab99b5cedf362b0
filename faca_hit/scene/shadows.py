"""The soft shadows that knives cast on the log.

The engine casts shadows onto planes only. These are small pictures that darken the baked log, which
is also cheaper than blending polygons over it.
"""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
import pygame

from engine import Camera, Painter, Steps, clamp
from engine.base.cache import MEGABYTE, ByteCache
from faca_hit.scene.dimensions import on_screen

SUN_ANGLE = 43  # degrees to the right of the front
LIT_FROM = -66  # degrees to the right of the front: further left is in the log's own shade
FADE = 30  # degrees over which a shadow fades into that shade
LENGTH = 0.85  # units down the log. The true sun is lower, and would streak the whole side.
SWING = 20  # degrees that a shadow's end swings aside when the sun is square across its knife
DEGREES_A_UNIT = 35  # round the log's surface
DARKNESS = 0.55  # the share of the light that a shadow takes
BLUR = 0.035  # units
ANGLE_STEP = 3  # degrees between one picture and the next
HEIGHT_STEP = 0.8  # units between one picture and the next

# One side of a knife's outline: how far along it each point is, and how far aside in units.
_SIDE = [(0, 0.045), (0.3, 0.1), (0.5, 0.075), (0.5, 0.13), (0.58, 0.13), (0.58, 0.05), (1, 0.07)]
_ALONG, _ASIDE = np.array([*_SIDE, *((along, -aside) for along, aside in reversed(_SIDE))]).T

Sprite = tuple[pygame.Surface, pygame.Vector2]  # a picture, and its top left from the knife


class KnifeShadows:
    """A scenery `Animation`. Its state lists each knife's angle from the front, and its height."""

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """There is nothing to prepare: each shadow's picture is made when it is first needed."""
        sprites: ByteCache[tuple[float, float], Sprite] = ByteCache(
            8 * MEGABYTE, lambda sprite: sprite[0].get_pitch() * sprite[0].height
        )

        def paint(
            surface: pygame.Surface, origin: tuple[int, int], knives: Sequence[tuple[float, float]]
        ) -> pygame.Rect:
            if not knives:
                return pygame.Rect()
            roots = on_screen(camera, *np.array(knives).T) + origin
            touched = []
            for (angle, height), root in zip(knives, roots.tolist(), strict=True):
                pose = _nearest(angle, ANGLE_STEP), _nearest(height, HEIGHT_STEP)
                shadow, offset = sprites.get(pose, partial(_sprite, camera, picture, *pose))
                touched.append(surface.blit(shadow, root + offset, None, pygame.BLEND_RGB_MULT))
            return touched[0].unionall(touched)

        yield
        return paint


def _nearest(value: float, step: float) -> float:
    return round(value / step) * step


def _sprite(camera: Camera, like: pygame.Surface, angle: float, height: float) -> Sprite:
    """Draw a shadow in grey on white. It hangs below its knife, and swings away from the sun."""
    swing = SWING * math.sin(math.radians(angle - SUN_ANGLE))
    angles = angle + swing * _ALONG + DEGREES_A_UNIT * _ASIDE
    outline = on_screen(camera, angles, height - LENGTH * _ALONG)
    root = (outline[0] + outline[-1]) / 2
    blur = max(round(BLUR * camera.scale / math.hypot(*camera.eye)), 1)  # pixels
    corner = outline.min(axis=0) - 2 * blur
    small_size = ((outline.max(axis=0) - corner) // blur + 3).tolist()

    sprite = pygame.Surface([side * blur for side in small_size], 0, like)
    sprite.fill("white")
    level = round(255 * (1 - DARKNESS * clamp((angle - LIT_FROM) / FADE)))
    pygame.draw.polygon(sprite, (level, level, level), (outline - corner).tolist())
    # Reducing a picture and enlarging it again is a quick blur.
    small = pygame.transform.smoothscale(sprite, small_size)
    return pygame.transform.smoothscale(small, sprite.size), pygame.Vector2(*(corner - root))
