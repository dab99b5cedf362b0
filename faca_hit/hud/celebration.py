"""Good news made large: passing 2×, 5× or 10×, and a win counted up and flown to the balance."""

import math
from dataclasses import replace

from pygame import FRect

from engine import N_, CountUp, FlyingIcons, PanelStyle, Point, Ui, _, ease_out, steady
from faca_hit.hud import style, wording
from faca_hit.hud.layout import Layout
from faca_hit.rules import events, odds

# These have an entry for a win under 2×, and then for 2×, 5× and 10×.
HEADLINES = (None, N_("NICE ONE!"), N_("BIG WIN!"), N_("MEGA WIN!"))
COINS = (5, 9, 15, 22)
COUNT_SECONDS = (0.4, 0.6, 0.9, 1.2)
FIGURE_SIZES = (36, 42, 48, 54)  # pixels

COINS_DELAY = 0.15  # seconds
ENTRY_SECONDS = 0.3
ENTRY_RISE = 36  # pixels
PADDING = 10  # pixels above and below the card's text
CARD_WIDTH = 250  # pixels, at most
MILESTONE_SECONDS = 0.9
MILESTONE_RISE = 50  # pixels
MEDAL_STAR = 18  # pixels

COIN = style.icon("coin", 28)
CARD = PanelStyle("#0f6b3c", 22, ("#0a4527",), border=style.GOLD, border_width=2)
GRAND_CARD = replace(CARD, border_width=3, shadow="#ffc400a0", blur=12, drop=0)
MEDAL = replace(style.GOLDEN.panel, radius=99, border_width=2, shadow="#00000080", blur=5)
SENTENCE = style.HEAVY.but(size=17, colour="#ffe866")
HEADLINE = style.HEAVY.but(size=18)
FIGURE = style.HEAVY.but(colour=style.GOLD)


class Celebration:
    """Follows one round at a time."""

    def __init__(self) -> None:
        self._win: events.Won | None = None
        self._milestone = 0
        self._since = -math.inf
        self._counted = CountUp()  # the win on the card
        self._in_flight = CountUp()  # the part of it that has not reached the balance
        self._coins = FlyingIcons()

    def passed(self, milestone: int, time: float) -> None:
        """Show that a throw has passed the first, second or third of `odds.MILESTONES`."""
        self._milestone, self._since = milestone, time

    def won(self, win: events.Won, start: Point, time: float, *, calm: bool) -> None:
        """Count a win up, and fly its coins from `start`. With less motion it is simply there."""
        self._win, self._milestone, self._since = win, 0, time
        payout = win.round.payout
        self._counted.jump_to(payout if calm else win.round.bet)
        if not calm:
            self._counted.count_to(payout, time, COUNT_SECONDS[win.milestone])
            launched = time + COINS_DELAY
            landing = self._coins.launch(COIN, COINS[win.milestone], start, launched)
            self._in_flight.jump_to(payout)
            self._in_flight.count_to(0, launched, *landing)

    def clear(self) -> None:
        """Take the card away."""
        self._win, self._milestone = None, 0

    def coins_in_flight(self, time: float) -> int:
        """Return how much of the balance is not yet to be shown."""
        return self._in_flight.at(time)

    def coin_is_landing(self, time: float) -> bool:
        """Whether a coin has just reached the balance."""
        return self._coins.pulse(time) > 0

    def draw(self, ui: Ui, layout: Layout) -> None:
        """Draw the win's card or the milestone, over the log."""
        age = ui.time - self._since
        x, y = layout.log.center
        if self._win:
            arrival = 1 if ui.view.calm else ease_out(age / ENTRY_SECONDS)
            centre = x, y + round(ENTRY_RISE * (1 - arrival))
            width = min(CARD_WIDTH, layout.cash_out.width + 40, max(layout.log.width, 190))
            with ui.faded(0.4 + 0.6 * arrival):
                _draw_card(ui, centre, round(width), self._win, self._counted.at(ui.time))
        elif self._milestone and (progress := age / MILESTONE_SECONDS) < 1:
            rise = 0 if ui.view.calm else MILESTONE_RISE * ease_out(progress)
            centre = x, round(y - min(rise, layout.log.height * 0.2))
            with ui.faded(4 * (1 - progress)):
                _draw_medal(ui, centre, self._milestone)

    def draw_coins(self, ui: Ui, balance: Point) -> None:
        """Draw the coins on their way to the balance."""
        self._coins.draw(ui, balance)


def _draw_medal(ui: Ui, centre: Point, milestone: int) -> None:
    """A milestone's figure between stars, of which a higher one has more."""
    figure = FIGURE.but(size=FIGURE_SIZES[0], colour=style.INK)
    text = f"{odds.MILESTONES[milestone - 1] // 100}×!"
    half = figure.width(text) / 2 + 2
    size = round(2 * (half + milestone * MEDAL_STAR)) + 24, round(figure.line_height) + 4
    ui.panel(FRect((0, 0), size).move_to(center=centre), MEDAL)
    ui.text(text, figure, center=centre)
    star = style.icon("star", MEDAL_STAR, "#8a4b00")
    for index in range(milestone):
        aside = half + (index + 0.5) * MEDAL_STAR
        ui.draw(star, (centre[0] - aside, centre[1]))
        ui.draw(star, (centre[0] + aside, centre[1]))


@steady
def _draw_card(ui: Ui, centre: Point, width: float, win: events.Won, counted: int) -> None:
    headline = HEADLINES[win.milestone]
    figure = FIGURE.but(size=FIGURE_SIZES[win.milestone])
    height = figure.line_height + SENTENCE.line_height + (HEADLINE.line_height if headline else 0)
    card = FRect(0, 0, width, round(height) + 2 * PADDING).move_to(center=centre)
    ui.panel(card, GRAND_CARD if win.milestone > 1 else CARD)
    x, top, room = card.centerx, card.top + PADDING, width - 24
    if headline:
        written = ui.text(_(headline), HEADLINE, fit=room - 40, midtop=(x, top))
        for star_x in written.left - 14, written.right + 14:
            ui.draw(style.icon("star", 18, style.GOLD), (star_x, written.centery))
        top = written.bottom
    # It is fitted to the final figure, so that it keeps its size as it counts.
    ui.text(f"+{counted}", figure.fitted(f"+{win.round.payout}", room), midtop=(x, top))
    ui.text(wording.message(win) or "", SENTENCE, fit=room, midbottom=(x, card.bottom - PADDING))
