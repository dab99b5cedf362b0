"""Paints everything that moves over the baked crypt, as pictures from far to near."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from engine import Camera, Painter, Steps
from runehold.scene.camera import Point, Vector, flatten, on_screen
from runehold.scene.impostors import Look, impostors, is_drawn
from runehold.scene.walls import NEAR_WALLS_OUTLINE

WALL_SHADOW = 5.5  # units along x or z, past which a near wall may hide part of a sprite
TIE_BREAK = 0.01  # pixels, so that what is centred on half a pixel always rounds the same way
FLASH_COLOUR = pygame.Color("#ffe8c8")
CLEAR = 0, 0, 0, 0


class Sprite(NamedTuple):
    """A look, shown at a point in the world."""

    look: Look
    position: Vector
    opacity: float = 1.0
    tint: tuple[int, int, int] | None = None  # multiplied in
    flash: float = 0.0  # how much FLASH_COLOUR is added, from 0 to 1
    tracked: bool = False  # the camera follows it


class Sprites(NamedTuple):
    """One frame's sprites: the state that `SpriteLayer` paints."""

    flat: Sequence[Sprite]  # those that lie on the floor, in the order that they are painted
    standing: Sequence[Sprite]  # in any order
    camera_centre: Point  # in units, before it is rounded to a pixel


class SpriteLayer:
    """The scenery's animation that paints `Sprites`.

    The `upcoming` looks are drawn ahead of need, one in each frame that needs no new picture, so
    that an effect does not stall the first time that it is seen.
    """

    def __init__(self, upcoming: Sequence[Look]) -> None:
        self._upcoming = upcoming

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """Return the painter at once, since no look need be drawn before the first frame."""
        yield
        waiting = deque(self._upcoming)

        def paint(surface: pygame.Surface, origin: tuple[int, int], state: Sprites) -> pygame.Rect:
            if waiting and all(is_drawn(sprite.look, camera) for sprite in _in_order(state)):
                impostors([waiting.popleft()], camera)
            centre = camera.centre[0] + origin[0], camera.centre[1] + origin[1]
            return _paint(surface, camera.centred(*centre), state)

        return paint


def _paint(surface: pygame.Surface, camera: Camera, state: Sprites) -> pygame.Rect:
    sprites = _in_order(state)
    pictures = impostors([sprite.look for sprite in sprites], camera)
    scale, (centre_x, centre_y) = camera.scale, camera.centre
    # The scenery slides by whole pixels. What the camera tracks is placed as if it did not, or
    # two separate roundings would make it shiver.
    slip_x, slip_y = (units * scale - round(units * scale) for units in state.camera_centre)

    painted = []
    for look, position, opacity, tint, flash, tracked in sprites:
        picture, left, top = pictures[look]
        right, down = flatten(position)
        left += round(centre_x + right * scale + tracked * slip_x + TIE_BREAK)
        top += round(centre_y + down * scale + tracked * slip_y + TIE_BREAK)
        by_wall = position[0] > WALL_SHADOW or position[2] > WALL_SHADOW
        if tint or flash or by_wall:
            picture = _recoloured(picture, tint, flash)
        if by_wall:
            outline = (on_screen(camera, point) for point in NEAR_WALLS_OUTLINE)
            pygame.draw.polygon(picture, CLEAR, [(x - left, y - top) for x, y in outline])
        picture.set_alpha(round(255 * opacity))
        # pygame's own alpha blitter is six times slower in WebAssembly than SDL's.
        painted.append(surface.blit(picture, (left, top), None, pygame.BLEND_ALPHA_SDL2))
    first, *rest = [*filter(None, painted)] or [pygame.Rect()]
    return first.unionall(rest)


def _in_order(state: Sprites) -> list[Sprite]:
    """Return the sprites that show, in the order that they are painted."""
    sprites = *state.flat, *sorted(state.standing, key=_nearness)
    return [sprite for sprite in sprites if sprite.opacity > 0]


def _nearness(sprite: Sprite) -> float:
    return sprite.position[0] + sprite.position[2]


def _recoloured(
    picture: pygame.Surface, tint: tuple[int, int, int] | None, flash: float
) -> pygame.Surface:
    picture = picture.copy()
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    if flash:
        picture.fill(FLASH_COLOUR.lerp("black", 1 - flash), special_flags=pygame.BLEND_RGB_ADD)
    return picture
