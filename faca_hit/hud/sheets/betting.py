"""The panel on which a bet is made: one column, or two where the screen is low and wide."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine import (
    N_,
    Control,
    PanelStyle,
    SliderStyle,
    Ui,
    _,
    button,
    clamp,
    columns,
    lerp,
    slider,
    steady,
)
from faca_hit.hud import style
from faca_hit.hud.actions import Actions, Sheet
from faca_hit.hud.sheets.frame import Frame
from faca_hit.hud.sheets.keypad import draw_amount_field
from faca_hit.hud.wording import percent, times
from faca_hit.rules import odds
from faca_hit.rules.bet_form import BetForm, Remark
from faca_hit.rules.wallet import Mode

SHORTCUTS = (10, 25, 50, 100, 250)  # coins
KNIVES = range(odds.MIN_KNIVES, odds.MAX_KNIVES + 1)
MODES = {Mode.DEMO: N_("DEMO (slow)"), Mode.NORMAL: N_("NORMAL (fast)")}
REMARKS = {
    Remark.UNDER_MINIMUM: N_("The minimum bet is {bet} coins."),
    Remark.OVER_MAXIMUM: N_("The maximum bet is {bet} coins."),
    Remark.OVER_BALANCE: N_("Your balance covers up to {bet} coins."),
    Remark.FRACTION: N_("Whole coins only: your bet is {bet}."),
    Remark.NOT_A_NUMBER: N_("Type numbers only."),
    Remark.DISCARDED: N_("Cancelled: your bet is still {bet} coins."),
}

GAP = 6  # pixels between buttons
COLUMN = 380  # pixels, at most
COLUMN_GAP = 20  # pixels
WIDEST_SPACING = 22  # pixels between sections
TIGHT_SPACING = 2  # pixels between sections
REMARK_HEIGHT = 17  # pixels

UNDERLINE = PanelStyle(style.CYAN, 2)
RISK = SliderStyle(
    track=PanelStyle("#24493a", 99),
    fill=PanelStyle(style.GREEN, 99, (style.GOLD, style.RED), sideways=True),
    knob=PanelStyle(
        style.WHITE, 99, border=style.CYAN, border_width=3, shadow="#00f0ff66", blur=6, drop=0
    ),
)


class Section(NamedTuple):
    """A part of the panel, and its height in pixels where space is tight and where it is not."""

    draw: Callable[[Ui, FRect], None]
    tight: float
    roomy: float


@steady
def draw(ui: Ui, frame: Frame, form: BetForm, balance: int, commit: str) -> None:
    """Draw the betting panel, with the `commit` of the round that it would start."""
    actions = frame.actions
    affordable = balance >= odds.MIN_BET
    heading = Section(_draw_heading, 37, 48)
    amount = Section(partial(_draw_amount, actions, form, affordable), 99, 114)
    knives = Section(partial(_draw_knives, actions, form), 70, 88)
    modes = Section(partial(_draw_modes, actions, form), 38, 44)
    confirm = Section(partial(_draw_confirm, actions.place_bet if affordable else None), 48, 58)
    note = Section(partial(_draw_note, actions, commit), 29, 32)

    stacks: list[Sequence[Section]] = [(heading, amount, knives, modes, confirm, note)]
    if frame.layout.wide and frame.layout.short:
        stacks = [(heading, amount, note), (knives, modes, confirm)]
    tight = sum(section.tight + TIGHT_SPACING for section in stacks[0]) - TIGHT_SPACING
    roomy = sum(section.roomy + WIDEST_SPACING for section in stacks[0]) - WIDEST_SPACING
    height = clamp(frame.room.height - 2 * frame.padding, tight, roomy)
    roominess = clamp(2 * (height - tight) / (roomy - tight))  # sections grow before their spacing

    with frame.panel(ui, Sheet.BETTING, frame.inner_width(COLUMN * len(stacks)), height) as content:
        sides = columns(content, [1] * len(stacks), COLUMN_GAP)
        for stack, column in zip(stacks, sides, strict=True):
            heights = [round(lerp(section.tight, section.roomy, roominess)) for section in stack]
            spacing = (height - sum(heights)) / (len(stack) - 1)
            top = column.top
            for section, section_height in zip(stack, heights, strict=True):
                section.draw(ui, FRect(column.left, top, column.width, section_height))
                top += section_height + spacing


def _draw_heading(ui: Ui, rect: FRect) -> None:
    title = style.HEAVY.but(size=round(rect.height * 0.52), colour=style.GOLD)
    ui.text(_("Place your bet"), title, midtop=(rect.centerx, rect.top - 2))
    subtitle = style.BODY.but(size=round(rect.height * 0.28) if rect.height > 42 else 11)
    ui.text(_("Risk it. Multiply it. Cash out."), subtitle, midbottom=rect.midbottom)


def _draw_choice(ui: Ui, rect: FRect, label: str, choose: Callable[[], None], chosen: bool) -> None:
    """One of a row of buttons. The chosen one is underlined, so colour is not the only sign."""
    face = button(ui, rect, style.CHOSEN if chosen else style.PLAIN, choose, label)
    if chosen:
        ui.panel(FRect(0, 0, 18, 3).move_to(midbottom=(face.centerx, face.bottom - 5)), UNDERLINE)


def _draw_amount(actions: Actions, form: BetForm, affordable: bool, ui: Ui, rect: FRect) -> None:
    row = FRect(rect.topleft, (rect.width, min((rect.height - REMARK_HEIGHT - GAP) // 2, 44)))
    for amount, cell in zip(SHORTCUTS, columns(row, [1] * len(SHORTCUTS), GAP), strict=True):
        _draw_choice(
            ui, cell, str(amount), actions.ticking(form.set_bet, amount), amount == form.bet
        )

    row.top += row.height + GAP
    field, ok, half, double, most = columns(row, (2, 1, 1, 1, 1.1), GAP)
    ui.control(Control("amount", field, on_tap=actions.edit_amount))
    draw_amount_field(ui, field, form)
    button(ui, ok, style.GOLDEN, actions.ticking(form.accept_draft), _("OK"))
    button(ui, half, style.PLAIN, actions.ticking(form.scale_bet, 0.5), "½")
    button(ui, double, style.PLAIN, actions.ticking(form.scale_bet, 2), "2x")
    button(ui, most, style.PLAIN, actions.ticking(form.set_bet, form.most), _("MAX"))

    ink = style.SMALL.but(size=12, colour=style.AMBER)
    if not affordable:
        line = _("Not enough coins: use + Deposit.")
    elif form.remark:
        line = _(REMARKS[form.remark]).format(bet=form.bet)
    else:
        line = _("{least} to {most} play coins, with no real value")
        line, ink = line.format(least=odds.MIN_BET, most=form.most), style.SMALL
    ui.text(line, ink, fit=rect.width, midbottom=rect.midbottom)


def _draw_knives(actions: Actions, form: BetForm, ui: Ui, rect: FRect) -> None:
    def choose(knives: int) -> None:
        if knives != form.knives:
            form.knives = knives
            actions.tick()

    y = rect.top + 9
    ui.text(_("STARTING KNIVES (MINES)"), style.CAPTION.but(size=12), midleft=(rect.left, y))
    count = style.HEAVY.but(size=18, colour=style.GOLD)
    ui.text(str(form.knives), count, midright=(rect.right, y))
    track = FRect(rect.left, rect.top + 16, rect.width, min(rect.height - 45, 34))
    # Thinner than its row, so that its focus ring clears the labels. A finger has a margin.
    slider(ui, track.inflate(0, -12), RISK, form.knives, KNIVES, choose, key="knives")
    ui.text(_("Low risk"), style.SMALL, topleft=track.bottomleft)
    ui.text(_("High risk + multiplier"), style.SMALL, topright=track.bottomright)
    chances = _("1st knife: pays {multiplier} • {chance} chance of a bust").format(
        multiplier=times(odds.multiplier(1, form.knives)),
        chance=percent(odds.bust_risk(form.bet, 0, form.knives)),
    )
    ui.text(chances, style.BODY.but(size=12), fit=rect.width, midbottom=rect.midbottom)


def _draw_modes(actions: Actions, form: BetForm, ui: Ui, rect: FRect) -> None:
    for (mode, label), cell in zip(MODES.items(), columns(rect, (1, 1), GAP), strict=True):
        _draw_choice(ui, cell, _(label), actions.ticking(form.set_mode, mode), mode is form.mode)


def _draw_confirm(action: Callable[[], None] | None, ui: Ui, rect: FRect) -> None:
    face = FRect(rect.left, rect.top + 4, rect.width, rect.height - 4)
    target = style.icon("target", 24)
    button(ui, face, style.GRAND, action, _("CONFIRM BET"), icon=target, key="confirm")


def _draw_note(actions: Actions, commit: str, ui: Ui, rect: FRect) -> None:
    ui.control(Control("note", rect, on_tap=partial(actions.open_modal, Sheet.FAIRNESS)))
    words = _("RTP 96-97% • Verified by server seed")
    note = ui.text(
        words, style.SMALL.but(colour=style.CYAN), midtop=(rect.centerx - 9, rect.top + 2)
    )
    ui.draw(style.icon("info", 14, style.CYAN), (note.right + 11, note.centery))
    ui.text(
        _("Commit: {digits}…").format(digits=commit[:20]), style.SMALL, midbottom=rect.midbottom
    )
