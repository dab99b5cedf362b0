"""What a game is, and what the engine lends it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from random import Random
from typing import ClassVar

from pygame import Vector2

from .audio import Speaker
from .base.clock import STEP
from .base.device import Device
from .base.events import Point
from .base.language import languages
from .base.view import View
from .render import Scene
from .saves import Saves
from .ui import Ui, system_buttons
from .ui.focus import KeyboardFocus

__all__ = ["STEP", "Context", "Game", "GameInfo"]


@dataclass
class Context:
    """A game's only source of chance, time and state, which is what makes replays exact."""

    random: Random  # seeded by --seed, or by the recording
    saves: Saves  # opens what is kept between runs
    speaker: Speaker  # plays sounds and music
    device: Device  # vibration, the screen reader and the clipboard
    view: View  # the screen; it is replaced when that changes, so do not keep it
    focus: KeyboardFocus  # which control Enter would press
    now: Callable[[], float]  # seconds since 1970
    # Call it when other controls come up, such as a sheet or a closing card. Taps meant for the
    # last screen are then ignored, and lists start at the top.
    new_screen: Callable[[], None]
    keys: set[str] = field(default_factory=set)  # those held down, named as on a US keyboard
    # Right and down, from WASD, the arrows or a gamepad. It is at most 1 long.
    direction: Vector2 = field(default_factory=Vector2)
    utc_offset: int = 0  # seconds that the player's clock is ahead
    time: float = 0.0  # seconds that this game has run, up to the frame on show
    lead: float = 0.0  # seconds from the last step to the frame on show, under one STEP

    @property
    def between(self) -> float:
        """The lead as a share of a step, for drawing between the last two steps."""
        return self.lead / STEP

    def local_time(self, seconds: float) -> datetime:
        """A time from `now()`, as the player's clock shows it."""
        zone = timezone(timedelta(seconds=self.utc_offset))
        return datetime.fromtimestamp(seconds, zone)


class Game(ABC):
    """Subclass it. Only `scene` must be written, and an `__init__` takes the `Context`.

    `scene` and `hud` may be called any number of times or not at all, so they change nothing.
    """

    # The key that each of a gamepad's buttons presses, such as {"a": "space"}. Unless they are
    # named here, A is Enter, B and Back are Esc, Start is P, and the shoulders are Tab.
    gamepad: ClassVar[Mapping[str, str]] = {}

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def timed(self) -> bool:
        """Whether timing matters now. If so, P pauses, and a countdown follows any interruption."""
        return False

    @property
    def steered(self) -> bool:
        """Whether the arrows and the stick are the game's now. If not, they move the focus."""
        return True

    @property
    def has_sheet(self) -> bool:
        """Whether Esc would close something. If so, the browser's Back presses Esc."""
        return False

    def read_controls(self) -> None:  # noqa: B027
        """Called before each step, and also during a countdown, while the rules stand still."""

    def step(self) -> None:  # noqa: B027
        """Advance by STEP seconds."""

    @abstractmethod
    def scene(self) -> Scene:
        """What to draw in 3D."""

    def hud(self, ui: Ui) -> None:
        """Describe the labels and controls, from back to front. By default, the engine's own."""
        system_buttons(ui, pause=True)

    def key_pressed(self, name: str) -> bool | None:
        """Called once a press. Return True to keep the key from the engine."""
        return False

    def typed(self, text: str) -> None:  # noqa: B027
        """Characters from a keyboard."""

    def tapped(self, position: Point) -> None:  # noqa: B027
        """A tap or a click that no control took, in logical pixels."""


@dataclass(frozen=True)
class GameInfo:
    """A game's name plate, for the window, the launcher and its web page."""

    name: str  # for the command line, the site's folder and the assets' folder
    title: str  # as players see it
    create: Callable[[Context], Game]  # usually the game's class
    language: str = "en"  # the one that it opens in
    tagline: str = ""  # in English, for the launcher and the front page
    controls: str = ""  # a sentence on how to play, shown with the tagline
    description: str = ""  # for its page; it is translated, so mark it with N_
    background: str = "#10141c"  # the colour of its loading screen and its pause
    ink: str = "#ffffff"  # the colour of text there
    accent: str = "#7fd8ff"  # the colour of bars and buttons there
    icon: str = ""  # a picture's name; by default `covers/NAME-icon.png`, or drawn from the game
    cover: str = ""  # a wide picture, found likewise as `covers/NAME.png`

    def language_for(self, choice: str) -> str:
        """For the engine: the player's language, or the game's own if it has no such catalogue."""
        return choice if choice in languages(self.name) else self.language


def game_to_start(games: Sequence[GameInfo]) -> str | None:
    """A lone game starts at once. None, for several, is the launcher."""
    return games[0].name if len(games) == 1 else None
