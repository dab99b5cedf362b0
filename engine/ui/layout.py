"""One moment's HUD as plain lists: what to draw, what can be read and what can be pressed."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

import pygame
from pygame import FRect

from ..base.colour import Colour, levels
from ..base.events import Point
from ..base.motion import clamp
from ..base.view import View
from .anchors import anchored
from .controls import Control, Scroller
from .panel import Panel, PanelStyle, Veil
from .pointers import Pointers
from .text import Line, TextStyle
from .zoom import ZoomedArt, zoomed_control, zoomed_rect

if TYPE_CHECKING:
    from pygame.typing import RectLike

LEGIBLE = 0.25  # the least opacity at which a label counts as readable
MARGIN = 16  # pixels between the safe area's edge and what is placed by default
WIDEST_NOTICE = 440  # pixels
DEFAULT_TEXT = TextStyle(shadow="#00000080")
DEFAULT_PANEL = PanelStyle()
SCROLL_BAR = PanelStyle("#ffffff59", radius=2)
SCROLL_BAR_WIDTH = 3  # pixels
SCROLL_BAR_INSET = 5  # pixels from the list's right edge


class Art(Protocol):
    """A frozen value that can draw itself. It is drawn once, and cached while it stays equal."""

    def render(self, density: float) -> pygame.Surface:
        """Draw it with `density` device pixels to a logical pixel."""


class Drawing(NamedTuple):
    """A piece of art and its place on the screen."""

    art: Art
    x: float
    y: float  # of its middle
    align: float  # how far across it x is: 0 at its left, 1 at its right
    alpha: int
    clip: tuple[float, ...] | None


class Label(NamedTuple):
    """A text as a report lists it."""

    text: str
    rect: FRect


class Cover(NamedTuple):
    """A panel that hides the labels which were laid out before it."""

    labels_beneath: int
    rect: FRect


class System(NamedTuple):
    """What the engine's own buttons show and do. An action is None where it is not to be had."""

    muted: bool
    toggle_mute: Callable[[], None]
    go_back: Callable[[], None] | None
    pause: Callable[[], None] | None = None
    toggle_fullscreen: Callable[[], None] | None = None


# For each @steady function, its latest arguments and what it laid out for them.
Remembered = dict[object, list[tuple[object, "Ui"]]]


