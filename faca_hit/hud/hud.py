"""The whole HUD: it follows the rules' events, and draws its parts from back to front."""

import math

from engine import Context, Control, Point, Ui, ease_out, lerp
from faca_hit.hud import hints, reveal, round_panels, style, top_bar
from faca_hit.hud.actions import Actions, Sheet
from faca_hit.hud.celebration import Celebration
from faca_hit.hud.layout import Layout, Spot, layout_for
from faca_hit.hud.popups import NOTICE_RISE, Popups
from faca_hit.hud.sheets import betting, fairness, frame, keypad, shop
from faca_hit.hud.sheets.history import History
from faca_hit.rules import events
from faca_hit.rules.gameplay import Gameplay
from faca_hit.rules.wallet import Round

EASE_SECONDS = 0.24  # for a sheet to come or go
GONE_AT = 0.9  # the share of that ease by which a sheet has slid off the screen
ARRIVAL_RISE = 28  # pixels
FIRST_OPACITY = 0.3  # of what fades in, so that it can be read from its first frame
VEIL_OPACITY = 0.55
LIT_SECONDS = 0.25  # for which the multiplier lights up as it rises
NOTICE_HEIGHT = 56  # pixels, for two lines


class Hud:
    """`sheet` is the one that lies over the scene, if any does."""

    def __init__(self, context: Context, rules: Gameplay, actions: Actions) -> None:
        self.sheet: Sheet | None = Sheet.BETTING
        self.popups = Popups(context)
        self._context = context
        self._rules = rules
        self._actions = actions
        self._celebration = Celebration()
        self._history = History(context.local_time)
        self._last_sheet: Sheet | None = None
        self._sheet_since = -math.inf
        self._stuck_at = -math.inf
        self._ended_at = -math.inf
        self._log_is_full = False
        self._lost_low = False  # the round was lost to a knife in the log's lower half

    @property
    def is_at_rest(self) -> bool:
        """Whether the betting panel has arrived, and so frames have time to spare."""
        return self.sheet is Sheet.BETTING and self._arrival() == 1

    def show(self, event: events.Event) -> None:
        """Begin an event's popups and effects."""
        time, view = self._context.time, self._context.view
        self.popups.show(event)
        self._log_is_full = bool(self._rules.log.knives) and self._rules.log.is_full()
        if isinstance(event, events.Ending):
            self._ended_at = time
        match event:
            case events.Stuck(milestone=milestone):
                self._stuck_at = time
                if milestone:
                    self._celebration.passed(milestone, time)
            case events.Won():
                self._celebration.won(event, layout_for(view).log.center, time, calm=view.calm)
            case events.Collided(hit=hit) | events.Busted(hit=hit):
                self._lost_low = hit.knife.height < 0
                self._celebration.clear()
            case events.Cleared():
                self._lost_low = False
                self._celebration.clear()

    def show_sheet(self, sheet: Sheet | None) -> None:
        """Ease this sheet in, in place of the one on show."""
        self._last_sheet, self.sheet = self.sheet, sheet
        self._sheet_since = self._context.time
        self._history.reset()

    def framing(self) -> tuple[float, Point]:
        """Return the camera's focal length, and where the log's middle is to appear.

        Between rounds the log moves to show above or beside the sheets. A modal in a round does not
        move it.
        """
        layout = layout_for(self._context.view)
        x, y = layout.camera_centre
        in_round = self._rules.round and (self.sheet or self._last_sheet) is not Sheet.BETTING
        if not in_round:
            moved = bool(self.sheet) if self._context.view.calm else self._veiled()
            x, y = x - layout.aside * moved, y - layout.lift * moved
        return layout.focal_length * layout.zoom, (x * layout.zoom, y * layout.zoom)

    def draw(self, ui: Ui, aim_line: tuple[Point, Point]) -> None:
        """Draw everything. `aim_line` is the top and the bottom of the log's front."""
        if self._rules.open_round:
            (x, top), (_x, bottom) = aim_line
            hints.draw_aim_line(ui, x, top, bottom)
        layout = layout_for(ui.view)
        with ui.zoomed(layout.zoom):
            self._draw_parts(ui, layout)

    def _arrival(self) -> float:
        """How far the last change of sheet has got, from 0 to 1."""
        return ease_out((self._context.time - self._sheet_since) / EASE_SECONDS)

    def _veiled(self) -> float:
        """1 while a sheet is up and 0 while none is, easing between the two."""
        return lerp(self._last_sheet is not None, self.sheet is not None, self._arrival())

    def _draw_parts(self, ui: Ui, layout: Layout) -> None:
        rules, celebration = self._rules, self._celebration
        if rules.round:
            beginning = self._last_sheet is Sheet.BETTING and not self.sheet
            with ui.faded(lerp(FIRST_OPACITY, 1, self._arrival()) if beginning else 1):
                self._draw_round(ui, layout, rules.round)
        self._draw_sheets(ui, layout)
        balance = max(rules.wallet.balance - celebration.coins_in_flight(ui.time), 0)
        lit = celebration.coin_is_landing(ui.time)
        beckoning = not rules.form.affordable and not rules.round
        top_bar.draw(ui, layout, self._actions, balance, lit=lit, beckoning=beckoning)
        if rules.round and not rules.open_round:
            celebration.draw_coins(ui, top_bar.coin_position(ui, layout))
        if not self.sheet:
            celebration.draw(ui, layout)
        notice = _clear_of_sheet(ui, layout) if self.sheet else layout.notice
        self.popups.draw_notices(ui, notice)
        inviting = rules.open_round and not rules.open_round.stage  # in the verdict's place
        ui.notice_centre = (notice if self.sheet or inviting else layout.verdict()).centre

    def _draw_round(self, ui: Ui, layout: Layout, round_: Round) -> None:
        ui.control(Control("log", layout.play, on_press=self._actions.throw))
        lit = ui.time - self._stuck_at < LIT_SECONDS and not ui.view.calm
        round_panels.draw(ui, layout, self._actions, round_, lit)
        if self._rules.open_round:
            if not self.sheet:
                hints.draw(ui, layout, round_, log_is_full=self._log_is_full)
        else:
            reveal.draw(ui, layout.cash_out, round_, ui.time - self._ended_at)
        self.popups.draw_verdict(ui, layout.verdict(high=self._lost_low))

    def _draw_sheets(self, ui: Ui, layout: Layout) -> None:
        """A sheet rises a little as its content fades in, and slides away if no other follows."""
        arrival = self._arrival()
        if self.sheet:
            ui.veil(style.NIGHT, VEIL_OPACITY * self._veiled(), layout.play)
            sunk = 0 if ui.view.calm else ARRIVAL_RISE * (1 - arrival)
            place = frame.Frame(layout, self._actions, sunk, lerp(FIRST_OPACITY, 1, arrival))
            self._draw_sheet(ui, self.sheet, place)
        elif self._last_sheet and arrival < GONE_AT and not ui.view.calm:
            # The veil goes at once, since the log is already turning.
            sunk = layout.play.height * arrival / GONE_AT
            with ui.departing():
                place = frame.Frame(layout, self._actions, sunk, opacity=1)
                self._draw_sheet(ui, self._last_sheet, place)

    def _draw_sheet(self, ui: Ui, sheet: Sheet, place: frame.Frame) -> None:
        rules, wallet = self._rules, self._rules.wallet
        match sheet:
            case Sheet.BETTING:
                betting.draw(ui, place, rules.form, wallet.balance, rules.next_commit)
            case Sheet.KEYPAD:
                keypad.draw(ui, place, rules.form)
            case Sheet.SHOP:
                shop.draw(ui, place, wallet.balance, wallet.skins, wallet.skin)
            case Sheet.HISTORY:
                self._history.draw(ui, place, wallet.history)
            case Sheet.FAIRNESS:
                fairness.draw(ui, place, rules.next_commit)


def _clear_of_sheet(ui: Ui, layout: Layout) -> Spot:
    """Return a place for notices above the sheet or else at its foot, but never on its heading."""
    room = layout.room
    top = next((each.rect.top for each in ui.controls if each.key == frame.KEY), room.top)
    fits_above = top - room.top >= NOTICE_HEIGHT + NOTICE_RISE
    bottom = top - 4 if fits_above else room.bottom
    y = bottom - NOTICE_HEIGHT / 2
    if layout.wide and layout.short:  # the left half, which has no button at its foot
        return Spot((room.left + room.width / 4, y), room.width / 2)
    return Spot((room.centerx + layout.aside, y), room.width - 2 * layout.aside)
