"""The end of a run: the camera pulls back to the whole tower, which then falls apart.

A frame here costs about what one in play does, however tall the tower is. Blocks that would be
only a few pixels high are drawn several to a slab, and the slabs have no bevels.
"""

import math
from typing import NamedTuple

import numpy as np
from pygame import FRect, Vector2

from engine import Camera, Mesh, clamp, ease_out, join, rgb, shapes
from tarnvugge.rules import ARM, BLOCK_HEIGHT, FULL_WIDTH, Block
from tarnvugge.scene.blocks import WHOLE
from tarnvugge.scene.framing import EYE_DISTANCE, Framing, Viewport
from tarnvugge.scene.palette import colour_of
from tarnvugge.scene.pedestal import BASE_RADIUS, FLOOR, PEDESTAL_RADIUS, pedestal

PULL_BACK_SECONDS = 1.0
FALL_START = 1.4  # seconds after the end
FALL_SECONDS = 3.0  # nothing moves after this
CRUMBLE_SECONDS = 0.6  # from the top block's breaking away to the lowest one's
TIPPING = 20  # degrees that it has tipped, one second into the fall

TOP_ROOM = 2.4, 1.0  # units shown beside the top and above it
FOOT_ROOM = 4.9, 3.0  # units shown beside the foot and below it, for the pedestal
PERSPECTIVE_ALLOWANCE = 1.35  # what is far below the target looks nearer to it than it is
MIST_DEPTH = 36  # logical pixels
THINNEST_SLAB = 8  # logical pixels
THINNEST_UNIT = 8  # logical pixels; at a smaller scale the tower is drawn thicker than it is
THICKENING = 0.7  # at 1 it would get no thinner at all
MOST_BEVELLED = 16  # slabs
SEAM = 0.06  # the share of its height that a plain slab lacks, in place of bevels

_SLAB = shapes.box(FULL_WIDTH, BLOCK_HEIGHT * (1 - SEAM), BLOCK_HEIGHT)
_GOLDEN_RATIOS = np.array([[0.618034], [0.754878], [0.569840]])  # their multiples scatter evenly


class Shot(NamedTuple):
    """One moment of the finale."""

    meshes: list[Mesh]
    camera: Camera
    framing: Framing
    distance: float  # from the eye to its target


