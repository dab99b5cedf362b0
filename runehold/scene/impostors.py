"""Pictures of models, rasterized once and then reused.

The camera is orthographic and never turns, so a model looks the same wherever it stands. Drawing
its picture (an impostor) costs a small fraction of rasterizing it again. Something that moves is a
flipbook: its model takes a frame number, and each frame is rasterized when it is first shown.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from engine import Camera, Mesh, Renderer, Scene
from engine.base.cache import MEGABYTE, ByteCache
from runehold.scene.lights import FIGURE_LIGHTING

CAPACITY = 32 * MEGABYTE


class PixelArt(NamedTuple):
    """A picture that faces the camera, and needs only enlarging."""

    picture: pygame.Surface
    texel: float  # units to each of its pixels
    origin: tuple[float, float]  # the point of it that stands on the floor, in its pixels


class Look(NamedTuple):
    """Names a picture: the function that builds its model, and that function's arguments."""

    build: Callable[..., Mesh | PixelArt]
    arguments: tuple[Hashable, ...] = ()


class Impostor(NamedTuple):
    """A picture with an alpha channel, and its corner's pixel relative to the model's origin."""

    picture: pygame.Surface
    left: int
    top: int


_CACHE: ByteCache[tuple[Look, float], Impostor] = ByteCache(
    CAPACITY, lambda impostor: 4 * impostor.picture.width * impostor.picture.height
)


def is_drawn(look: Look, camera: Camera) -> bool:
    """Return whether a look's picture is ready at the camera's scale."""
    return (look, camera.scale) in _CACHE


def impostors(looks: Iterable[Look], camera: Camera) -> dict[Look, Impostor]:
    """Return the picture of each look, at the camera's scale."""
    found: dict[Look, Impostor] = {}
    missing = []
    for look in dict.fromkeys(looks):
        if is_drawn(look, camera):
            found[look] = _CACHE.get((look, camera.scale), partial(found.__getitem__, look))
        else:
            missing.append(look)
    if missing:
        found |= _drawn(missing, camera.centred(0, 0))
        for look in missing:
            _CACHE.get((look, camera.scale), partial(found.__getitem__, look))
    return found


def _drawn(looks: Sequence[Look], camera: Camera) -> dict[Look, Impostor]:
    models = {look: look.build(*look.arguments) for look in looks}
    drawn = {
        look: _enlarged(model, camera.scale)
        for look, model in models.items()
        if isinstance(model, PixelArt)
    }
    if meshes := {look: model for look, model in models.items() if isinstance(model, Mesh)}:
        drawn.update(zip(meshes, _rasterized([*meshes.values()], camera), strict=True))
    return drawn


def _enlarged(art: PixelArt, scale: float) -> Impostor:
    """Enlarge by a whole number and then reduce, so that texels stay even at any size."""
    pixels = round(art.texel * scale, 3)
    size = math.ceil(art.picture.width * pixels), math.ceil(art.picture.height * pixels)
    blocky = pygame.transform.scale_by(art.picture, math.ceil(pixels))
    left, top = (-round(texels * pixels) for texels in art.origin)
    return Impostor(pygame.transform.smoothscale(blocky, size), left, top)


def _rasterized(meshes: Sequence[Mesh], camera: Camera) -> list[Impostor]:
    """Rasterize meshes side by side in one pass, which costs much the same for one or for ten."""
    bounds = [camera.bounds(mesh.positions) for mesh in meshes]
    right, down, _ = camera.axes / camera.scale
    cells, placed, width = [], [], 0
    for mesh, rect in zip(meshes, bounds, strict=True):
        placed.append(mesh.moved(*(right * (width - rect.left) - down * rect.top)))
        cells.append(rect.move_to(topleft=(width, 0)))
        width += rect.width

    sheet = pygame.Surface((width, max(rect.height for rect in bounds)), pygame.SRCALPHA)
    Renderer(sheet).draw(Scene(camera, FIGURE_LIGHTING, None, placed))
    return [
        Impostor(sheet.subsurface(cell).copy(), rect.left, rect.top)
        for cell, rect in zip(cells, bounds, strict=True)
    ]
