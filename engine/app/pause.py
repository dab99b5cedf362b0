"""Pausing a game in which timing matters, and counting down to its return."""

import math
from collections.abc import Callable

from pygame import FRect

from ..base.clock import SECOND
from ..base.colour import faded
from ..base.language import _
from ..game import GameInfo
from ..ui import (
    INTER_BOLD,
    TOUCH_TARGET,
    ButtonStyle,
    Control,
    PanelStyle,
    TextStyle,
    Ui,
    button,
    system_buttons,
)

COUNTDOWN = 2 * SECOND
SYSTEM_KEYS = ("mute", "back", "pause", "fullscreen")

VEIL_OPACITY = 0.6
CARD_SIZE = (260, 184)  # pixels
CARD_RADIUS = 26  # pixels
TITLE_DROP = 40  # pixels from the card's top to the middle of its title
RESUME_DROP = 94  # the same for its button
SYSTEM_DROP = 150  # the same for its row of small buttons
RESUME_SIZE = (212, 50)  # pixels
COUNTDOWN_SIZE = (184, 60)  # pixels
COUNTDOWN_PADDING = 22  # pixels
DIGIT_GAP = 14  # pixels between the countdown's words and its number
BAR_HEIGHT = 4  # pixels


class Pause:
    """The game is running, or stopped, or counting down."""

    def __init__(self) -> None:
        self.by_player = False
        self.by_absence = False
        self.countdown = 0  # microseconds left

    @property
    def stopped(self) -> bool:
        return self.by_player or self.by_absence

    @property
    def running(self) -> bool:
        return not self.stopped and not self.countdown

    def toggle(self) -> None:
        self.by_player = not self.by_player
        self.countdown = COUNTDOWN

    def count_down(self) -> None:
        """Start the countdown again. It runs once the game is no longer stopped."""
        self.countdown = COUNTDOWN

    def draw(self, ui: Ui, info: GameInfo, resume: Callable[[], None]) -> None:
        """Lay the pause over a game's HUD, in the game's colours."""
        if self.stopped:
            _draw_card(ui, info, resume)
        elif self.countdown:
            # The player may take up the steering, but nothing is thrown or dropped yet.
            ui.all_controls = [
                control if control.key in SYSTEM_KEYS else control.drag_only()
                for control in ui.all_controls
            ]
            _draw_countdown(ui, info, self.countdown)


def _draw_card(ui: Ui, info: GameInfo, resume: Callable[[], None]) -> None:
    ui.veil(info.background, VEIL_OPACITY)
    ui.control(Control("anywhere", ui.view.area, on_tap=resume, focusable=False))
    card = FRect((0, 0), CARD_SIZE).move_to(center=ui.view.safe.center)
    ui.panel(card, _plate(info))
    title = TextStyle(INTER_BOLD, 28, info.ink)
    ui.text(_("Paused"), title, fit=RESUME_SIZE[0], center=(card.centerx, card.top + TITLE_DROP))

    face = ButtonStyle(
        PanelStyle(info.ink, CARD_RADIUS), TextStyle(INTER_BOLD, 18, info.background)
    )
    rect = FRect((0, 0), RESUME_SIZE).move_to(center=(card.centerx, card.top + RESUME_DROP))
    button(ui, rect, face, resume, _("Resume"), key="resume")

    small = ButtonStyle(PanelStyle(faded(info.ink, 0.14), CARD_RADIUS), title)
    others = sum(map(bool, (ui.system.go_back, ui.system.toggle_fullscreen)))
    first = card.centerx - others * TOUCH_TARGET / 2, card.top + SYSTEM_DROP
    system_buttons(ui, small, first, (1, 0), fullscreen=True)


def _draw_countdown(ui: Ui, info: GameInfo, microseconds: int) -> None:
    plate = FRect((0, 0), COUNTDOWN_SIZE).move_to(center=ui.notice_centre or ui.view.safe.center)
    inside = plate.inflate(-2 * COUNTDOWN_PADDING, 0).move(0, -BAR_HEIGHT)
    ui.panel(plate, _plate(info))
    seconds = str(math.ceil(microseconds / SECOND))
    digit = ui.text(seconds, TextStyle(INTER_BOLD, 32, info.ink), midright=inside.midright)
    words = TextStyle(INTER_BOLD, 17, info.ink)
    ui.text(_("Get ready"), words, fit=digit.left - inside.left - DIGIT_GAP, midleft=inside.midleft)

    bar = FRect(inside.left, plate.bottom - 3 * BAR_HEIGHT, inside.width, BAR_HEIGHT)
    with ui.clipped(FRect(bar.topleft, (bar.width * microseconds / COUNTDOWN, bar.height))):
        ui.panel(bar, PanelStyle(info.accent, BAR_HEIGHT / 2))


def _plate(info: GameInfo) -> PanelStyle:
    return PanelStyle(
        info.background, CARD_RADIUS, border=info.accent, border_width=2, shadow="#00000059"
    )
