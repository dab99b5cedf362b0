"""The wizard's sprite: its facing, its pose, and the trail that a dash leaves."""

import math
from collections import deque
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2

from engine.game import Context
from engine.render import Camera, Glow, Mesh, shapes
from engine.render.mesh import COLOUR, Vector
from engine.ui.picture import load_picture
from runehold.lights import camera_for, fading, shadow_at, tint_at
from runehold.rules import BRAZIERS, DOWN, RIGHT, ROOM, Quest

SHEET, CELL = "runehold/wizard.png", (28, 36)
FRONT, SIDE, BACK = range(3)  # the sheet's rows
RESTING, WALKING, CASTING = (0, 1), (2, 3, 4, 5), 6  # and its columns
ORB_ACROSS, ORB_UP, ORB_LIFT = {FRONT: 8.5, SIDE: 8.5, BACK: -8.5}, 23, 6  # in texels
SOLES = 2  # texels below his feet
TEXEL = 0.054  # units, before it is rounded to suit the screen
STRIDE, BREATH, CAST_SECONDS = 0.36, 0.6, 0.3  # units or seconds to a pose
POTION_SECONDS = 0.5
GHOST_GAP, GHOST_SECONDS = 0.48, 0.26
COVERED = tuple((x - 0.7, z - 0.7) for x, z in BRAZIERS)  # the floor that each bowl hides


class Pose(NamedTuple):
    row: int
    column: int
    mirrored: bool


class Ghost(NamedTuple):
    place: Vector2
    pose: Pose
    born: float


class Wizard:
    def __init__(self, context: Context, quest: Quest) -> None:
        self._context, self._quest = context, quest
        self._before = self._after = quest.position
        self._walked = 0.0
        self._ghosts: deque[Ghost] = deque(maxlen=3)
        self.cast_at = self.drank_at = -math.inf

    @property
    def place(self) -> Vector2:
        """Between the last two steps."""
        return self._before.lerp(self._after, self._context.between)

    @property
    def orb(self) -> Vector:
        """The ember at the tip of his staff."""
        pose, texel = self._pose(), _texel(camera_for(self._context.view.size))
        x, z = self.place + RIGHT * texel * ORB_ACROSS[pose.row] * (-1 if pose.mirrored else 1)
        return x, (ORB_UP + ORB_LIFT * (pose.column == CASTING)) * texel * math.sqrt(2), z

    def follow(self) -> bool:
        """Call after each step of the quest. Returns whether a foot came down."""
        self._before, self._after = self._after, self._quest.position
        footfalls = self._walked // (2 * STRIDE)
        if not self._quest.dashing:
            self._walked += self._before.distance_to(self._after)
        elif not self._ghosts or self._ghosts[-1].place.distance_to(self._before) >= GHOST_GAP:
            self._ghosts.append(Ghost(self._before, self._pose(), self._context.time))
        return self._walked // (2 * STRIDE) > footfalls

    def meshes(self) -> list[Mesh]:
        camera, (x, z) = camera_for(self._context.view.size), self.place
        sprite = _sprite(self._pose(), camera)
        meshes = [sprite.copies(np.array([[x, 0, z]]), tints=tint_at((x, z)))]
        for (x, z), pose, born in self._ghosts:
            if (fade := 1 - (self._context.time - born) / GHOST_SECONDS) > 0:
                shape = _silhouette(pose, camera)
                meshes.append(shape.copies(np.array([[x, 0, z]]), opacities=np.array([fade])))
        return meshes

    def glows(self) -> list[Glow]:
        (x, z), casting = self.place, self._pose().column == CASTING
        warmth = fading((self._context.time - self.drank_at) / POTION_SECONDS)
        return [
            Glow(self.orb, 1.1 if casting else 0.45, "#ff9440", 0.75 if casting else 0.5),
            Glow((x, 0.9, z), 1.5, "#b02848", warmth),
        ]

    def shadow(self) -> Glow:
        x, z = self.place
        # Nothing hides a shadow, so it fades where a near wall or a brazier covers his feet.
        to_cover = min(ROOM - 0.5 - max(x, z), *(math.dist((x, z), at) - 0.3 for at in COVERED))
        return shadow_at((x, z), 1.0, fading(1 - to_cover / 0.7))

    def _pose(self) -> Pose:
        time, facing = self._context.time, self._quest.facing
        right, down = facing.dot(RIGHT), facing.dot(DOWN)
        # Diagonals are drawn from the side, which is how the foreshortened floor makes them look.
        row = SIDE if abs(right) > 0.6 else FRONT if down > 0 else BACK
        if time - self.cast_at < CAST_SECONDS:
            column = CASTING
        elif self._before != self._after:
            column = WALKING[int(self._walked / STRIDE) % len(WALKING)]
        else:
            column = RESTING[int(time / BREATH) % len(RESTING)]
        return Pose(row, column, row == SIDE and right < 0)


def cell(pose: Pose) -> pygame.Surface:
    picture = load_picture(SHEET).subsurface((pose.column * CELL[0], pose.row * CELL[1]), CELL)
    return pygame.transform.flip(picture, pose.mirrored, False)


def _texel(camera: Camera) -> float:
    """A whole number of pixels where it can be, so that the art stays even and crisp."""
    pixels = TEXEL * camera.scale
    return (round(pixels) if pixels > 1.75 else max(round(2 * pixels), 1) / 2) / camera.scale


def _standing(picture: pygame.Surface, camera: Camera) -> Mesh:
    texel = _texel(camera)
    return camera.billboard(shapes.sprite(picture, texel).moved(y=-SOLES * texel))


@lru_cache(maxsize=32)
def _sprite(pose: Pose, camera: Camera) -> Mesh:
    """The art has its own shading, so it takes only a tint."""
    mesh = _standing(cell(pose), camera)
    return mesh.painted("#000000", emissive=mesh.corners[COLOUR])


@lru_cache(maxsize=32)
def _silhouette(pose: Pose, camera: Camera) -> Mesh:
    shape = pygame.mask.from_surface(cell(pose)).to_surface(unsetcolor=(0, 0, 0, 0))
    # Set back along the line of sight, so that it never veils the wizard himself.
    ghost = _standing(shape, camera).moved(*0.1 * camera.axes[2])
    return ghost.painted("#000000", emissive="#2c3c94", opacity=0.4)
