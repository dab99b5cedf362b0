"""A seed, a commit or a command, written out in full beside a button that copies it."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine import Point, Ui, button
from faca_hit.hud import style
from faca_hit.hud.actions import Actions

LINE_HEIGHT = 15  # pixels
LINE_LENGTH = 32  # hex digits
BUTTON = 34  # pixels
GAP = 6  # pixels beneath each

CODE = style.SMALL.but(colour=style.WHITE)


def check_command(seed: str) -> str:
    """Return the shell command that prints a seed's commit."""
    return f"printf %s {seed} | sha256sum"


class Copyable(NamedTuple):
    """A text under its caption."""

    caption: str
    text: str
    width: float  # pixels, with its button

    @property
    def lines(self) -> list[str]:
        """A command broken at its spaces, or hex digits broken into equal lines."""
        if " " in self.text:
            return [*CODE.wrapped(self.text, self.width - BUTTON)]
        return [self.text[at : at + LINE_LENGTH] for at in range(0, len(self.text), LINE_LENGTH)]

    @property
    def height(self) -> float:
        """In pixels, with the gap beneath it."""
        return max(LINE_HEIGHT * (1 + len(self.lines)), BUTTON + 4) + GAP

    def draw(self, ui: Ui, actions: Actions, corner: Point, key: Hashable) -> None:
        """Draw it from its top left corner."""
        left, top = corner
        ui.text(self.caption, style.CAPTION, topleft=corner)
        for row, line in enumerate(self.lines, start=1):
            ui.text(line, CODE, topleft=(left, top + row * LINE_HEIGHT))
        face = FRect(left + self.width - BUTTON, top, BUTTON, BUTTON)
        picture = style.icon("copy", 18, style.CYAN)
        button(ui, face, style.PLAIN, partial(actions.copy, self.text), icon=picture, key=key)
