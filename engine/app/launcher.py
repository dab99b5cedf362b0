"""The picker: a card for each game, chosen by touch, mouse, keys or a gamepad."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from ..base.colour import faded, mix
from ..base.language import ENGLISH, ORIGINAL, language_name
from ..base.project import current_project
from ..game import Context, Game, GameInfo
from ..render import Camera, Lighting, Scene
from ..ui import (
    INTER_BOLD,
    TOUCH_TARGET,
    ButtonStyle,
    PanelStyle,
    TextStyle,
    Ui,
    button,
    system_buttons,
)
from ..ui.buttons import SYSTEM_BUTTON
from ..ui.picture import round_corners
from .portraits import cover, cropped
from .settings import Preferences

# Sizes are in logical pixels.
GAP = 14  # between cards
FRAME = 6  # round a card's picture
PADDING = 8  # beside a card's words
LEADING = 3  # between its paragraphs
RADIUS = 18
WIDEST_CARD = 380  # in a row
NARROWEST_CARD = 160
LARGEST_STACKED_CARD = (560, 300)
SHORT_CARD = 190  # under this height, a wide card has its picture beside its words
ROOMY = (700, 560)  # from this size up, the heading is large
CRAMPED_AREA = 170_000  # square pixels, under which the cards leave out the controls
FULL_SIZE = (1280, 720)  # on a larger screen everything is enlarged
SWITCH_WIDTH = 92
TRACK = (26, 16)  # of the language switch

CARD_STEPS = {"left": -1, "up": -1, "a": -1, "w": -1, "right": 1, "down": 1, "d": 1, "s": 1}


class CoverArt(NamedTuple):
    game: GameInfo
    width: float
    height: float

    def render(self, density: float) -> pygame.Surface:
        size = round(self.width * density), round(self.height * density)
        return round_corners(cropped(cover(self.game), size), (RADIUS - FRAME) * density)


def launcher_for(
    games: Sequence[GameInfo], open_game: Callable[[GameInfo], None], preferences: Preferences
) -> GameInfo:
    """The launcher is run like any other game."""
    project = current_project()
    return GameInfo(
        "launcher",
        project.title,
        partial(Launcher, games, open_game, preferences),
        description=project.description,
        background=project.background,
        ink=project.ink,
        accent=project.accent,
    )


class Launcher(Game):
    def __init__(
        self,
        games: Sequence[GameInfo],
        open_game: Callable[[GameInfo], None],
        preferences: Preferences,
        context: Context,
    ) -> None:
        self._games = games
        self._open_game = open_game
        self._preferences = preferences
        self._context = context
        self._project = project = current_project()
        self._text = TextStyle(size=13, colour=mix(project.ink, project.background, 0.1))
        self._muted_ink = mix(project.ink, project.background, 0.33)
        self._small_button = ButtonStyle(PanelStyle(faded(project.ink, 0.1), RADIUS), self._text)

    @property
    def steered(self) -> bool:
        return False

    def key_pressed(self, name: str) -> bool:
        """Keys go round the cards, and the first card stands for the focus until one is used."""
        focus, names = self._context.focus, [game.name for game in self._games]
        if name == "space" and focus.press():
            return True
        if focus.key not in (None, *names):
            return False
        index = names.index(str(focus.key)) if focus.key else 0
        if name in ("return", "enter", "space"):
            self._open_game(self._games[index])
            return True
        is_top_card = index == 0 or self._fit_in_a_row(self._context.view.safe)
        if name == "up" and focus.key and is_top_card:
            return False  # the engine moves the focus up to the header's buttons
        if step := CARD_STEPS.get(name):
            focus.key = names[(index + step) % len(names)]
        return bool(step)

    def scene(self) -> Scene:
        project = self._project
        sky = mix(project.background, project.ink, 0.08), project.background
        return Scene(Camera((0, 0, 1), (0, 0, 0), 1, (0, 0)), Lighting(()), sky, [])

    def hud(self, ui: Ui) -> None:
        with ui.zoomed(ui.view.zoom_to_fit(*FULL_SIZE)):
            self._draw_page(ui)

    def _draw_page(self, ui: Ui) -> None:
        room, count = ui.room, len(self._games)
        roomy = room.width > ROOMY[0] and room.height > ROOMY[1]
        heading = TextStyle(INTER_BOLD, 44 if roomy else 26, self._project.ink)
        header_height = heading.line_height + self._text.line_height + (2 * GAP if roomy else GAP)
        height = room.height - header_height
        if self._fit_in_a_row(ui.view.safe):
            width = min((room.width - (count - 1) * GAP) / count, WIDEST_CARD)
            card = FRect(0, 0, width, min(height, width + 30))
            across, down = card.width + GAP, 0.0
        else:
            widest, tallest = LARGEST_STACKED_CARD
            height = (height - (count - 1) * GAP) / count
            card = FRect(0, 0, min(room.width, widest), min(height, tallest))
            across, down = 0.0, card.height + GAP
        block = card.inflate(across * (count - 1), down * (count - 1) + header_height)
        block.center = room.center

        card.topleft = block.left, block.top + header_height
        for index, game in enumerate(self._games):
            self._draw_card(ui, game, card.move(across * index, down * index))
        self._draw_header(ui, block, heading)

    def _fit_in_a_row(self, safe: FRect) -> bool:
        return safe.width > max(safe.height, len(self._games) * (NARROWEST_CARD + GAP))

    def _draw_header(self, ui: Ui, block: FRect, heading: TextStyle) -> None:
        middle = block.top + heading.line_height / 2
        has_switch = any(game.language != ENGLISH for game in self._games)
        small_buttons = 1 + sum(map(bool, (ui.system.go_back, ui.system.toggle_fullscreen)))
        left = block.right - small_buttons * TOUCH_TARGET + TOUCH_TARGET - SYSTEM_BUTTON
        first = left + SYSTEM_BUTTON / 2, middle
        if has_switch:
            rect = FRect(0, 0, SWITCH_WIDTH, SYSTEM_BUTTON).move_to(midright=(left - 8, middle))
            self._draw_switch(ui, rect)
            left = rect.left
        system_buttons(ui, self._small_button, first, (1, 0), fullscreen=True)

        room = left - block.left - PADDING
        ui.text(self._project.title, heading, fit=room, midleft=(block.left, middle))
        hint = "Click a game, or use the arrows and Enter"
        hint = "Tap a game to play" if ui.view.touch else hint
        top = block.top + max(heading.line_height, SYSTEM_BUTTON)
        style = self._text.but(colour=self._muted_ink)
        ui.text(hint, style, fit=block.width, topleft=(block.left, top))

    def _draw_switch(self, ui: Ui, rect: FRect) -> None:
        is_on = self._preferences.language == ENGLISH
        toggle = partial(self._preferences.choose_language, ORIGINAL if is_on else ENGLISH)
        face = button(ui, rect, self._small_button, toggle, key="language").inflate(-18, 0)
        ui.text("English", self._text.but(size=12), midleft=face.midleft)
        track = FRect((0, 0), TRACK).move_to(midright=face.midright)
        ui.panel(track, PanelStyle(self._project.accent if is_on else self._muted_ink, RADIUS))
        knob = FRect(0, 0, track.height, track.height)
        knob = knob.move_to(midright=track.midright) if is_on else knob.move(track.topleft)
        ui.panel(knob.inflate(-4, -4), PanelStyle(self._project.background, RADIUS))

    def _draw_card(self, ui: Ui, game: GameInfo, rect: FRect) -> None:
        project = self._project
        panel = PanelStyle(
            mix(project.background, project.ink, 0.09),
            RADIUS,
            border=faded(project.ink, 0.12),
            shadow="#00000080",
            blur=12,
        )
        face = button(ui, rect, ButtonStyle(panel), partial(self._open_game, game), key=game.name)
        face = face.inflate(-2 * FRAME, -2 * FRAME)
        picture, words = face.copy(), face.inflate(-2 * PADDING, 0)
        if face.height < SHORT_CARD < face.width / 1.4:
            picture.width = min(face.height * 1.3, face.width * 0.4)
            if self._words_height(words.width - picture.width - FRAME) > face.height:
                picture.width = face.width * 0.16  # a strip, so that the words have room
            words.width -= picture.width + FRAME
            words.left = picture.right + 2 * FRAME
            top = face.centery - self._words_height(words.width, [game]) / 2
        else:
            # Cards in a row line their words up.
            alongside = self._games if self._fit_in_a_row(ui.view.safe) else [game]
            words_height = self._words_height(words.width, alongside)
            picture.height = max(face.height - words_height - 2 * FRAME, 0)
            top = picture.bottom + PADDING
        if min(picture.size) > RADIUS:
            ui.draw(CoverArt(game, *picture.size), picture.center)
        for text, style in self._paragraphs(game):
            top = ui.text(text, style, wrap=words.width, topleft=(words.left, top)).bottom + LEADING

    def _paragraphs(self, game: GameInfo) -> list[tuple[str, TextStyle]]:
        title = TextStyle(INTER_BOLD, 18, mix(game.accent, self._project.ink, 0.25))
        small = TextStyle(size=11, colour=self._muted_ink)
        paragraphs = [(game.title, title), (game.tagline, self._text)]
        if math.prod(self._context.view.size) >= CRAMPED_AREA:
            paragraphs.append((game.controls, small))
        if game.language != ENGLISH:
            spoken = language_name(game.language_for(self._preferences.language))
            paragraphs.append((f"In {spoken}", small.but(colour=title.colour)))
        return paragraphs

    def _words_height(self, width: float, games: Sequence[GameInfo] = ()) -> float:
        """The height of the longest of these games' words, or else of any game's."""
        return max(
            sum(style.height(text, width) + LEADING for text, style in self._paragraphs(game))
            for game in games or self._games
        )
