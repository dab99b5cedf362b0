"""The picker: a card for each game, chosen by touch, mouse or keys."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from ..base.colour import faded, mix
from ..game import Context, Game, GameInfo
from ..render import Camera, Lighting, Scene
from ..ui import INTER, ButtonStyle, PanelStyle, Picture, TextStyle, Ui, button, system_buttons

TITLE = "Scanline Arcade"
SKY = ("#1b1f3a", "#10141c", "#0b0d14")
HEADING = TextStyle("common/inter-800.ttf", 26, "#ffffff")
SUBHEADING = TextStyle(INTER, 13, "#9aa5c4")
TAGLINE = TextStyle(INTER, 13, "#dde3f3")
CONTROLS = TextStyle(INTER, 11, "#93a0bf")
SYSTEM = ButtonStyle(PanelStyle("#ffffff1a", radius=18), TAGLINE)
CARD = "#1c2236"
MARGIN, GAP, FRAME, PADDING, LEADING, RADIUS = 16, 14, 6, 8, 3, 18
WIDEST_CARD, NARROWEST_CARD = 380, 160
SHORT_CARD = 190  # under this height, a wide card has its picture beside its words
PREVIOUS, NEXT = {"left", "up", "a", "w"}, {"right", "down", "d", "s", "tab"}


def launcher_for(games: Sequence[GameInfo], open_game: Callable[[GameInfo], None]) -> GameInfo:
    return GameInfo("launcher", TITLE, partial(Launcher, games, open_game))


class Launcher(Game):
    def __init__(
        self, games: Sequence[GameInfo], open_game: Callable[[GameInfo], None], context: Context
    ) -> None:
        self._games, self._open = games, open_game
        self._chosen = 0

    def key_pressed(self, name: str) -> bool:
        if name in PREVIOUS | NEXT:
            self._chosen = (self._chosen + (1 if name in NEXT else -1)) % len(self._games)
        elif name in ("return", "enter", "space"):
            self._open(self._games[self._chosen])
        return False

    def scene(self) -> Scene:
        return Scene(Camera((0, 0, 1), (0, 0, 0), 1, (0, 0)), Lighting(()), SKY, [])

    def hud(self, ui: Ui) -> None:
        room = ui.view.safe.inflate(-2 * MARGIN, -2 * MARGIN)
        count = len(self._games)
        in_a_row = room.width > max(room.height, count * NARROWEST_CARD)
        grand = room.width > 700 and room.height > 560
        heading = HEADING.but(size=44) if grand else HEADING
        header = heading.line_height + SUBHEADING.line_height + (28 if grand else GAP)
        if in_a_row:
            width = min((room.width - (count - 1) * GAP) / count, WIDEST_CARD)
            card = FRect(0, 0, width, min(room.height - header, width + 30))
            step = card.width + GAP, 0.0
        else:
            height = (room.height - header - (count - 1) * GAP) / count
            card = FRect(0, 0, min(room.width, 560), min(height, 300))
            step = 0.0, card.height + GAP
        block = card.inflate(step[0] * (count - 1), step[1] * (count - 1) + header)
        block.center = room.center

        title = ui.text(TITLE, heading, topleft=block.topleft)
        hint = (
            "Tap a game to play" if ui.view.touch else "Click a game, or use the arrows and Enter"
        )
        ui.text(hint, SUBHEADING, fit=block.width - 44, topleft=title.bottomleft)
        system_buttons(ui, SYSTEM, (block.right - 18, title.centery))
        card.topleft = block.left, block.top + header
        for index, game in enumerate(self._games):
            chosen = index == self._chosen and not ui.view.touch
            self._card(ui, game, card.move(step[0] * index, step[1] * index), chosen)

    def _card(self, ui: Ui, game: GameInfo, rect: FRect, chosen: bool) -> None:
        panel = PanelStyle(
            CARD,
            RADIUS,
            border=game.accent if chosen else "#ffffff1f",
            border_width=2 if chosen else 1,
            shadow=faded(game.accent, 0.35) if chosen else "#00000080",
            blur=12,
        )
        face = button(
            ui, rect, ButtonStyle(panel, TAGLINE), partial(self._open, game), key=game.name
        )
        face = face.inflate(-2 * FRAME, -2 * FRAME)
        cover, words = face.copy(), face.inflate(-2 * PADDING, 0)
        if face.height < SHORT_CARD < face.width / 1.4:
            cover.width = min(face.height * 1.3, face.width * 0.4)
            words.width, words.left = words.width - cover.width - FRAME, cover.right + 2 * FRAME
            top = face.centery - _height(game, words.width) / 2
        else:
            cover.height -= max(_height(each, words.width) for each in self._games) + 2 * FRAME
            top = cover.bottom + PADDING
        if min(cover.size) > RADIUS:
            picture = Picture(f"covers/{game.name}.png", *cover.size, radius=RADIUS - FRAME)
            ui.draw(picture, cover.center)
        for text, style in _paragraphs(game):
            top = ui.text(text, style, wrap=words.width, topleft=(words.left, top)).bottom + LEADING


def _paragraphs(game: GameInfo) -> list[tuple[str, TextStyle]]:
    name = HEADING.but(size=18, colour=mix(game.accent, "#ffffff", 0.25))
    return [(game.title, name), (game.tagline, TAGLINE), (game.controls, CONTROLS)]


def _height(game: GameInfo, width: float) -> float:
    return sum(style.height(text, width) + LEADING for text, style in _paragraphs(game))
