"""Joins the table to the player's hands, and decides which sheet lies over it."""

import math
from collections.abc import Callable
from functools import partial

from engine.game import Context, Game
from engine.motion import ease_out
from engine.render import Scene
from engine.ui import Control, Ui
from faca_hit.hud import betting, fairness, keypad, playing, shop, top_bar
from faca_hit.hud.history import History
from faca_hit.hud.places import places_in
from faca_hit.hud.sheet import Desk, Sheet
from faca_hit.hud.style import NIGHT
from faca_hit.table import Table

EASE_SECONDS, VEIL_OPACITY = 0.22, 0.72
# The second half of a double tap must not press whatever has just come under the finger.
DOUBLE_TAP_SECONDS = 0.3
ENTER = ("return", "enter")


class FacaHit(Game):
    def __init__(self, context: Context) -> None:
        self._context = context
        self.table = Table(context)
        self._history = History()
        self._modal: Sheet | None = None
        self._sheet: Sheet | None = Sheet.BETTING
        self._sheet_before: Sheet | None = None
        self._sheet_since = -math.inf

    def step(self) -> None:
        self.table.step()
        self._follow_table()

    def key_pressed(self, name: str) -> bool:
        slip = self.table.slip
        if name == "escape" and (self._modal or slip.draft is not None):
            slip.draft = None
            self._open(None)
            return True
        if name == "backspace":
            slip.erase()
        elif name in ENTER and slip.draft is not None:
            self._open(None)
        elif name in ENTER and self._sheet is Sheet.BETTING:
            self._place_bet()
        elif name == "space" and not self._sheet:
            self.table.throw()
        elif name == "s" and not self._sheet:
            self.table.cash_out()
        return False

    def typed(self, text: str) -> None:
        if self._sheet in (Sheet.BETTING, Sheet.KEYPAD):
            self.table.slip.type(text)

    def scene(self) -> Scene:
        return self.table.stage.scene(places_in(self._context.view).log)

    def hud(self, ui: Ui) -> None:
        table, places, age = self.table, places_in(ui.view), ui.time - self._sheet_since
        if table.round:
            ui.control(Control("log", places.play, on_press=table.throw))
            playing.draw(ui, places, table)
            table.popups.draw_verdict(ui, places)
        arrival = ease_out(age / EASE_SECONDS)
        if self._sheet:
            ui.veil(NIGHT, VEIL_OPACITY * (1 if self._sheet_before else arrival), places.play)
            with ui.faded(0.3 + 0.7 * arrival):
                self._draw_sheet(ui, self._sheet, sunk=1 - arrival)
        elif age < DOUBLE_TAP_SECONDS and self._sheet_before:
            ui.control(Control("settling", places.play))
            with ui.departing(1 - arrival):
                ui.veil(NIGHT, VEIL_OPACITY, places.play)
                self._draw_sheet(ui, self._sheet_before, sunk=arrival)
        top_bar.draw(ui, places, table, self._open)
        table.popups.draw_notices(ui, places)

    def _draw_sheet(self, ui: Ui, sheet: Sheet, sunk: float) -> None:
        desk = Desk(ui, places_in(ui.view).play, sunk, self.table, self._open, self._tick)
        sheets: dict[Sheet, Callable[[Desk], None]] = {
            Sheet.BETTING: partial(betting.draw, confirm=self._place_bet),
            Sheet.KEYPAD: keypad.draw,
            Sheet.SHOP: shop.draw,
            Sheet.HISTORY: self._history.draw,
            Sheet.FAIRNESS: fairness.draw,
        }
        sheets[sheet](desk)

    def _place_bet(self) -> None:
        self.table.place_bet()
        self._follow_table()

    def _open(self, modal: Sheet | None) -> None:
        self._modal = modal
        self.table.slip.accept_draft()
        if modal is Sheet.KEYPAD:
            self.table.slip.edit()
        self.table.keep_pace(paused=modal is not None)
        self._follow_table()
        self._tick()

    def _follow_table(self) -> None:
        sheet = self._modal or (None if self.table.round else Sheet.BETTING)
        if sheet is not self._sheet:
            self._sheet_before, self._sheet = self._sheet, sheet
            self._sheet_since = self._context.time

    def _tick(self) -> None:
        self._context.speaker.play("tick")
