"""The rest of the overlay: the buttons, the map, the hint, bounties and the closing banner."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.base.events import Point
from engine.base.motion import ease_out
from engine.ui import Control, PanelStyle, Ui, button, steady
from runehold import style
from runehold.layout import Layout
from runehold.rules import BOUNTY, BRAZIERS, DOWN, RIGHT, ROOM, RUNE, Place, Quest
from runehold.style import BODY, HEADING, SYMBOL

HINT = "WASD / joystick para mover • clique em MAGIA para atacar"
AFTERGLOW, BOUNTY_SECONDS, BOUNTY_RISE, ARRIVAL = 0.35, 1.1, 28, 0.4
HINT_PILL = PanelStyle("#0e0a08c8", 99)
FIRE_MARK = PanelStyle("#ff9a30", 99)
GUARDIAN_MARK = PanelStyle("#c8382e", 99, border="#ffb0a0")
RUNE_MARK = PanelStyle("#1c5cc8", 99, border="#8cdcff", shadow="#48a8ffa0", blur=3, drop=0)
WIZARD_MARK = PanelStyle("#ffffff", 99, border="#5753a0")


class Action(NamedTuple):
    key: str
    symbol: str
    caption: str
    colour: str
    perform: Callable[[], None]


def action_button(ui: Ui, rect: FRect, zoom: float, action: Action, since_used: float) -> None:
    """It lights up when used, whether by a finger or by its key."""
    _action_button(ui, rect, zoom, action, max(1 - since_used / AFTERGLOW, 0))


@steady
def _action_button(ui: Ui, rect: FRect, zoom: float, action: Action, lit: float) -> None:
    face = button(ui, rect, style.ACTION, action.perform, key=action.caption, instant=True)
    with ui.faded(lit):
        ui.panel(face, style.LIT_ACTION)
    symbol = SYMBOL.zoomed(rect.height / 31, action.colour)
    ui.text(action.symbol, symbol, center=(face.centerx, face.top + 0.37 * face.height))
    ui.text(action.caption, BODY.zoomed(zoom), center=(face.centerx, face.top + 0.78 * face.height))


@steady
def hint(ui: Ui, layout: Layout) -> None:
    if layout.hint:
        text = BODY.zoomed(layout.zoom, style.PARCHMENT)
        pill = FRect(0, 0, text.width(HINT) + 24, text.line_height + 4)
        pill.midbottom = layout.hint
        ui.panel(pill, HINT_PILL)
        ui.text(HINT, text, center=pill.center)


def plan(ui: Ui, rect: FRect, quest: Quest) -> None:
    """The room from straight above, turned as it is on the screen."""
    floor = style.Diamond(rect.width - 12)
    ui.panel(rect, style.PANEL)
    ui.draw(floor, rect.center)
    scale = floor.size / 2 / Vector2(ROOM, ROOM).length()

    def mark(place: Place | Vector2, size: float, look: PanelStyle) -> None:
        offset = Vector2(RIGHT.dot(place), DOWN.dot(place)) * scale
        ui.panel(FRect(0, 0, size * scale, size * scale).move_to(center=rect.center + offset), look)

    for brazier in BRAZIERS:
        mark(brazier, 0.9, FIRE_MARK)
    mark(RUNE, 2, RUNE_MARK)
    for guardian in quest.living:
        mark(guardian.place, 1.4, GUARDIAN_MARK)
    mark(quest.position, 1.6, WIZARD_MARK)


def bounty(ui: Ui, layout: Layout, at: Point, age: float) -> None:
    """It rises from `at`, or from as near as keeps its whole way in the clearing."""
    text, rise = style.BOUNTY.zoomed(layout.zoom), BOUNTY_RISE * layout.zoom
    way = FRect(0, 0, 2 * text.size, text.line_height + rise).move_to(midbottom=at)
    x, y = way.clamp(layout.clearing).midbottom
    with ui.faded(3 * (1 - age / BOUNTY_SECONDS)):
        ui.text(f"+{BOUNTY}", text, midbottom=(x, y - rise * ease_out(age / BOUNTY_SECONDS)))


def banner(ui: Ui, layout: Layout, age: float, restart: Callable[[], None]) -> None:
    arrival, zoom = ease_out(age / ARRIVAL), layout.zoom
    rect = layout.banner.move(0, 10 * (1 - arrival))
    ui.control(Control("banner", rect))
    with ui.faded(arrival):
        ui.panel(rect, style.BANNER)
        title = HEADING.but(size=18).zoomed(zoom)
        middle = rect.centerx, rect.top + 19 * zoom
        ui.text("MISSÃO CONCLUÍDA", title, fit=rect.width - 20, center=middle)
        again = FRect(0, 0, rect.width - 40 * zoom, 38 * zoom)
        again.midbottom = rect.centerx, rect.bottom - 9 * zoom
        look = replace(style.AGAIN, text=style.AGAIN.text.zoomed(zoom))
        button(ui, again, look, restart, "Jogar de novo")
