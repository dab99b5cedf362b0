"""What a project is called and how it looks, set once for its window, launcher, saves and site."""

import re
from dataclasses import dataclass

from .errors import UserError

__all__ = ["Project"]

ARCADE_ID = "scanline-arcade"
LONGEST_NAME = 64  # characters

ONLY_GAME = "SCANLINE_ONLY_GAME"
"""The environment variable by which a game's page picks its game out of a script with several."""


def check_name(name: str, role: str) -> None:
    """Refuse a name that could not be a folder's on every system, or a part of a web address."""
    if not re.fullmatch(r"\w[\w-]*", name, re.ASCII) or len(name) > LONGEST_NAME:
        raise UserError(
            f"{name!r} cannot be {role}: use up to {LONGEST_NAME} ASCII letters, digits, - and _"
        )


@dataclass(frozen=True)
class Project:
    """The title, colours and icon of a whole project. Pass it to `start`.

    Whatever is left out is taken from the first game's `GameInfo`.
    """

    title: str = ""  # of the launcher and the site's front page
    id: str = ""  # keeps its saves apart from other projects'; players lose theirs if it changes
    description: str = ""  # a sentence for the site's front page and for link previews
    background: str = ""  # the colour of the launcher and the front page
    ink: str = ""  # the colour of text on the background
    accent: str = ""  # the colour of their highlights
    icon: str = ""  # the name of a square picture among the assets

    def __post_init__(self) -> None:
        if self.id:
            check_name(self.id, "a project's id")

    @property
    def saves_place(self) -> str:
        """For hosts: the saves' folder in the user's data, and their prefix in localStorage."""
        return ARCADE_ID if self.id == ARCADE_ID else f"scanline-games/{self.id}"


_current = Project("Untitled", ARCADE_ID, background="#0d1020", ink="#f2f4ff", accent="#ffc857")


def current_project() -> Project:
    """Return the project that this process is running."""
    return _current


def set_current_project(project: Project) -> None:
    """Called by `start`, before any game is created."""
    global _current
    _current = project
