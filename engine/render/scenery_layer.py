"""Shows baked scenery on a surface, and bakes it again when the view changes."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect

from ..base.colour import levels
from .baking import Baked, bake
from .camera import Camera
from .scenery import Scenery, Steps

SURROUND_ROWS = 128  # the height of the plain strip that is tiled where the scenery ends

# Each scenery's latest picture, for as long as the scenery lives. It outlives a renderer, since a
# new size of screen brings a new renderer, and that is when an old picture is wanted.
_latest: WeakKeyDictionary[Scenery, Baked] = WeakKeyDictionary()


class SceneryLayer:
    """One scenery, from one view, on surfaces of one size and format."""

    def __init__(self, scenery: Scenery, view: Camera, like: pygame.Surface, *, smooth: bool):
        self.scenery = scenery
        self.view = view  # centred on (0, 0)
        self.size = like.size
        self._smooth = smooth
        self._baking: Steps[Baked] | None = None
        # In WebAssembly, copying a plain sheet is three times as fast as filling.
        self._surround = pygame.Surface((like.width, SURROUND_ROWS), 0, like)
        self._surround.fill(levels(scenery.surround))

        # A picture from the same place at another scale can stand in until the new one is ready.
        old = _latest.get(scenery)
        self._baked = old if old and replace(old.view, scale=view.scale) == view else None
        self.is_ready = bool(
            old
            and (old.view, old.smooth) == (view, smooth)
            and old.picture.get_masks() == self._surround.get_masks()
        )

    def bake(self, patience: float) -> None:
        """Bake for about this many seconds, or to the end if there is nothing to show meanwhile."""
        if patience < 0 and self._baked:
            return
        deadline = time.perf_counter() + (patience if self._baked else math.inf)
        # Set aside, so that a bake that has raised an error starts again and raises it again.
        steps, self._baking = self._baking, None
        hurried = deadline == math.inf
        steps = steps or bake(
            self.scenery, self.view, self._surround, smooth=self._smooth, hurried=hurried
        )
        try:
            next(steps)
            while time.perf_counter() < deadline:
                next(steps)
            self._baking = steps
        except StopIteration as finished:
            self._baked = _latest[self.scenery] = finished.value
            self.is_ready = True

    def area(self, centre: tuple[int, int]) -> Rect:
        """Return where the picture lies when the camera is centred here."""
        assert self._baked
        return self._baked.area.move(centre)

    def restore(self, surface: pygame.Surface, centre: tuple[int, int], dirty: Rect) -> None:
        """Put the still picture back in one part of the surface."""
        assert self._baked
        area = self.area(centre)
        surface.set_clip(dirty)
        surface.blit(self._baked.picture, area)
        covered = area.clip(surface.get_rect())
        width, height = surface.size
        for margin in (
            (0, 0, width, covered.top),
            (0, covered.bottom, width, height),
            (0, covered.top, covered.left, covered.height),
            (covered.right, covered.top, width, covered.height),
        ):
            self._surround_in(surface, Rect(margin).clip(dirty))
        surface.set_clip(None)

    def animate(
        self, surface: pygame.Surface, origin: tuple[int, int], states: Sequence[object]
    ) -> list[Rect]:
        """Paint each animation that has a state, and return what they touched."""
        assert self._baked
        pairs = zip(self._baked.painters, states, strict=False)
        return [paint(surface, origin, state) for paint, state in pairs]

    def show_stand_in(
        self, surface: pygame.Surface, centre: tuple[int, int], states: Sequence[object]
    ) -> None:
        """Fill the surface from the old picture, animated at its own scale and then stretched."""
        assert self._baked
        old, zoom = self._baked, self.view.scale / self._baked.view.scale
        left, top = (math.floor(-coordinate / zoom) for coordinate in centre)
        in_view = Rect(left, top, surface.width / zoom + 2, surface.height / zoom + 2).clip(
            old.area
        )
        target = Rect([round(number * zoom) for number in in_view]).move(centre)
        if not target.contains(surface.get_rect()):
            self._surround_in(surface, surface.get_rect())
        if target:
            part = old.picture.subsurface(in_view.move(-old.area.x, -old.area.y)).copy()
            self.animate(part, (old.area.x - in_view.x, old.area.y - in_view.y), states)
            surface.blit(pygame.transform.scale(part, target.size), target)

    def _surround_in(self, surface: pygame.Surface, area: Rect) -> None:
        for top in range(area.top, area.bottom, SURROUND_ROWS):
            surface.blit(self._surround, (area.left, top), (0, 0, area.width, area.bottom - top))
