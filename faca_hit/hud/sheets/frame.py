"""The panel that every sheet is drawn in."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine import Control, PanelStyle, Ui, button
from faca_hit.hud import style
from faca_hit.hud.actions import Actions, Sheet
from faca_hit.hud.layout import Layout

KEY = "sheet"  # of the control that covers the panel
BORDER = 2  # pixels, inside which content scrolls
CROSS = 34  # pixels

PANEL = PanelStyle(style.DEEP, 22, border=style.CYAN_EDGE, border_width=1.5)
TITLE = style.HEAVY.but(size=21, colour=style.GOLD)


class Frame(NamedTuple):
    """Where a sheet may go, and what its controls can do."""

    layout: Layout
    actions: Actions
    sunk: float  # pixels below its place that the sheet is, as it comes or goes
    opacity: float  # of its content; fading the whole panel would cost six times as much

    @property
    def room(self) -> FRect:
        """The largest that a panel may be."""
        return self.layout.room.inflate(6, 8)

    @property
    def padding(self) -> float:
        """Pixels between a panel's edge and its content."""
        return 10 if self.layout.short else 14

    @property
    def header(self) -> float:
        """Pixels above a modal's content, for its title."""
        return 44 if self.layout.short else 52

    def inner_width(self, widest: float) -> float:
        """Return the width that content can have, up to `widest`."""
        return min(self.room.width - 2 * self.padding, widest)

    @contextmanager
    def panel(
        self, ui: Ui, sheet: Sheet, width: float, height: float, title: str | None = None
    ) -> Iterator[FRect]:
        """Draw a panel for content of this size, scrolling if it must. Yields the content's rect.

        With a title it is a modal, which its cross or a tap outside closes.
        """
        room, padding = self.room, self.padding
        above = self.header if title else padding
        panel = FRect(0, 0, width + 2 * padding, min(above + height + padding, room.height))
        panel.center = room.center
        panel.right = min(panel.right + self.layout.aside, room.right)
        if not self.layout.wide:
            panel.bottom = room.bottom  # within a thumb's reach
        panel.top += self.sunk
        if title:
            close = partial(self.actions.open_modal, None)
            ui.control(Control("outside", self.layout.play, on_tap=close, focusable=False))
        ui.control(Control(KEY, panel))
        ui.panel(panel, PANEL)

        fixed = above if title else BORDER  # the part at the top that does not scroll
        window = FRect(panel.left, panel.top + fixed, panel.width, 0)
        window.height = max(panel.bottom - BORDER - window.top, 1)
        scrolled_height = above - fixed + height + padding - BORDER
        with ui.faded(self.opacity), ui.scrolling(sheet, window, scrolled_height) as top:
            yield FRect(panel.left + padding, top + above - fixed, width, height)
        if title:
            middle = panel.top + above / 2 + 1
            ui.text(
                title, TITLE, fit=width - CROSS - 10, midleft=(panel.left + padding + 2, middle)
            )
            cross = FRect(0, 0, CROSS, CROSS).move_to(midright=(panel.right - padding + 2, middle))
            picture = style.icon("close", 16, style.SAGE)
            button(ui, cross, style.ROUND, self.actions.cancel, icon=picture, key="close")
