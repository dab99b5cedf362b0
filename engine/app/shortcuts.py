"""Deciding who gets each key and gamepad button: the focused control, the game or the engine."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..game import Game
from ..ui.focus import ARROWS, KeyboardFocus
from .pause import Pause

ENTER = ("return", "enter")
PAD_KEYS = {"a": "return", "b": "escape", "back": "escape", "start": "p"}
PAD_TABS = {"lb": -1, "rb": 1}


class Shortcuts(NamedTuple):
    game: Game
    focus: KeyboardFocus
    pause: Pause
    engine_keys: Mapping[str, Callable[[], None]]  # what a key does if the game leaves it

    def press_key(self, name: str, *, shift: bool = False) -> None:
        if name in ENTER and self.focus.press():
            return
        if self.pause.running and self.game.key_pressed(name):
            return
        if name == "tab":
            self.focus.tab(-1 if shift else 1)
        elif name in ARROWS:
            self.move_focus(name)
        elif name in self.engine_keys:
            self.engine_keys[name]()

    def press_pad_button(self, name: str) -> None:
        game, stopped = self.game, self.pause.stopped
        if name == "a" and self.focus.press():
            return
        if name in game.gamepad and not stopped:
            self.press_key(game.gamepad[name])
        elif name in PAD_TABS:
            self.focus.tab(PAD_TABS[name])
        elif name == "b" and not (stopped or game.has_sheet):
            self.focus.clear()  # B is too easily brushed against to let it end a game
        elif name in ARROWS or name in PAD_KEYS:
            self.press_key(PAD_KEYS.get(name, name))

    def move_focus(self, arrow: str) -> None:
        if self.pause.stopped or not self.game.steered:
            self.focus.arrow(arrow)

    def type(self, text: str) -> None:
        if any(map(str.isdigit, text)):
            self.focus.clear()  # so that Enter accepts the number
        if self.pause.running:
            self.game.typed(text)