class Finale:
    """The tower as it stood when the run ended."""

    def __init__(self, blocks: list[Block], lean: float) -> None:
        self._lean = lean
        self._side = math.copysign(1, lean)
        self._height = len(blocks) * BLOCK_HEIGHT
        self._centres = np.array([block.centre for block in blocks])
        self._widths = np.array([block.width for block in blocks])
        colours, self._colour_indices = np.unique([*map(colour_of, blocks)], return_inverse=True)
        self._palette = np.hstack([rgb(colour) for colour in colours.tolist()]).T
        self._top = Vector2(0, ARM).rotate(-lean)
        self._foot = self._top - Vector2(blocks[-1].centre, self._height).rotate(-lean)
        self._bounds = _around(self._top, TOP_ROOM).union(_around(self._foot, FOOT_ROOM))

    def shot(self, viewport: Viewport, start: Framing, start_target: Vector2, age: float) -> Shot:
        """The view `age` seconds after the end, having left from the framing and target of play."""
        progress = ease_out(age / PULL_BACK_SECONDS)
        end = self._whole_framing(viewport, start.unit)
        framing = start.toward(end, progress)
        # Moving the target by pixels, not by units, keeps the top on screen all the way.
        target = start_target.lerp(self._bounds.center, clamp(progress * end.unit / framing.unit))
        distance = EYE_DISTANCE * start.unit / framing.unit
        camera = framing.camera(target, self._lean * (1 - progress), distance)

        thickness = max(THINNEST_UNIT / framing.unit, 1) ** THICKENING
        fall = clamp(age - FALL_START, 0, FALL_SECONDS)
        mist_height = target.y - PERSPECTIVE_ALLOWANCE * framing.units_below - self._foot.y
        lowest_in_view = mist_height / math.cos(math.radians(self._lean)) - FULL_WIDTH / 2
        meshes = [self._slabs(framing.unit, thickness, lowest_in_view, fall)]
        if lowest_in_view < PEDESTAL_RADIUS:
            base_lean = self._lean * (1 - ease_out(fall - CRUMBLE_SECONDS / 2))
            meshes.append(join(pedestal(Vector2(), base_lean)).scaled(thickness).moved(*self._foot))
        return Shot(meshes, camera, framing, distance)

    def _whole_framing(self, viewport: Viewport, largest_unit: float) -> Framing:
        area = viewport.at_end
        if self._side < 0:  # it stands on the side from which it falls toward the closing card
            area = area.move_to(centerx=2 * viewport.at_start.centerx - area.centerx)
        to_fit_height = area.height / self._bounds.height
        to_fit_width = area.width / self._bounds.width
        unit = max(min(to_fit_height, to_fit_width, 0.85 * largest_unit), 1e-3)
        mist_bottom = max(viewport.at_start.bottom, area.bottom)
        return Framing(Vector2(area.center), unit, mist_bottom - MIST_DEPTH, mist_bottom)

    def _slabs(self, unit: float, thickness: float, lowest: float, fall: float) -> Mesh:
        """The blocks from `lowest` units above the foot, `fall` seconds into their fall."""
        # A power of two never divides by three, so the three colours still alternate.
        stride = 2 ** max(math.ceil(math.log2(THINNEST_SLAB / (unit * BLOCK_HEIGHT))), 0)
        count = len(self._widths)
        first = int(clamp(lowest / BLOCK_HEIGHT, 0, count - 1)) // stride * stride
        indices = np.arange(first, count, stride)
        blocks_each = np.minimum(count - indices, stride)
        heights = (indices + blocks_each / 2) * BLOCK_HEIGHT

        positions, angles = self._flight(indices, heights, thickness, fall)
        widths = self._widths[indices] / FULL_WIDTH * thickness
        scales = np.stack([widths, blocks_each, np.full(len(indices), thickness)], axis=1)
        mesh = WHOLE if len(indices) <= MOST_BEVELLED else _SLAB
        return mesh.copies(positions, angles, scales, self._palette[self._colour_indices[indices]])

    def _flight(
        self, indices: np.ndarray, heights: np.ndarray, thickness: float, fall: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """(n, 3) positions and angles. A slab tips with the tower, breaks away, and falls."""
        share = heights / self._height
        breaks_at = 0.2 + CRUMBLE_SECONDS * (1 - share)
        tipped = self._side * TIPPING * share * np.minimum(fall, breaks_at) ** 2
        lean = np.radians(self._lean + tipped)
        across = self._centres[indices] * thickness - self._centres[-1] * (thickness - 1) * share
        x = across * np.cos(lean) + heights * np.sin(lean)
        y = heights * np.cos(lean) - across * np.sin(lean)

        sideways, forward, twist = 2 * ((np.arange(len(indices)) + 1) * _GOLDEN_RATIOS % 1) - 1
        speed_x = (self._side * share + 1.2 * sideways) * (2 + 0.06 * self._height)
        speed_z = forward * 2.6 * thickness
        gravity = 14 + 0.9 * self._height

        # A slab that comes down over the pedestal stays there, lying flat. The rest fall past it.
        drop_seconds = np.sqrt(2 * np.maximum(y - BLOCK_HEIGHT / 2, 0.05) / gravity)
        reach = np.hypot(x + speed_x * drop_seconds, speed_z * drop_seconds) / thickness
        seconds = np.maximum(fall - breaks_at, 0)
        seconds = np.where(reach < PEDESTAL_RADIUS, np.minimum(seconds, drop_seconds), seconds)
        progress = seconds / drop_seconds
        y = y - gravity * seconds**2 / 2 + (reach > BASE_RADIUS) * FLOOR * thickness * progress

        half_turns = self._side * np.rint(drop_seconds)
        roll = lean + (half_turns * np.pi - lean) * progress
        positions = [self._foot.x + x + speed_x * seconds, self._foot.y + y, speed_z * seconds]
        angles = [0 * roll, twist * seconds * 1.5, -roll]
        return np.stack(positions, axis=1), np.stack(angles, axis=1)


def _around(point: Vector2, room: tuple[float, float]) -> FRect:
    return FRect(point - room, 2 * Vector2(room))
