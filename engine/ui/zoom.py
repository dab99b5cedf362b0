"""Enlarging a part of a HUD that was laid out for a smaller screen. See `Ui.zoomed`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import FRect

from ..base.events import Point
from .controls import Control, Scroller

if TYPE_CHECKING:
    from .layout import Art


class ZoomedArt(NamedTuple):
    """Art that is drawn larger, and so stays sharp."""

    art: Art
    factor: float

    def render(self, density: float) -> pygame.Surface:
        return self.art.render(density * self.factor)


def zoomed_rect(rect: FRect, factor: float) -> FRect:
    """Return where a rect that was laid out inside `ui.zoomed(factor)` is on the screen."""
    return FRect(rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor)


def zoomed_control(control: Control, factor: float) -> Control:
    """A larger copy, whose callbacks still get the coordinates that it was laid out in."""

    def unzoomed(callback: Callable[[Point], object] | None) -> Callable[[Point], object] | None:
        return callback and (lambda point: callback((point[0] / factor, point[1] / factor)))

    slide, scroller = control.on_slide, control.scroller
    return replace(
        control,
        rect=zoomed_rect(control.rect, factor),
        unclipped=zoomed_rect(control.unclipped, factor) if control.unclipped else None,
        radius=control.radius * factor,
        on_drag=unzoomed(control.on_drag),
        on_grab=unzoomed(control.on_grab),
        on_tap_at=unzoomed(control.on_tap_at),
        on_slide=slide and (lambda across, down: slide(across / factor, down / factor)),
        scroller=scroller
        and Scroller(scroller.key, zoomed_rect(scroller.rect, factor), scroller.reach * factor),
    )
