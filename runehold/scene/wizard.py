"""The wizard's sprite: its facing, its pose, and the trail that a dash leaves."""

import math
from collections import deque
from typing import NamedTuple

import pygame

from engine import Glow, Mesh, clamp, lerp, load_picture, shapes
from runehold.rules import Place, Quest, from_floor, to_floor
from runehold.scene.camera import CHEST_HEIGHT, FORESHORTENING, Vector
from runehold.scene.impostors import Flat, Look
from runehold.scene.lights import tint_at
from runehold.scene.sparks import light
from runehold.scene.sprites import Sprite

SHEET = "runehold/wizard.png"
CELL = 28, 36  # texels
FEET = 14, 34  # the texel of a cell that stands on the floor
# The sheet's rows turn from the front (0) through the right side to the back, 45° at a time.
FRONT = 0
BACK = 4
# Its columns are poses.
RESTING = 0, 1
WALKING = 2, 3, 4, 5
CASTING = 6

TEXEL = 0.054  # units, before it is rounded to suit the screen
ORB_ACROSS = 8.5  # texels from his middle to the ember on his staff
ORB_UP = 23  # texels above his feet
ORB_LIFT = 6  # texels more while he casts

STRIDE = 0.36  # units walked in each pose
BREATH_SECONDS = 0.6  # in each resting pose
CAST_SECONDS = 0.3
POTION_SECONDS = 0.5
GHOSTS = 3  # afterimages of a dash
GHOST_GAP = 0.48  # units
GHOST_SECONDS = 0.28
GHOST_OPACITY = 0.4
GHOST_COLOUR = "#78a0ff"


class Pose(NamedTuple):
    """A cell of the sheet. Those that face left are mirrored."""

    row: int
    column: int
    mirrored: bool = False


class Ghost(NamedTuple):
    """An afterimage."""

    place: Place
    pose: Pose
    born: float


class Wizard:
    """Shows the quest's wizard. `scale` is always logical pixels to a unit."""

    def __init__(self, quest: Quest) -> None:
        self.cast_at = -math.inf
        self.drank_at = -math.inf
        self._quest = quest
        self._before = self._after = quest.position
        self._walked = 0.0
        self._ghosts: deque[Ghost] = deque(maxlen=GHOSTS)

    def follow(self, time: float) -> bool:
        """Catch up with a step of the quest, and return whether a foot came down."""
        self._before, self._after = self._after, self._quest.position
        footfalls = self._walked // (2 * STRIDE)
        if not self._quest.dashing:
            self._walked += math.dist(self._before, self._after)
        elif not self._ghosts or math.dist(self._ghosts[-1].place, self._before) >= GHOST_GAP:
            self._ghosts.append(Ghost(self._before, self._pose(time), time))
        return self._walked // (2 * STRIDE) > footfalls

    def place(self, between: float) -> Place:
        """Return where he is, this share of the way between the last two steps."""
        (x0, z0), (x1, z1) = self._before, self._after
        return lerp(x0, x1, between), lerp(z0, z1, between)

    def orb(self, place: Place, time: float, scale: float) -> Vector:
        """Return where the ember at the tip of his staff is."""
        pose, texel = self._pose(time), _texel(scale)
        side = -1 if pose.mirrored or pose.row == BACK else 1
        x, z = to_floor(side * ORB_ACROSS * texel, 0)
        up = ORB_UP + (ORB_LIFT if pose.column == CASTING else 0)
        return place[0] + x, up * texel / FORESHORTENING, place[1] + z

    def floor_sprites(self, place: Place, time: float, scale: float) -> list[Sprite]:
        """Return his shadow and his afterimages, which never hide anything that stands."""
        sprites = [Sprite(Look(_shadow), (place[0], 0, place[1]), tracked=True)]
        for (x, z), pose, born in self._ghosts:
            opacity = GHOST_OPACITY * clamp(1 - (time - born) / GHOST_SECONDS)
            sprites.append(Sprite(Look(_silhouette, (pose, _texel(scale))), (x, 0, z), opacity))
        return sprites

    def sprite(self, place: Place, time: float, scale: float, *, blue_fires: bool) -> Sprite:
        look = Look(_figure, (self._pose(time), _texel(scale)))
        tint = tint_at(place, blue_fires=blue_fires)
        return Sprite(look, (place[0], 0, place[1]), tint=tint, tracked=True)

    def glows(self, place: Place, time: float, scale: float) -> list[Glow]:
        """Return the light of his staff, and of a potion just drunk."""
        radius, strength = (1.1, 0.75) if time - self.cast_at < CAST_SECONDS else (0.45, 0.5)
        glows = [light(self.orb(place, time, scale), radius, "#ff9440", strength)]
        if (warmth := 1 - (time - self.drank_at) / POTION_SECONDS) > 0:
            glows.append(light((place[0], CHEST_HEIGHT, place[1]), 1.5, "#b02848", warmth))
        return glows

    def _pose(self, time: float) -> Pose:
        right, down = from_floor(self._quest.facing)
        row = round(math.atan2(abs(right), down) / (math.pi / 4))
        if time - self.cast_at < CAST_SECONDS:
            column = CASTING
        elif self._before != self._after:
            column = WALKING[int(self._walked / STRIDE) % len(WALKING)]
        else:
            column = RESTING[int(time / BREATH_SECONDS) % len(RESTING)]
        return Pose(row, column, mirrored=FRONT < row < BACK and right < 0)


def cell(pose: Pose) -> pygame.Surface:
    """Return a pose's picture, one pixel to a texel."""
    picture = load_picture(SHEET).subsurface((pose.column * CELL[0], pose.row * CELL[1]), CELL)
    return pygame.transform.flip(picture, pose.mirrored, False)


def _texel(scale: float) -> float:
    """Return a texel's size in units: a whole number of pixels, or a half where it is small."""
    pixels = TEXEL * scale
    halves = max(round(2 * pixels + 0.25), 1)  # when in doubt, the larger
    return (round(pixels) if pixels > 1.75 else halves / 2) / scale


def _figure(pose: Pose, texel: float) -> Flat:
    return Flat(cell(pose), texel, FEET, blocky=True)


def _silhouette(pose: Pose, texel: float) -> Flat:
    picture = cell(pose)
    picture.fill(GHOST_COLOUR, special_flags=pygame.BLEND_RGB_MAX)
    return Flat(picture, texel, FEET, blocky=True)


def _shadow() -> Mesh:
    return shapes.soft_shadow(0.72, 0.65)
