"""What the rasterizer left visible, for hiding the glows and soft shadows that are drawn after it.

A glow is treated as a ball of light. A surface hides it where the surface is in front of the whole
ball. Within the ball, a surface hides it only if the glow's centre is behind that surface. So a
wall hides a lamp just behind it, but a floor does not cut off a pool of light that lies on it.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pygame

from ...base.arrays import Array, Records, offsets, ranges, ranges_with
from ..camera import NEAR, Camera
from ..glow import PlacedGlow
from .intervals import overlaps
from .polygons import Polygons, gradients
from .spans import Spans
from .visibility import Pieces, trim_to_positive


class DepthMap:
    """The visible solid pieces of one picture, as positions on a surface of this width."""

    def __init__(self, camera: Camera, width: int) -> None:
        self._camera = camera
        self._width = width
        self._bands: list[tuple[Array, Array, Array]] = []
        self._polygons: Polygons | None = None

    @staticmethod
    def if_needed(glows: Sequence[PlacedGlow], camera: Camera, width: int) -> DepthMap | None:
        """Return an empty map, or None if no glow can be hidden."""
        return None if all(glow.on_top for glow in glows) else DepthMap(camera, width)

    def record(self, polygons: Polygons, spans: Spans, solid: Pieces, area: pygame.Rect) -> None:
        """Add the next band of rows, which was drawn in this area of the surface."""
        shown = (solid.span >= len(spans.band)).nonzero()[0]  # all but the backdrop
        start, stop, span = Records(*solid).take(shown)
        shift = (area.top + spans.band.start) * self._width + area.left
        if spans.width != self._width:
            shift = shift + start // spans.width * (self._width - spans.width)
        self._bands.append((start + shift, stop + shift, spans.polygon(span)))
        self._polygons = polygons

    def hidden_pixels(self, glows: Sequence[PlacedGlow], area: pygame.Rect) -> list[Array]:
        """Return, for each glow, the positions within this area at which it is hidden."""
        if self._polygons is None or not glows:
            return [np.zeros(0, np.intp)] * len(glows)
        glow, start, stop, polygon = self._pieces_under([each.rect.clip(area) for each in glows])
        balls = np.array([each.ball for each in glows]).T
        _, _, nearness = self._camera.to_screen(np.array([np.maximum(balls[2:], NEAR)] * 3))
        x, y, front, core, back = Records(*balls[:2], *nearness).take(glow)
        at_origin, rightward, downward = self._planes().take(polygon)

        centre_is_behind = at_origin + rightward * x + downward * y > core
        row = start // self._width
        intercept = at_origin + downward * (row + 0.5) + rightward * (0.5 - row * self._width)
        intercept -= np.where(centre_is_behind, back, front)
        hidden = trim_to_positive(intercept, rightward, start, stop)

        lengths = (stop - start)[hidden]
        totals = np.bincount(glow[hidden], lengths, len(glows)).astype(np.intp)
        return np.split(ranges(start[hidden], lengths), offsets(totals)[1:])

    def _pieces_under(self, rects: list[pygame.Rect]) -> tuple[Array, Array, Array, Array]:
        """List the pieces within each rectangle, as the rectangle, start, stop and polygon."""
        pieces = Pieces(*(np.concatenate(column) for column in zip(*self._bands, strict=True)))
        left, top, width, height = np.array([tuple(rect) for rect in rects], np.intp).T
        row, rect, left, width = ranges_with(top, height, np.arange(len(rects)), left, width)
        start = row * self._width + left
        first, after = pieces.touched_by(start, start + width)
        piece, rect, start, stop = overlaps(first, after - first, rect, start, start + width)
        piece_start, piece_stop, polygon = Records(*pieces).take(piece)
        return rect, np.maximum(start, piece_start), np.minimum(stop, piece_stop), polygon

    def _planes(self) -> Records:
        """Return each polygon's nearness at the surface's origin, and its two gradients."""
        assert self._polygons
        x, y, nearness = self._polygons.points
        rightward, downward = gradients(x, y, nearness, self._polygons.sizes)
        x, y, nearness = self._polygons.points.take(offsets(self._polygons.sizes), axis=1)
        return Records(nearness - rightward * x - downward * y, rightward, downward)


def blit_glows(
    surface: pygame.Surface, glows: Sequence[PlacedGlow], blend: int, depth: DepthMap | None
) -> None:
    """Blend glows onto a plain 32-bit surface, within its clip, but for where they are hidden."""
    if not glows:
        return
    tested = [glow for glow in glows if depth and not glow.on_top]
    surface.fblits([glow[:2] for glow in glows if not depth or glow.on_top], blend)
    if not depth:
        return
    for glow, hidden in zip(tested, depth.hidden_pixels(tested, surface.get_clip()), strict=True):
        # A blit cannot skip pixels, so the hidden ones are put back after it.
        before = _pixels(surface).take(hidden) if len(hidden) else None
        surface.blit(glow.picture, glow.rect, special_flags=blend)
        if before is not None:
            _pixels(surface)[hidden] = before


def _pixels(surface: pygame.Surface) -> Array:
    """The surface is locked against blits for as long as this array lives."""
    pixels: Array = pygame.surfarray.pixels2d(surface).T.ravel()
    return pixels
