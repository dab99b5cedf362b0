"""A script as the host: no window, no sound and no waiting."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame

from ..app.loop import Frame
from ..app.screen import Screen
from ..app.session import SECOND, Session
from ..base.errors import UserError
from ..base.events import Resize
from . import script
from .recording import Recorder


class Cue(NamedTuple):
    place: str  # the file and line, for messages
    clock: int
    action: script.Action


def read_cues(name: str, lines: Iterable[str]) -> Iterator[Cue]:
    """One at a time, so that a program can write the next line after reading a report."""
    for number, line in enumerate(lines, start=1):
        place = f"{name}, line {number}"
        if "\0" in line:
            raise UserError(f"{place}: this is not UTF-8 text; save the script as UTF-8")
        if line.strip():
            try:
                yield Cue(place, *script.parse(line))
            except ValueError as error:
                raise UserError(f"{place}: {error}") from error


def picture(session: Session, density: float) -> pygame.Surface:
    """What the player would see now."""
    screen = Screen(pygame.Surface(session.view.pixels(density)), density)
    screen.draw_scene(session.game.scene())
    screen.compose(session.layout().drawings)
    return screen.surface


class ReplayHost:
    def __init__(
        self, session: Session, cues: Iterable[Cue], density: float, recorder: Recorder | None
    ) -> None:
        self._session, self._density, self._recorder = session, density, recorder
        self._frames = (frame for cue in cues for frame in self._perform(cue))

    async def next_frame(self) -> Frame | None:
        return next(self._frames, None)

    def present(self) -> None:
        """Nothing: a replay draws only when a line asks for a screenshot."""

    def _perform(self, cue: Cue) -> Iterator[Frame]:
        try:
            self._check(cue)
            yield Frame([], cue.clock - self._session.clock)
            match cue.action:
                case script.Report():
                    print(json.dumps(self._session.report()), flush=True)
                case script.Screenshot(path):
                    with path.open("wb") as file:
                        pygame.image.save(picture(self._session, self._density), file, path.name)
                case script.Start():
                    raise ValueError("start can only be the first line")
                case event:
                    if self._recorder:
                        self._recorder.write(cue.clock, [event])
                    yield Frame([event], 0)
        except (ValueError, OSError) as error:
            raise UserError(f"{cue.place}: {error}") from error

    def _check(self, cue: Cue) -> None:
        if cue.clock < self._session.clock:
            now, asked = self._session.clock / SECOND, cue.clock / SECOND
            raise ValueError(f"t is {asked}, but the clock has already reached {now}")
        if isinstance(cue.action, Resize):
            script.check_pixels(cue.action.size, self._density)
        if isinstance(cue.action, script.Screenshot) and cue.action.path.suffix.lower() not in (
            ".png",
            ".jpg",
            ".jpeg",
        ):
            raise ValueError("a screenshot's name must end in .png or .jpg")
