"""The figures round the log during a round, and the cash-out button."""

from dataclasses import replace

from pygame import FRect

from engine import (
    ButtonStyle,
    Colour,
    Control,
    PanelStyle,
    Picture,
    Ui,
    _,
    button,
    keycap,
    mix,
    steady,
)
from faca_hit.hud import style
from faca_hit.hud.actions import Actions
from faca_hit.hud.layout import NEXT_SIZE, Layout
from faca_hit.hud.style import icon
from faca_hit.hud.wording import percent, times
from faca_hit.rules import odds
from faca_hit.rules.wallet import Outcome, Round

AMBER_RISK = 0.2  # the chance of a bust that shows as amber, on the way from green to red
RED_RISK = 0.4  # and that which shows as red
RISK_SIZE = (76, 18)  # pixels
STAR = 12  # pixels
ROOM_FOR_KEYCAP = 330  # pixels of button

SCOREBOARD = replace(style.BADGE, radius=20, border="#00f0ff99", border_width=1.5)
LIT_SCOREBOARD = replace(SCOREBOARD, fill="#33370f", border=style.GOLD, border_width=2.5)
LOST_SCOREBOARD = replace(SCOREBOARD, border=style.RED)
STRIKE = PanelStyle(style.RED, 2)
PILL = replace(style.BADGE, radius=99)
RISING = style.HEAVY.but(size=12, colour=style.CYAN)
REPEATED = style.BODY.but(size=12, colour="#659a98")  # a next multiplier that adds nothing
# Until the first throw there is nothing to win, and the button leaves the attention to the log.
QUIET_CASH_OUT = ButtonStyle(PanelStyle("#b89a14", 18, border="#d9bb2e"), style.GRAND.text)


@steady
def draw(ui: Ui, layout: Layout, actions: Actions, round_: Round, lit: bool) -> None:
    """Draw a round's panels. The multiplier's is `lit` just after it has risen."""
    _draw_multiplier(ui, layout.multiplier, round_, lit)
    _plate(ui, layout.stage, style.BADGE)
    stage = _("STAGE {stage}").format(stage=round_.stage)
    ui.text(
        stage, style.HEAVY.but(size=14), fit=layout.stage.width - 12, center=layout.stage.center
    )
    _draw_upcoming(ui, layout.upcoming, round_)
    _plate(ui, layout.mode, PILL)
    ui.text(round_.mode, style.CAPTION, center=layout.mode.center)
    if round_.outcome is Outcome.OPEN:
        _draw_cash_out(ui, layout.cash_out, actions, round_)
    if ui.system.pause:
        picture = Picture("common/pause.png", 18, 18, style.SAGE)
        button(ui, layout.pause, style.ROUND, ui.system.pause, icon=picture, key="pause")


def risk_colour(risk: float) -> Colour:
    """Return green for no risk, turning to amber and then to red."""
    if risk < AMBER_RISK:
        return mix(style.GREEN, style.AMBER, risk / AMBER_RISK)
    return mix(style.AMBER, style.RED, (risk - AMBER_RISK) / (RED_RISK - AMBER_RISK))


def _plate(ui: Ui, rect: FRect, panel: PanelStyle) -> None:
    """A panel that a tap does not throw through."""
    ui.panel(rect, panel)
    ui.control(Control("plate", rect))


def _draw_multiplier(ui: Ui, rect: FRect, round_: Round, lit: bool) -> None:
    _plate(ui, rect, LOST_SCOREBOARD if round_.lost else LIT_SCOREBOARD if lit else SCOREBOARD)
    colour = style.SAGE if round_.lost else style.GOLD
    figure = style.HEAVY.but(size=round(rect.height * 0.55), colour=colour)
    middle = rect.centerx, rect.top + rect.height * 0.41
    written = ui.text(times(round_.multiplier), figure, fit=rect.width - 20, center=middle)
    if round_.lost:
        ui.panel(FRect(0, 0, round(written.width) + 8, 4).move_to(center=middle), STRIKE)
    caption = style.CAPTION.but(size=max(round(rect.height / 8), style.CAPTION.size))
    ui.text(_("MULTIPLIER"), caption, center=(rect.centerx, rect.top + rect.height * 0.82))

    # A star on the top edge for each of 2×, 5× and 10×.
    stars = 0 if round_.lost else odds.milestones_reached(round_.multiplier)
    for index in range(stars):
        x = rect.centerx + (index - (stars - 1) / 2) * (STAR + 8)
        ui.draw(icon("star", STAR + 8, style.DEEP), (x, rect.top + 1))
        ui.draw(icon("star", STAR + 2, style.GOLD), (x, rect.top + 1))


def _draw_upcoming(ui: Ui, rect: FRect, round_: Round) -> None:
    """The next three multipliers, in a row or else a column, and the next throw's risk."""
    _plate(ui, rect, style.BADGE)
    heading = style.CAPTION.but(colour=style.SAGE)
    chip = FRect((0, 0), RISK_SIZE)
    if rect.width >= NEXT_SIZE[0]:
        ui.text(_("NEXT"), heading, midleft=(rect.left + 12, rect.top + 15))
        chip.midright = rect.right - 8, rect.top + 15
        pitch = (rect.width - 8) / 3
        centres = [(rect.centerx + step * pitch, rect.top + 37) for step in (-1, 0, 1)]
        bullets = [(x + pitch / 2, y) for x, y in centres[:-1]]
    else:
        ui.text(_("NEXT"), heading, center=(rect.centerx, rect.top + 11))
        chip.midbottom = rect.centerx, rect.bottom - 4
        centres = [(rect.centerx + 4, rect.top + 25 + 14 * row) for row in range(3)]
        bullets = [(rect.left + 16, y) for _x, y in centres]
    for centre in bullets:
        ui.text("•", style.SMALL, center=centre)
    before = round_.multiplier
    for ahead, centre in enumerate(centres, start=1):
        value = odds.multiplier(round_.stage + ahead, round_.knives)
        ui.text(times(value), RISING if value > before else REPEATED, center=centre)
        before = value

    risk = odds.bust_risk(round_.bet, round_.stage, round_.knives)
    ui.panel(chip, PanelStyle(risk_colour(risk), 99))
    words = _("risk {chance}").format(chance=percent(risk))
    ui.text(words, style.CAPTION.but(colour=style.INK), center=chip.center)


def _draw_cash_out(ui: Ui, rect: FRect, actions: Actions, round_: Round) -> None:
    look = style.GRAND if round_.stage else QUIET_CASH_OUT
    label = _("CASH OUT {amount} coins").format(amount=round_.payout)
    bag = icon("money", 28 if rect.height > 50 else 22, "#c49a6c")
    face = button(ui, rect, look, actions.cash_out, label, icon=bag, key="cash out")
    if not ui.view.touch and rect.width >= ROOM_FOR_KEYCAP:
        keycap(ui, "S", (face.right - 22, face.centery), 20)
