"""One moment's HUD as plain lists: what to draw, what can be read and what can be pressed."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

import pygame
from pygame import FRect

from ..base.colour import Colour
from ..base.events import Point
from ..base.motion import clamp
from ..base.view import View
from .panel import Panel, PanelStyle, Veil
from .pointers import Control, Pointers, Scroller
from .text import Line, TextStyle

LEGIBLE = 0.25  # the least opacity at which a label counts as readable
_SCROLL_BAR = PanelStyle("#ffffff59", radius=2)


class Art(Hashable, Protocol):
    """A frozen value that can draw itself. It is drawn once, and cached while it stays equal."""

    def render(self, density: float) -> pygame.Surface: ...


class Drawing(NamedTuple):
    art: Art
    x: float
    y: float  # of its middle
    align: float  # how far across it x is: 0 at its left, 1 at its right
    alpha: int
    clip: tuple[float, ...] | None


class Label(NamedTuple):
    text: str
    rect: FRect


class System(NamedTuple):
    """What the engine's own buttons show and do."""

    muted: bool
    toggle_mute: Callable[[], None]
    go_back: Callable[[], None] | None


Remembered = dict[object, list[tuple[object, "Ui"]]]  # each steady part's inputs and layouts


class Ui:
    def __init__(
        self, view: View, time: float, pointers: Pointers, system: System, remembered: Remembered
    ) -> None:
        self.view, self.time, self.pointers, self.system = view, time, pointers, system
        self.remembered = remembered
        self.drawings: list[Drawing] = []
        self.controls: list[Control] = []
        self._labels: list[Label] = []
        self._covers: list[tuple[int, FRect]] = []  # with the number of labels beneath each
        self._opacity = 1.0
        self._clip: FRect | None = None
        self._scroller: Scroller | None = None

    def draw(self, art: Art, at: Point, align: float = 0.5) -> None:
        if alpha := round(255 * self._opacity):
            clip = None if self._clip is None else tuple(self._clip[:])
            self.drawings.append(Drawing(art, *at, align, alpha, clip))

    def panel(self, rect: FRect, style: PanelStyle) -> None:
        self.draw(Panel(rect.width, rect.height, style), rect.center)
        if style.hides and self._opacity > 1 - LEGIBLE:
            self._covers.append((len(self._labels), self._clipped(rect)))

    def veil(self, colour: Colour, opacity: float, rect: FRect | None = None) -> None:
        """Dim the screen, or a part of it, and put what is there out of reach."""
        rect = rect or self.view.area
        with self.faded(opacity):
            self.draw(Veil(rect.width, rect.height, colour), rect.center)
        self._covers.append((len(self._labels), rect))
        self.control(Control("veil", rect))

    def text(
        self,
        text: str,
        style: TextStyle,
        *,
        fit: float | None = None,
        wrap: float | None = None,
        **anchor: Point,
    ) -> FRect:
        """Place text by one of a rect's anchors, such as `midleft=`, which also aligns its lines.

        It shrinks to a width of `fit`, or breaks into lines at a width of `wrap`.
        """
        style = style if fit is None else style.fitted(text, fit)
        lines = (text,) if wrap is None else style.wrapped(text, wrap)
        size = max(style.width(line) for line in lines), style.line_height * len(lines)
        rect = FRect((0, 0), size).move_to(**anchor)
        (side,) = anchor
        align = 0 if side.endswith("left") else 1 if side.endswith("right") else 0.5
        for row, line in enumerate(lines):
            at = rect.left + rect.width * align, rect.top + (row + 0.5) * style.line_height
            self.draw(Line(line, style), at, align)
        if text and self._opacity >= LEGIBLE and (self._clip is None or self._clip.contains(rect)):
            self._labels.append(Label(text, rect))
        return rect

    def control(self, control: Control) -> None:
        control.rect, control.scroller = self._clipped(control.rect), self._scroller
        if control.rect:
            self.controls.append(control)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        outer = self._opacity
        self._opacity *= clamp(opacity)
        yield
        self._opacity = outer

    @contextmanager
    def departing(self) -> Iterator[None]:
        """For what is on its way out: still seen, but no longer read or pressed."""
        kept = self.controls, self._labels, self._covers
        self.controls, self._labels, self._covers = [], [], []
        yield
        self.controls, self._labels, self._covers = kept

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer = self._clip
        self._clip = self._clipped(rect)
        yield
        self._clip = outer

    @contextmanager
    def scrolling(self, key: Hashable, rect: FRect, content_height: float) -> Iterator[float]:
        """A window onto taller content, moved by drag and wheel. Yields the content's top."""
        reach = max(content_height - rect.height, 0)
        offset = min(self.pointers.scrolled.get(key, 0), reach)
        self._scroller = Scroller(key, rect, reach)
        self.control(Control(key, rect))
        with self.clipped(rect):
            yield rect.top - offset
        self._scroller = None
        if reach:
            share = rect.height / content_height
            bar = FRect(rect.right - 5, rect.top + offset * share, 3, rect.height * share)
            self.panel(bar, _SCROLL_BAR)

    @property
    def circumstances(self) -> object:
        """All but the time that can change what the same calls would lay out."""
        nesting = self._opacity, self._clip, self._scroller
        return self.view, self.system, self.pointers.state, nesting

    def blank(self) -> Ui:
        """An empty one in the same circumstances."""
        ui = Ui(self.view, self.time, self.pointers, self.system, {})
        ui._opacity, ui._clip, ui._scroller = self._opacity, self._clip, self._scroller
        return ui

    def include(self, part: Ui) -> None:
        self._covers += [(len(self._labels) + beneath, rect) for beneath, rect in part._covers]
        self._labels += part._labels
        self.drawings += part.drawings
        self.controls += part.controls

    def readable_labels(self) -> list[Label]:
        """Those that are not mostly hidden by a later panel."""

        def hides(cover: FRect, label: FRect) -> bool:
            overlap = cover.clip(label)
            return overlap.width * overlap.height * 2 > label.width * label.height

        return [
            label
            for index, label in enumerate(self._labels)
            if not any(beneath > index and hides(c, label.rect) for beneath, c in self._covers)
        ]

    def _clipped(self, rect: FRect) -> FRect:
        return rect if self._clip is None else rect.clip(self._clip)
