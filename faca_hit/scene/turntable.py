"""Draws what turns with the log from impostors, which is far cheaper than rasterizing it.

The eye never moves, so a piece's look depends only on its angle and its height. It is rasterized
once for each of a few hundred such poses. Each frame takes the picture of the nearest pose, and
moves it to exactly where the piece is.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
import pygame

from engine import Camera, Lighting, Mesh, Painter, Steps, draw_impostors, lerp
from faca_hit.scene.dimensions import BOTTOM, HORIZON, RADIUS, TOP, on_screen

FRONT_STEP = 1.1  # degrees between poses at the front, where a turn shows most
STEP_GROWTH = 0.045  # toward the back, each step is up to this share longer than the last
BATCH = 8  # poses drawn in one frame, unless more are needed at once


@dataclass(frozen=True, eq=False)
class Piece:
    """Something that turns with the log."""

    mesh: Mesh  # at the log's front, and at a height of 0
    radius: float  # units from the axis to its middle, which is placed exactly between poses
    heights: tuple[float, ...] = (0,)  # at which it is posed, in units
    seen_within: float = 180  # degrees from the front; further round, the log hides all of it
    on_side: bool = True  # so the log hides part of it past the horizon, unlike a piece on top

    @cached_property
    def poses(self) -> list["Pose"]:
        """Every pose in which it can be seen."""
        last = _step_at(self.seen_within)
        return [Pose(self, step, y) for y in self.heights for step in range(-last, last + 1)]

    def at(self, angle: float, height: float) -> Mesh:
        """Return its mesh, this many degrees to the right of the front."""
        return self.mesh.turned(y=math.radians(angle)).moved(y=height)


class Placed(NamedTuple):
    """A piece in one frame."""

    piece: Piece
    angle: float  # degrees to the right of the front, from -180 to 180
    height: float = 0  # units
    size: float = 1  # as a share of its own


class Pose(NamedTuple):
    """Names one picture of a piece."""

    piece: Piece
    step: int  # to the right of the front
    height: float  # units


class Turntable:
    """A scenery `Animation`, whose state is a tuple of `Placed` pieces."""

    def __init__(self, lighting: Lighting) -> None:
        self._lighting = lighting
        self._latest: _Impostors | None = None

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """Begin a set of pictures at this scale, with every pose of what was last on show.

        So a round that goes on at a new scale does not stall. Other poses are drawn when they are
        needed, or by `prepare`.
        """
        on_show = self._latest.on_show if self._latest else ()
        impostors = _Impostors(camera, self._lighting)
        while impostors.draw_batch([], (each.piece for each in on_show)):
            yield
        self._latest = impostors
        return impostors.paint

    def prepare(self, pieces: Iterable[Piece]) -> None:
        """Draw a batch of these pieces' poses, if any are left and the scene is standing still.

        A scene that was painted since the last call is moving, or is being baked at a new scale.
        """
        if latest := self._latest:
            if not latest.was_painted:
                latest.draw_batch([], pieces)
            latest.was_painted = False


class _Impostors:
    """The pictures at one scale. The pieces and their poses are a fixed set, which bounds it."""

    def __init__(self, camera: Camera, lighting: Lighting) -> None:
        self.was_painted = False
        self.on_show: Sequence[Placed] = ()
        self._camera = camera
        self._lighting = lighting
        # Each picture, and its top left from the piece's middle.
        self._drawn: dict[Pose, tuple[pygame.Surface, float, float]] = {}
        self._complete: set[Piece] = set()
        # The two ends of the log's outline on the right.
        self._outline = on_screen(camera, np.full(2, HORIZON), np.array([TOP, BOTTOM])).tolist()

    def paint(
        self, surface: pygame.Surface, origin: tuple[int, int], state: Sequence[Placed]
    ) -> pygame.Rect:
        self.was_painted, self.on_show = True, state
        seen = [each for each in state if abs(each.angle) <= each.piece.seen_within]
        if not seen:
            return pygame.Rect()
        seen.sort(key=lambda each: -abs(each.angle))  # from back to front
        poses = list(map(_nearest_pose, seen))
        if missing := [pose for pose in poses if pose not in self._drawn]:
            self.draw_batch(missing, (pose.piece for pose in poses))

        touched = []
        middles = self._middles(seen, poses, origin)
        for (piece, angle, _, size), pose, (x, y) in zip(seen, poses, middles, strict=True):
            picture, left, top = self._drawn[pose]
            if size != 1:
                picture = pygame.transform.smoothscale_by(picture, size)
            corner = round(x + left * size), round(y + top * size)
            is_behind = piece.on_side and abs(angle) > HORIZON
            surface.set_clip(self._beside_log(surface, origin, angle, y) if is_behind else None)
            touched.append(surface.blit(picture, corner, None, pygame.BLEND_ALPHA_SDL2))
        surface.set_clip(None)
        return touched[0].unionall(touched)

    def draw_batch(self, needed: Sequence[Pose], pieces: Iterable[Piece]) -> bool:
        """Draw the poses needed, and fill up with others of these pieces. True if it drew any."""
        others = (pose for piece in dict.fromkeys(pieces) for pose in self._undrawn(piece))
        poses = [*dict.fromkeys(islice(chain(needed, others), max(BATCH, len(needed))))]
        if not poses:
            return False
        places = [(_angle_at(step), height, piece.radius) for piece, step, height in poses]
        meshes = [piece.at(_angle_at(step), height) for piece, step, height in poses]
        impostors = draw_impostors(meshes, self._camera, self._lighting)
        middles = on_screen(self._camera, *np.array(places).T).tolist()
        for pose, (picture, left, top), (x, y) in zip(poses, impostors, middles, strict=True):
            picture.set_alpha(255, pygame.RLEACCEL)  # which skips its clear pixels, and frees them
            self._drawn[pose] = picture, left - x, top - y
        return True

    def _undrawn(self, piece: Piece) -> list[Pose]:
        if piece in self._complete:
            return []
        poses = [pose for pose in piece.poses if pose not in self._drawn]
        if not poses:
            self._complete.add(piece)
        return poses

    def _middles(
        self, seen: Sequence[Placed], poses: Sequence[Pose], origin: tuple[int, int]
    ) -> list[list[float]]:
        """Return where each picture's middle goes, so that its foot is at its piece's height."""
        points = [
            (
                (angle, pose.height, piece.radius),
                (angle, pose.height, RADIUS),
                (angle, height, RADIUS),
            )
            for (piece, angle, height, _), pose in zip(seen, poses, strict=True)
        ]
        middle, posed_foot, foot = on_screen(self._camera, *np.array(points).T)
        middles: list[list[float]] = (middle + foot - posed_foot + origin).tolist()
        return middles

    def _beside_log(
        self, surface: pygame.Surface, origin: tuple[int, int], angle: float, y: float
    ) -> pygame.Rect:
        """Return the part of the surface that is clear of the log in row `y`, on this angle's side.

        The outline slants, but by about a pixel over the thickness of a knife.
        """
        (top_x, top_y), (bottom_x, bottom_y) = self._outline
        axis = self._camera.centre[0]
        half_width = lerp(top_x, bottom_x, (y - origin[1] - top_y) / (bottom_y - top_y)) - axis
        edge = round(origin[0] + axis + math.copysign(half_width, angle))
        return pygame.Rect(edge if angle > 0 else edge - surface.width, 0, *surface.size)


def _nearest_pose(placed: Placed) -> Pose:
    piece, angle, height, _ = placed
    return Pose(piece, _step_at(angle), min(piece.heights, key=lambda y: abs(y - height)))


def _step_at(angle: float) -> int:
    return round(math.asinh(angle * STEP_GROWTH / FRONT_STEP) / STEP_GROWTH)


def _angle_at(step: int) -> float:
    return math.sinh(step * STEP_GROWTH) * FRONT_STEP / STEP_GROWTH
