"""Joins the table to the player's hands, and decides which sheet lies over it."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.base.motion import ease_out, lerp
from engine.game import Context, Game, GameInfo
from engine.render import Scene
from engine.ui import Control, Ui
from faca_hit.hud import betting, fairness, keypad, playing, shop, top_bar
from faca_hit.hud.history import History
from faca_hit.hud.places import places_in
from faca_hit.hud.sheet import Desk, Sheet
from faca_hit.hud.style import NIGHT
from faca_hit.table import Table

EASE_SECONDS, ARRIVAL_RISE, VEIL_OPACITY = 0.24, 18, 0.55
# The second half of a double tap must not press whatever has just come under the finger.
DOUBLE_TAP_SECONDS, FINGERTIP = 0.35, 56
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
            self._open(None)
            return True
        if name == "backspace":
            slip.erase()
        elif name in ENTER and slip.draft is not None:
            slip.accept_draft()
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
        return self.table.stage.scene(self._log_frame())

    def hud(self, ui: Ui) -> None:
        table, places, age = self.table, places_in(ui.view), ui.time - self._sheet_since
        arrival = self._arrival()
        if table.round:
            ui.control(Control("log", places.play, on_press=table.throw))
            aim_line = table.stage.aim_line(self._log_frame())
            with ui.faded(_entering(arrival) if self._sheet_before is Sheet.BETTING else 1):
                ui.panel(aim_line, playing.AIM_LINE)
                playing.draw(ui, places, table, table.round)
            table.popups.draw_verdict(ui, places, aim_line.bottom)
        if self._sheet:
            ui.veil(NIGHT, VEIL_OPACITY * self._veiled(), places.play)
            with ui.faded(_entering(arrival)):
                self._draw_sheet(ui, self._sheet, sunk=ARRIVAL_RISE * (1 - arrival))
        elif arrival < 1 and self._sheet_before:
            with ui.departing():
                ui.veil(NIGHT, VEIL_OPACITY * self._veiled(), places.play)
                self._draw_sheet(ui, self._sheet_before, sunk=places.play.height * arrival)
        if age < DOUBLE_TAP_SECONDS and ui.pointers.last_tap:
            spot = FRect(0, 0, FINGERTIP, FINGERTIP).move_to(center=ui.pointers.last_tap)
            ui.control(Control("second tap", spot))
        top_bar.draw(ui, places, table, self._open)
        table.popups.draw_notices(ui, places, over_sheet=self._sheet is not None)

    def _log_frame(self) -> FRect:
        """Between rounds the log rises to show above the sheets. A pause leaves it where it is."""
        places = places_in(self._context.view)
        if self.table.round and (self._sheet or self._sheet_before) is not Sheet.BETTING:
            return places.log
        return places.log.move(0, -places.log_lift * self._veiled())

    def _arrival(self) -> float:
        return ease_out((self._context.time - self._sheet_since) / EASE_SECONDS)

    def _veiled(self) -> float:
        """1 while a sheet is up and 0 while none is, easing between the two."""
        return lerp(self._sheet_before is not None, self._sheet is not None, self._arrival())

    def _draw_sheet(self, ui: Ui, sheet: Sheet, sunk: float) -> None:
        desk = Desk(ui, places_in(ui.view), sunk, self.table, self._open, self._tick)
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
        self.table.slip.draft = "" if modal is Sheet.KEYPAD else None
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


def _entering(arrival: float) -> float:
    """The opacity of what is easing in, which can be read from its first frame."""
    return lerp(0.3, 1, arrival)


INFO = GameInfo(
    name="faca_hit",
    title="Faca Hit",
    create=FacaHit,
    language="pt-BR",
    tagline="Throw knives at a turning log, and cash out in time.",
    controls="Tap or Space throws. SACAR or S cashes out. The coins are fictional.",
    description="Arrisque. Multiplique. Saque. Um jogo de facas com coins fictícias.",
    background="#0a1410",
    ink="#ffffff",
    accent="#ffd700",
)
