"""What to do next in a round: the aim line, the invitation to throw, and when to cash out."""

import math

from pygame import FRect

from engine import PanelStyle, TextStyle, Ui, _, steady
from faca_hit.hud import style
from faca_hit.hud.layout import Layout, Spot
from faca_hit.rules import odds
from faca_hit.rules.wallet import Round

TAP_SECONDS = 1.1  # from one tap of the ghost finger to the next
FINGER = 46  # pixels
FINGER_TRAVEL = 10  # pixels
RIPPLES = range(20, 84, 8)  # pixels across; a few sizes, since each is a picture to draw
PADDING = (14, 7)  # pixels round a hint's text

AIM_LINE = PanelStyle("#00f0ffb0", 0, ("#00f0ff70", "#00f0ff70", "#00f0ffb0"))
AIM_WIDTH = 1.5  # pixels
RIPPLE = PanelStyle("#00f0ff24", 99, border=style.CYAN, border_width=2.5)
INVITATION = PanelStyle("#0b3436", 16, border=style.CYAN, border_width=2)
ADVICE = PanelStyle("#332900", 16, border=style.GOLD, border_width=2)


def draw_aim_line(ui: Ui, x: float, top: float, bottom: float) -> None:
    """Draw the line down the front of the log, on which a knife lands."""
    ui.panel(FRect(x - AIM_WIDTH / 2, top, AIM_WIDTH, round(bottom - top)), AIM_LINE)


def draw(ui: Ui, layout: Layout, round_: Round, *, log_is_full: bool) -> None:
    """Draw whichever hint an open round calls for."""
    if round_.stage == 0:
        _draw_ghost_finger(ui, layout)
        action = _("Tap to throw") if ui.view.touch else _("Click or press Space to throw")
        lines = (action, style.HEAVY.but(size=17)), (_("Avoid the red stripes"), _DETAIL)
        _draw_hint(ui, layout.verdict(), INVITATION, lines)
    elif round_.multiplier == odds.TOP_MULTIPLIER:
        _draw_hint(ui, layout.notice, ADVICE, ((_("Top prize: cash out now!"), _URGENT),))
    elif log_is_full:
        _draw_hint(ui, layout.notice, ADVICE, ((_("No room left: cash out now!"), _URGENT),))


_DETAIL = style.BODY.but(size=12, colour=style.CYAN)
_URGENT = style.HEAVY.but(size=15, colour=style.GOLD)


def _draw_ghost_finger(ui: Ui, layout: Layout) -> None:
    """A hand that taps the log. With less motion it only points."""
    x, y = layout.camera_centre
    phase = 0.2 if ui.view.calm else ui.time / TAP_SECONDS % 1
    if (spread := phase / 0.6) < 1:
        size = RIPPLES[int(spread * len(RIPPLES))]
        with ui.faded(1 - spread**2):
            ui.panel(FRect(0, 0, size, size).move_to(center=(x, y)), RIPPLE)
    lifted = FINGER_TRAVEL * math.sin(math.pi * phase) ** 2
    ui.draw(style.icon("finger", FINGER), (x + 3, y + FINGER / 2 - 2 + lifted))


@steady
def _draw_hint(
    ui: Ui, spot: Spot, panel: PanelStyle, lines: tuple[tuple[str, TextStyle], ...]
) -> None:
    wrap = spot.width - 2 * PADDING[0]
    width = max(ink.width(row) for text, ink in lines for row in ink.wrapped(text, wrap))
    height = sum(ink.height(text, wrap) for text, ink in lines)
    inside = FRect(0, 0, round(width), round(height)).move_to(center=spot.centre)
    ui.panel(inside.inflate(2 * PADDING[0], 2 * PADDING[1]), panel)
    top = inside.top
    for text, ink in lines:
        top = ui.text(text, ink, wrap=wrap, midtop=(inside.centerx, top)).bottom
