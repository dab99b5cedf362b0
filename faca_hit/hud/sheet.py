"""What the betting panel and the modals have in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import FRect

from engine.ui import ButtonStyle, Control, PanelStyle, Ui, button
from faca_hit.hud.places import Places
from faca_hit.hud.style import BODY, CYAN_EDGE, DEEP, GOLD, HEAVY, SAGE, icon
from faca_hit.table import Table

MARGIN, PADDING, HEADER = 6, 14, 52
PANEL = PanelStyle(DEEP, 22, border=CYAN_EDGE, border_width=1.5)
TITLE = HEAVY.but(size=21, colour=GOLD)
CLOSE = ButtonStyle(PanelStyle("#ffffff14", 99), BODY)


class Sheet(Enum):
    BETTING = auto()
    KEYPAD = auto()
    SHOP = auto()
    HISTORY = auto()
    FAIRNESS = auto()


@dataclass(frozen=True)
class Desk:
    """What a sheet is drawn on, and can reach."""

    ui: Ui
    places: Places
    sunk: float  # how far below its place a sheet is, as it comes or goes
    table: Table
    open: Callable[[Sheet | None], None]
    tick: Callable[[], None]

    @property
    def room(self) -> FRect:
        return self.places.play.clip(self.ui.view.safe).inflate(-2 * MARGIN, -2 * MARGIN)

    def inner_width(self, widest: float) -> float:
        return min(self.room.width - 2 * PADDING, widest)

    def ticking(self, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """The action, with the sound of a press."""

        def act() -> None:
            action(*arguments)
            self.tick()

        return act

    @contextmanager
    def sheet(
        self, key: Sheet, width: float, height: float, title: str | None = None
    ) -> Iterator[FRect]:
        """A panel for content of this size, which scrolls if it must. Yields the content's rect.

        With a title it is a modal, which its cross or a tap outside closes.
        """
        ui, room, above = self.ui, self.room, HEADER if title else PADDING
        panel = FRect(0, 0, width + 2 * PADDING, min(above + height + PADDING, room.height))
        panel.center = room.center
        if not self.places.wide:
            panel.bottom = room.bottom  # within a thumb's reach
        panel.top += self.sunk
        close = partial(self.open, None)
        if title:
            ui.control(Control("outside", self.places.play, on_tap=close))
        ui.control(Control("sheet", panel))
        ui.panel(panel, PANEL)
        header = HEADER if title else 2
        window = FRect(
            panel.left, panel.top + header, panel.width, max(panel.height - header - 2, 1)
        )
        with ui.scrolling(key, window, above + height + PADDING - header - 2) as top:
            yield FRect(panel.left + PADDING, top + above - header, width, height)
        if title:
            middle = panel.top + HEADER / 2 + 1
            ui.text(title, TITLE, fit=width - 44, midleft=(panel.left + PADDING + 2, middle))
            cross = FRect(0, 0, 34, 34).move_to(midright=(panel.right - PADDING + 2, middle))
            button(ui, cross, CLOSE, close, icon=icon("close", 16, SAGE), key="close")
