"""What progress looks like: a floating bounty, flying gems, and the goal's line lighting up."""

import math

from pygame import FRect

from engine import CountUp, FlyingIcons, Ui, ease_out
from runehold.hud import panels, style
from runehold.hud.layout import Layout, Point
from runehold.rules import BOUNTY, STARTING_COINS

GEMS = 5  # for each guardian
GEM_SIZE = 20  # pixels
BOUNTY_SECONDS = 1.0
BOUNTY_RISE = 28  # pixels
HIGHLIGHT_SECONDS = 0.9


class Rewards:
    """The coins on show catch up with the quest's as the gems land."""

    def __init__(self) -> None:
        self.coins = CountUp(STARTING_COINS)
        self._gems = FlyingIcons()
        self._bounties: list[tuple[Point, float]] = []  # with the time at which each was won
        self._progress_at = [-math.inf] * len(panels.GOALS)

    def pay_bounty(self, at: Point, time: float, *, calm: bool) -> float:
        """Show a guardian's bounty, won at this point. Return the seconds until it is counted."""
        self._bounties.append((at, time))
        self.mark_progress(panels.GUARDIANS_GOAL, time)
        total = self.coins.target + BOUNTY
        if calm:
            self.coins.jump_to(total)
            return 0
        gem = style.icon("gem", GEM_SIZE)
        seconds, delay = self._gems.launch(gem, GEMS, at, time)
        self.coins.count_to(total, time, seconds, delay)
        return delay

    def mark_progress(self, goal: int, time: float) -> None:
        """Light up a line of the checklist."""
        self._progress_at[goal] = time

    def draw(self, ui: Ui, layout: Layout) -> None:
        """Draw them over the panels."""
        for goal, time in enumerate(self._progress_at):
            if (age := ui.time - time) < HIGHLIGHT_SECONDS:
                with ui.faded(2 * (1 - age / HIGHLIGHT_SECONDS)):
                    ui.panel(panels.goal_rect(layout, goal), style.HIGHLIGHT)
        if pulse := self._gems.pulse(ui.time):
            with ui.faded(pulse):
                ui.panel(panels.purse_rect(layout), style.HIGHLIGHT)
        self._gems.draw(ui, panels.gem_centre(layout))
        for at, time in self._bounties:
            if (age := ui.time - time) < BOUNTY_SECONDS:
                _bounty(ui, layout, at, age / BOUNTY_SECONDS)


def _bounty(ui: Ui, layout: Layout, at: Point, progress: float) -> None:
    """It rises from `at`, or from as near as keeps its whole way clear of the panels and toast."""
    text = style.BOUNTY
    way = FRect(0, 0, 2 * text.size, text.line_height + BOUNTY_RISE).move_to(midbottom=at)
    way.clamp_ip(layout.clearing)
    way.top = max(way.top, layout.toast.bottom)
    with ui.faded(3 * (1 - progress)):
        foot = way.centerx, way.bottom - BOUNTY_RISE * ease_out(progress)
        ui.text(f"+{BOUNTY}", text, midbottom=foot)
