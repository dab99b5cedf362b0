"""Paints everything that moves over the baked crypt, as pictures from far to near."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame

from engine import Camera, Painter, Steps
from runehold.scene.camera import Point, Vector, flatten, on_screen
from runehold.scene.impostors import Atlas, Entry, Look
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
    """The scenery's animation that paints `Sprites`. It draws the `upcoming` looks ahead."""

    def __init__(self, upcoming: Sequence[Look]) -> None:
        self._upcoming = upcoming
        self._on_show: list[Look] = []
        self._atlas: Atlas | None = None

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """After a change of scale, draw again the looks that the last frame showed."""
        if self._atlas:
            self._atlas.retire()
        atlas = self._atlas = Atlas(camera, self._upcoming)
        for look in self._on_show:
            yield
            atlas.add([look])

        def paint(surface: pygame.Surface, origin: tuple[int, int], state: Sprites) -> pygame.Rect:
            sprites = _in_order(state)
            self._on_show = [sprite.look for sprite in sprites]
            centre = camera.centre[0] + origin[0], camera.centre[1] + origin[1]
            shown = zip(sprites, atlas.for_frame(self._on_show), strict=True)
            return _paint(surface, camera.centred(*centre), shown, state.camera_centre)

        return paint


def _in_order(state: Sprites) -> list[Sprite]:
    """Return the sprites that show, in the order that they are painted."""
    sprites = *state.flat, *sorted(state.standing, key=_nearness)
    return [sprite for sprite in sprites if sprite.opacity > 0]


def _nearness(sprite: Sprite) -> float:
    x, _, z = sprite.position
    return x + z


def _paint(
    surface: pygame.Surface,
    camera: Camera,
    sprites: Iterable[tuple[Sprite, Entry]],
    exact_centre: Point,
) -> pygame.Rect:
    scale, (centre_x, centre_y) = camera.scale, camera.centre
    # The scenery slides by whole pixels. What the camera tracks is placed as if it did not, or
    # two separate roundings would make it shiver.
    slip_x, slip_y = (units * scale - round(units * scale) for units in exact_centre)

    near_walls = [on_screen(camera, point) for point in NEAR_WALLS_OUTLINE]
    painted = []
    for (_, position, opacity, tint, flash, tracked), (plain, left, top, picture) in sprites:
        right, down = flatten(position)
        left += round(centre_x + right * scale + tracked * slip_x + TIE_BREAK)
        top += round(centre_y + down * scale + tracked * slip_y + TIE_BREAK)
        by_wall = position[0] > WALL_SHADOW or position[2] > WALL_SHADOW
        if tint or flash or by_wall or opacity < 1:
            picture = _recoloured(plain, opacity, tint, flash)
        if by_wall:
            pygame.draw.polygon(picture, CLEAR, [(x - left, y - top) for x, y in near_walls])
        # pygame's own alpha blitter is six times slower in WebAssembly than SDL's.
        painted.append(surface.blit(picture, (left, top), None, pygame.BLEND_ALPHA_SDL2))
    first, *rest = [*filter(None, painted)] or [pygame.Rect()]
    return first.unionall(rest)


def _recoloured(
    picture: pygame.Surface, opacity: float, tint: tuple[int, int, int] | None, flash: float
) -> pygame.Surface:
    picture = picture.copy()
    if tint:
        _blend(picture, pygame.Color(tint), pygame.BLEND_RGB_MULT)
    if flash:
        _blend(picture, FLASH_COLOUR.lerp("black", 1 - flash), pygame.BLEND_RGB_ADD)
    picture.set_alpha(round(255 * opacity))
    return picture


def _blend(picture: pygame.Surface, colour: pygame.Color, mode: int) -> None:
    """Blitting a sheet of one colour is four times as fast in WebAssembly as a blended fill."""
    sheet = pygame.Surface(picture.size, 0, picture)
    sheet.fill(colour)
    picture.blit(sheet, special_flags=mode)
