"""What a game is, and what the engine lends it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from .audio.speaker import Speaker
from .base.clock import STEP
from .base.view import View
from .render import Scene
from .saves import Saves
from .ui import Ui

__all__ = ["STEP", "Context", "Game", "GameInfo"]


@dataclass
class Context:
    """A game's only source of chance, time and state, which is what makes replays exact."""

    random: Random
    saves: Saves
    speaker: Speaker
    view: View
    keys: set[str]  # those held down, by pygame's names
    now: Callable[[], float]  # seconds since 1970
    time: float = 0.0  # seconds that this game has run, up to the frame on show
    lead: float = 0.0  # seconds from the last step to the frame on show, under one STEP

    @property
    def between(self) -> float:
        """The lead as a share of a step, for drawing between the last two steps."""
        return self.lead / STEP


class Game(ABC):
    """`scene` and `hud` may be called any number of times or not at all, so they change nothing."""

    def step(self) -> None:  # noqa: B027
        """Advance by STEP seconds."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def hud(self, ui: Ui) -> None:
        """Describe the labels and controls, from back to front."""

    def key_pressed(self, name: str) -> bool:
        """Called once a press. Return True to keep Esc or M from the engine."""
        return False

    def typed(self, text: str) -> None:  # noqa: B027
        """Characters from a keyboard."""


@dataclass(frozen=True)
class GameInfo:
    """A game's name plate, for the window, the launcher and its web page."""

    name: str
    title: str
    create: Callable[[Context], Game]
    language: str = "en"
    tagline: str = ""  # in English, as are the controls
    controls: str = ""
    description: str = ""  # in the game's own language
    background: str = "#10141c"
    ink: str = "#ffffff"
    accent: str = "#7fd8ff"


def game_to_start(games: Sequence[GameInfo]) -> str | None:
    """A lone game starts at once. None, for several, is the launcher."""
    return games[0].name if len(games) == 1 else None