class Ui:
    """Collects a HUD, from back to front, in logical pixels.

    `view` is the screen and `time` the seconds of play. A game may set `notice_centre` and
    `notice_width`, to keep the engine's notices and its countdown off what matters.
    """

    def __init__(
        self, view: View, time: float, pointers: Pointers, system: System, remembered: Remembered
    ) -> None:
        self.view = view
        self.time = time
        self.pointers = pointers
        self.system = system
        self.remembered = remembered
        self.notice_centre: Point | None = None
        self.notice_width: float = WIDEST_NOTICE
        self.drawings: list[Drawing] = []
        self.all_controls: list[Control] = []  # with those that are scrolled out of view
        self._labels: list[Label] = []
        self._covers: list[Cover] = []
        self._opacity = 1.0
        self._zoom = 1.0
        self._clip: FRect | None = None
        self._scroller: Scroller | None = None

    @property
    def controls(self) -> list[Control]:
        """For the engine: the controls that are on the screen."""
        return [control for control in self.all_controls if control.rect]

    @property
    def mouse(self) -> Point | None:
        """Where the mouse is, unless a finger was used last."""
        mouse = self.pointers.mouse
        return mouse and (mouse[0] / self._zoom, mouse[1] / self._zoom)

    @property
    def room(self) -> FRect:
        """The safe area, less a margin: where a HUD's parts usually go."""
        return self.view.safe.inflate(-2 * MARGIN, -2 * MARGIN)

    def draw(self, art: Art, at: Point, align: float = 0.5) -> None:
        """Draw art, such as a `Picture`, about a point. An `align` of 0 puts its left there."""
        if alpha := round(255 * self._opacity):
            clip = None if self._clip is None else tuple(self._clip[:])
            self.drawings.append(Drawing(art, at[0], at[1], align, alpha, clip))

    def panel(self, rect: RectLike, style: PanelStyle = DEFAULT_PANEL) -> None:
        """Draw a rounded panel."""
        if not isinstance(style, PanelStyle):
            raise TypeError('write ui.panel(rect, PanelStyle("navy"))')
        rect = FRect(rect)
        self.draw(Panel(rect.width, rect.height, style), rect.center)
        if style.hides and self._opacity > 1 - LEGIBLE:
            self._covers.append(Cover(len(self._labels), self._clipped(rect)))

    def veil(self, colour: Colour, opacity: float, rect: FRect | None = None) -> None:
        """Dim the screen, or a part of it, and put what is there out of reach."""
        rect = rect or self.view.area
        with self.faded(opacity):
            self.draw(Veil(rect.width, rect.height, levels(colour)), rect.center)
        self._covers.append(Cover(len(self._labels), rect))
        self.control(Control("veil", rect))

    def text(
        self,
        text: str,
        style: TextStyle = DEFAULT_TEXT,
        *,
        fit: float | None = None,
        wrap: float | None = None,
        **anchor: Point,
    ) -> FRect:
        """Place text by one of a rect's anchors, such as `midleft=`, and return where it is.

        The anchor also aligns its lines. With none, it goes at the top of the screen. It shrinks to
        a width of `fit`, or breaks into lines at a width of `wrap`.
        """
        if not isinstance(style, TextStyle):
            raise TypeError('write ui.text("Hi", TextStyle(size=24), center=(100, 40))')
        text, style = str(text), style.hashable()
        anchor = anchor or {"midtop": self.room.midtop}
        if fit is not None:
            style = style.fitted(text, fit)
        lines = text.split("\n") if wrap is None else style.wrapped(text, wrap)
        line_height = style.line_height
        rect = anchored((max(map(style.width, lines)), line_height * len(lines)), anchor)
        (side,) = anchor
        align = 0 if side.endswith("left") else 1 if side.endswith("right") else 0.5
        x = rect.left + rect.width * align
        for row, line in enumerate(lines):
            self.draw(Line(line, style), (x, rect.top + (row + 0.5) * line_height), align)
        if text and self._opacity >= LEGIBLE and (self._clip is None or self._clip.contains(rect)):
            self._labels.append(Label(text, rect))
        return rect

    def control(self, control: Control) -> None:
        """Let an area take input. Later controls are in front of earlier ones."""
        control.rect, control.scroller = FRect(control.rect), self._scroller
        if self._clip is not None:
            control.unclipped, control.rect = control.rect, self._clipped(control.rect)
        if control.rect or control.scroller:
            self.all_controls.append(control)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Draw what is inside the `with` block at this opacity, from 0 to 1."""
        outer = self._opacity
        self._opacity *= clamp(opacity)
        yield
        self._opacity = outer

    @contextmanager
    def departing(self) -> Iterator[None]:
        """For what is on its way out: still seen, but no longer read or pressed."""
        kept = self.all_controls, self._labels, self._covers
        self.all_controls, self._labels, self._covers = [], [], []
        yield
        self.all_controls, self._labels, self._covers = kept

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        """Cut what is inside the `with` block off at this rect."""
        outer = self._clip
        self._clip = self._clipped(rect)
        yield
        self._clip = outer

    @contextmanager
    def scrolling(self, key: Hashable, rect: FRect, content_height: float) -> Iterator[float]:
        """A window onto taller content, moved by drag, wheel and keys. Yields the content's top."""
        reach = max(content_height - rect.height, 0)
        offset = min(self.pointers.scrolled.get(key, 0) / self._zoom, reach)
        self._scroller = Scroller(key, rect, reach)
        self.control(Control(key, rect))
        with self.clipped(rect):
            yield rect.top - offset
        self._scroller = None
        if reach:
            share = rect.height / content_height
            corner = rect.right - SCROLL_BAR_INSET, rect.top + offset * share
            self.panel(FRect(corner, (SCROLL_BAR_WIDTH, rect.height * share)), SCROLL_BAR)

    @contextmanager
    def zoomed(self, factor: float) -> Iterator[None]:
        """Enlarge what is inside the `with` block, which sees a `view` that much smaller."""
        if factor == 1:
            yield
            return
        outer = self.view, self._zoom, self._clip, self.notice_centre
        collected = self.drawings, self.all_controls, self._labels, self._covers
        self.view, self._zoom = self.view.shrunk(factor), self._zoom * factor
        self._clip = self._clip and zoomed_rect(self._clip, 1 / factor)
        self.drawings, self.all_controls, self._labels, self._covers = [], [], [], []
        self.notice_centre = None
        yield
        part, centre = self._enlarged(factor), self.notice_centre
        self.view, self._zoom, self._clip, self.notice_centre = outer
        self.drawings, self.all_controls, self._labels, self._covers = collected
        self.include(part)
        if centre:
            self.notice_centre = centre[0] * factor, centre[1] * factor

    def readable_labels(self) -> list[Label]:
        """For the engine: the labels that are not mostly hidden by a later panel."""

        def is_hidden(index: int, label: FRect) -> bool:
            overlaps = (c.rect.clip(label) for c in self._covers if c.labels_beneath > index)
            half = label.width * label.height / 2
            return any(overlap.width * overlap.height > half for overlap in overlaps)

        return [each for index, each in enumerate(self._labels) if not is_hidden(index, each.rect)]

    # What follows is for `steady`, which lays a part out once and then repeats it.

    @property
    def circumstances(self) -> object:
        """For the engine: all but the time that can change what the same calls would lay out."""
        return self._surroundings, self.view, self._zoom, self._opacity, self._clip, self._scroller

    @cached_property
    def _surroundings(self) -> object:
        return self.system, self.pointers.state

    def blank(self) -> Ui:
        """For the engine: an empty one in the same circumstances."""
        ui = Ui(self.view, self.time, self.pointers, self.system, self.remembered)
        ui._opacity, ui._clip, ui._scroller = self._opacity, self._clip, self._scroller
        ui._zoom = self._zoom
        return ui

    def include(self, part: Ui) -> None:
        """For the engine: add all that another has collected, in front of what is here."""
        if part._covers:
            earlier = len(self._labels)
            self._covers += [Cover(earlier + beneath, rect) for beneath, rect in part._covers]
        self._labels += part._labels
        self.drawings += part.drawings
        self.all_controls += part.all_controls

    def _enlarged(self, factor: float) -> Ui:
        part = self.blank()
        for art, x, y, align, alpha, clip in self.drawings:
            clip = clip and tuple(number * factor for number in clip)
            art = ZoomedArt(art, factor)
            part.drawings.append(Drawing(art, x * factor, y * factor, align, alpha, clip))
        part.all_controls = [zoomed_control(control, factor) for control in self.all_controls]
        part._labels = [Label(text, zoomed_rect(rect, factor)) for text, rect in self._labels]
        part._covers = [Cover(count, zoomed_rect(rect, factor)) for count, rect in self._covers]
        return part

    def _clipped(self, rect: FRect) -> FRect:
        return rect if self._clip is None else rect.clip(self._clip)
