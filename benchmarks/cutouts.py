"""What a game paints over its baked scenery, as pictures that other renderers can lay on theirs.

Faca Hit's knives and Runehold's figures are impostors, and no triangles of theirs are in a scene.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pygame

from benchmarks.displays import Display
from engine import Glow, Renderer, Scene, Scenery
from engine.base.arrays import Array

TILE = 32  # pixels a side; a peer draws only the tiles that have something on them


@dataclass(frozen=True, eq=False)
class Cutout:
    pixels: Array  # (height, width, 4), clear wherever the scenery shows
    origin: Array  # (2,) where its top left lies on the screen
    tiles: Array  # (tiles, 2) the top left of each, in its own pixels


def cutouts(scenes: Sequence[Scene], display: Display) -> Iterator[Cutout | None]:
    """Yield for each scene the pixels that its animations and soft shadows change, if any."""
    with_them = Renderer(pygame.Surface(display.pixels), display.density)
    without = Renderer(pygame.Surface(display.pixels), display.density)
    bare: dict[Scenery, Scenery] = {}
    for scene in scenes:
        if not isinstance(scenery := scene.background, Scenery):
            yield None
            continue
        if scenery not in bare:
            bare[scenery] = Scenery(
                scenery.mesh, scenery.lighting, scenery.surround, glows=scenery.glows
            )
        soft_shadows = [shadow for shadow in scene.shadows if isinstance(shadow, Glow)]
        with_them.draw(replace(scene, meshes=(), glows=(), shadows=soft_shadows))
        without.draw(Scene(scene.camera, scene.lighting, bare[scenery]))
        yield _difference(with_them.surface, without.surface)


def _difference(picture: pygame.Surface, background: pygame.Surface) -> Cutout | None:
    differs = (pygame.surfarray.pixels2d(picture) != pygame.surfarray.pixels2d(background)).T
    if not differs.any():
        return None
    pixels = np.dstack([pygame.surfarray.pixels3d(picture).swapaxes(0, 1), differs * np.uint8(255)])
    pixels = np.pad(pixels * differs[..., None], [(0, TILE), (0, TILE), (0, 0)])
    for axis in 0, 1:
        differs = np.logical_or.reduceat(differs, range(0, differs.shape[axis], TILE), axis)
    tiles = np.argwhere(differs.T) * TILE
    (left, top), (right, bottom) = tiles.min(axis=0), tiles.max(axis=0) + TILE
    return Cutout(pixels[top:bottom, left:right].copy(), np.array([left, top]), tiles - (left, top))
