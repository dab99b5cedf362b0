"""The four counters in the corners, the title, the height, and the engine's own buttons."""

from pygame import FRect

from engine import PanelStyle, Picture, TextStyle, Ui, _, system_buttons
from tarnvugge.hud import style
from tarnvugge.hud.layout import box, layout_for
from tarnvugge.rules import MAX_MULTIPLIER, MAX_STRIKES

PADDING = 12  # pixels beside a counter's text
PIP_SIZE = 6  # pixels
PIP_STEP = 9  # pixels from one pip to the next
# Pixels from a counter's top to the middle of each row, without pips and with them.
ROWS = 14, 36
ROWS_OVER_PIPS = 11, 30
PIP_ROW = 45
HEIGHT_MILESTONE = 10  # blocks


def top_counters(ui: Ui, score: int, high_score: int, height: int) -> None:
    """Everything along the top that changes only when a block lands."""
    layout = layout_for(ui.view)
    ui.panel(layout.score, style.GLASS)
    _labels(ui, layout.score, _("SCORE"), str(score), style.FIGURE, "midleft", ROWS)
    ui.panel(layout.high, style.GOLD_GLASS)
    gold = style.FIGURE.but(colour=style.GOLD_INK)
    _labels(ui, layout.high, _("HIGH"), str(high_score), gold, "midright", ROWS)
    title = style.BOLD.but(size=22)
    place = (
        {"midright": layout.title.midright} if layout.sideways else {"center": layout.title.center}
    )
    ui.text("Tårnvugge", title, fit=layout.title.width, wrap=None, **place)

    pill = layout.height
    ui.panel(pill, style.PILL if height % HEIGHT_MILESTONE else style.GOLD_PILL)
    icon = Picture("tarnvugge/height.png", 15, 15, style.INK)
    ui.draw(icon, (pill.left + 15, pill.centery))
    figure = style.BOLD.but(size=15)
    ui.text(str(height), figure, fit=34, center=(pill.left + 39, pill.centery))


def small_buttons(ui: Ui) -> None:
    """Mute, back and pause, in a row on a screen that is on its side and a column otherwise."""
    layout = layout_for(ui.view)
    step = (-1, 0) if layout.sideways else (0, 1)
    system_buttons(ui, style.SMALL_BUTTON, layout.system.center, step, pause=True)


def bottom_counters(ui: Ui, combo: int, width_strikes: int, misses: int) -> None:
    """The combo over pips for its multiplier, and the strikes over pips for those that are left."""
    layout = layout_for(ui.view)
    figure = style.BOLD.but(size=19)

    ui.panel(layout.combo, style.GOLD_GLASS if combo >= MAX_MULTIPLIER else style.GLASS)
    _labels(ui, layout.combo, _("COMBO"), f"x{combo}", figure, "midleft", ROWS_OVER_PIPS)
    pips = [style.COMBO_PIP if pip < combo else style.EMPTY_PIP for pip in range(MAX_MULTIPLIER)]
    _pips(ui, pips, layout.combo.left + PADDING, layout.combo.top)

    ui.panel(layout.strikes, style.GLASS)
    on_last_strike = max(width_strikes, misses) >= MAX_STRIKES - 1
    figure = figure.but(colour=style.CORAL_INK if on_last_strike else style.INK)
    text = f"W{width_strikes} · M{misses}"
    label = _labels(ui, layout.strikes, _("STRIKES"), text, figure, "midright", ROWS_OVER_PIPS)
    row_width = (MAX_STRIKES - 1) * PIP_STEP + PIP_SIZE
    for strikes, left in (width_strikes, label.left + 2), (misses, label.right - row_width - 2):
        pips = [style.LIFE_PIP] * (MAX_STRIKES - strikes) + [style.LOST_PIP] * strikes
        _pips(ui, pips, left, layout.strikes.top)


def _labels(
    ui: Ui,
    counter: FRect,
    caption: str,
    figure: str,
    figure_style: TextStyle,
    anchor: str,
    rows: tuple[int, int],
) -> FRect:
    """A caption over a figure, against one side of a counter. Returns the figure's rect."""
    inside = counter.inflate(-2 * PADDING, 0)
    x = inside.left if anchor == "midleft" else inside.right

    def line(text: str, ink: TextStyle, row: int) -> FRect:
        place = {anchor: (x, counter.top + row)}
        return ui.text(text, ink, fit=inside.width, wrap=None, **place)

    line(caption, style.CAPTION, rows[0])
    return line(figure, figure_style, rows[1])


def _pips(ui: Ui, pips: list[PanelStyle], left: float, counter_top: float) -> None:
    first = box(PIP_SIZE, PIP_SIZE).move_to(midleft=(left, counter_top + PIP_ROW))
    for index, pip in enumerate(pips):
        ui.panel(first.move(index * PIP_STEP, 0), pip)
