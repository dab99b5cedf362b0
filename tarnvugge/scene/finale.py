"""The end of a run: the camera pulls back to the whole tower, which then falls apart.

A frame here costs about what one in play does, however tall the tower is. Blocks that would be
only a few pixels high are drawn several to a slab, and the slabs have no bevels.
"""

import math
from typing import NamedTuple

import numpy as np
from pygame import FRect, Vector2

from engine import Camera, CastShadows, Mesh, clamp, ease_out, join, rgb, shapes
from tarnvugge.rules import ARM, BLOCK_HEIGHT, FULL_WIDTH, Block
from tarnvugge.scene.blocks import WHOLE, tones
from tarnvugge.scene.collapse import FALL_SECONDS, base_lean, collapse
from tarnvugge.scene.framing import EYE_DISTANCE, Framing, Viewport
from tarnvugge.scene.palette import BLOCK_COLOURS, SHADE, colour_of
from tarnvugge.scene.pedestal import BASE_RADIUS, PEDESTAL_RADIUS, floor_under, pedestal

PULL_BACK_SECONDS = 0.85
FALL_START = 1.3  # seconds after the end
SHADOW_SECONDS = 0.3  # in which the shadows come up, once the camera is at rest
SHADOW_OPACITY = 0.24
HIGHEST_CASTER = 7.0  # units above the foot; the shadow of anything higher misses the pedestal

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
_CASTER = shapes.box(FULL_WIDTH, BLOCK_HEIGHT, BLOCK_HEIGHT)
_BASE_CASTER = shapes.disc(BASE_RADIUS, 20)
_PALETTE = np.hstack([rgb(colour) for colour in BLOCK_COLOURS])
_SLAB_TONES = tones(_SLAB)
_WHOLE_TONES = tones(WHOLE)


class Shot(NamedTuple):
    """One moment of the finale."""

    meshes: list[Mesh]
    shadows: list[CastShadows]
    camera: Camera
    framing: Framing
    distance: float  # from the eye to its target


class _Slabs(NamedTuple):
    blocks: np.ndarray  # (n,) the index of each one's lowest block
    positions: np.ndarray  # (n, 3), like the next two
    angles: np.ndarray
    scales: np.ndarray


class Finale:
    """The tower as it stood when the run ended."""

    def __init__(self, blocks: list[Block], lean: float) -> None:
        self._lean = lean
        self._floor = floor_under(lean)
        self._centres = np.array([block.centre for block in blocks])
        self._widths = np.array([block.width for block in blocks])
        self._colour_indices = np.array(
            [BLOCK_COLOURS.index(colour_of(each)) for each in blocks], np.intp
        )
        self._top = Vector2(0, ARM).rotate(-lean)
        self._foot = self._top - Vector2(blocks[-1].centre, len(blocks) * BLOCK_HEIGHT).rotate(
            -lean
        )
        self._bounds = _around(self._top, TOP_ROOM).union(_around(self._foot, FOOT_ROOM))

    def shot(self, viewport: Viewport, start: Framing, start_target: Vector2, age: float) -> Shot:
        """The view `age` seconds after the end, having left from the framing and target of play."""
        progress = ease_out(age / PULL_BACK_SECONDS)
        end = self._whole_framing(viewport, start.unit)
        framing = start.toward(end, progress)
        # Moving the target by pixels, not by units, keeps the top on screen all the way.
        target = start_target.lerp(self._bounds.center, clamp(progress * end.unit / framing.unit))
        distance = EYE_DISTANCE * start.unit / framing.unit
        camera = framing.camera(target, self._lean, distance, level=progress)

        thickness = max(THINNEST_UNIT / framing.unit, 1) ** THICKENING
        fall = clamp(age - FALL_START, 0, FALL_SECONDS)
        mist_height = target.y - PERSPECTIVE_ALLOWANCE * framing.units_below - self._foot.y
        lowest_in_view = mist_height / math.cos(math.radians(self._lean)) - FULL_WIDTH / 2
        slabs = self._slabs(framing.unit, thickness, lowest_in_view, fall)
        meshes, shadows = [self._painted(slabs)], []
        if lowest_in_view < PEDESTAL_RADIUS:
            rocked = base_lean(self._lean, fall)
            cylinders = join(pedestal(Vector2(), rocked, self._floor))
            meshes.append(cylinders.scaled(thickness).moved(*self._foot))
            if strength := clamp((age - PULL_BACK_SECONDS) / SHADOW_SECONDS):
                shadows = self._shadows(slabs, thickness, rocked, SHADOW_OPACITY * strength)
        return Shot(meshes, shadows, camera, framing, distance)

    def _whole_framing(self, viewport: Viewport, largest_unit: float) -> Framing:
        area = viewport.at_end
        if self._lean < 0:  # it stands on the side from which it falls toward the closing card
            area = area.move_to(centerx=2 * viewport.at_start.centerx - area.centerx)
        to_fit_height = area.height / self._bounds.height
        to_fit_width = area.width / self._bounds.width
        unit = max(min(to_fit_height, to_fit_width, 0.85 * largest_unit), 1e-3)
        mist_bottom = max(viewport.at_start.bottom, area.bottom)
        return Framing(Vector2(area.center), unit, mist_bottom - MIST_DEPTH, mist_bottom)

    def _slabs(self, unit: float, thickness: float, lowest: float, fall: float) -> _Slabs:
        """The blocks from `lowest` units above the foot, `fall` seconds into their fall."""
        # A power of two never divides by three, so the three colours still alternate.
        stride = 2 ** max(math.ceil(math.log2(THINNEST_SLAB / (unit * BLOCK_HEIGHT))), 0)
        count = len(self._widths)
        first = int(clamp(lowest / BLOCK_HEIGHT, 0, count - 1)) // stride * stride
        indices = np.arange(first, count, stride)
        blocks_each = np.minimum(count - indices, stride)
        heights = (indices + blocks_each / 2) * BLOCK_HEIGHT

        # A thickened tower keeps its top where it was.
        drift = self._centres[-1] * (thickness - 1) * heights / (count * BLOCK_HEIGHT)
        across = self._centres[indices] * thickness - drift
        positions, angles = collapse(across, heights, self._lean, thickness, fall)
        widths = self._widths[indices] / FULL_WIDTH * thickness
        scales = np.stack([widths, blocks_each, np.full(len(indices), thickness)], axis=1)
        return _Slabs(indices, positions + np.array([*self._foot, 0]), angles, scales)

    def _painted(self, slabs: _Slabs) -> Mesh:
        is_bevelled = len(slabs.blocks) <= MOST_BEVELLED
        mesh, tone = (WHOLE, _WHOLE_TONES) if is_bevelled else (_SLAB, _SLAB_TONES)
        colours = (_PALETTE[..., None] ** tone).take(self._colour_indices[slabs.blocks], 1)
        copies = mesh.copies(slabs.positions, slabs.angles, slabs.scales)
        return copies.painted(colours.reshape(3, -1))

    def _shadows(
        self, slabs: _Slabs, thickness: float, rocked: float, opacity: float
    ) -> list[CastShadows]:
        """What the lowest slabs cast on the base's top and on the pedestal."""
        heights = (slabs.positions[:, 1] - self._foot.y) / thickness
        low = (heights > self._floor) & (heights < HIGHEST_CASTER)
        blocks = _CASTER.copies(slabs.positions[low], slabs.angles[low], slabs.scales[low])
        x, y = self._foot
        base = _BASE_CASTER.scaled(thickness).turned(z=-math.radians(rocked)).moved(x, y)
        up = Vector2(0, 1).rotate(-rocked)
        floor = y + self._floor * thickness
        return [
            CastShadows([blocks], (x, y, 0), (up.x, up.y, 0), colour=SHADE, opacity=opacity),
            CastShadows([blocks, base], floor, colour=SHADE, opacity=opacity),
        ]


def _around(point: Vector2, room: tuple[float, float]) -> FRect:
    return FRect(point - room, 2 * Vector2(room))
