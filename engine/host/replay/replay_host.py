"""A script as the host: no window, no sound and no waiting."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TextIO

import pygame

from ...app.loop import Frame
from ...app.screen import Screen
from ...app.session import Session
from ...base.clock import SECOND
from ...base.errors import UserError
from ...base.events import Resize
from ...saves import MemoryStorage
from . import script
from .actions import Action, Report, Screenshot, Start, Stored
from .recording import Recorder

LONGEST_LINE = 16_000_000  # characters; a recording's first line holds its saves
JPEG_SUFFIXES = (".jpg", ".jpeg")
LONGEST_JPEG_SIDE = 65_500  # pixels


class Cue(NamedTuple):
    """A line of a script."""

    place: str  # the file and line, for messages
    clock: int  # microseconds
    action: Action


def read_cues(name: str, file: TextIO) -> Iterator[Cue]:
    """Yield one at a time, so that a program can write the next line after reading a report."""
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), ""), start=1):
        place = f"{name}, line {number}"
        if "\0" in line:
            raise UserError(f"{place}: this is not UTF-8 text; save the script as UTF-8")
        if len(line) > LONGEST_LINE:
            raise UserError(f"{place}: the limit for a line is {LONGEST_LINE:,} characters")
        if line.strip():
            with _blaming(place):
                cue = Cue(place, *script.parse(line))
            yield cue


def picture(session: Session, density: float) -> pygame.Surface:
    """Return what the player would see now."""
    screen = Screen(pygame.Surface(session.view.pixels(density)), density)
    screen.draw_scene(session.game.scene())
    screen.compose(session.layout().drawings)
    return screen.surface


class ReplayHost:
    def __init__(
        self,
        session: Session,
        cues: Iterable[Cue],
        density: float,
        recorder: Recorder | None,
        recorded_saves: MemoryStorage | None = None,
    ) -> None:
        """`recorded_saves` is the session's storage, if the cues are those of a recording."""
        self._session = session
        self._density = density
        self._recorder = recorder
        self._recorded_saves = recorded_saves
        self._frames = (frame for cue in cues for frame in self._perform(cue))

    async def next_frame(self) -> Frame | None:
        return next(self._frames, None)

    def present(self) -> None:
        """Do nothing: a replay draws only when a line asks for a screenshot."""

    def _perform(self, cue: Cue) -> Iterator[Frame]:
        # Only the script's mistakes become messages: an error in the game keeps its traceback.
        with _blaming(cue.place):
            self._check(cue)
        if cue.clock > self._session.clock:
            yield Frame([], cue.clock - self._session.clock)
        match cue.action:
            case Report():
                print(json.dumps(self._session.report()), flush=True)
            case Screenshot(path):
                shot = picture(self._session, self._density)
                with _blaming(cue.place), path.open("wb") as file:
                    pygame.image.save(shot, file, path.name)
            case Start():
                raise UserError(f"{cue.place}: start can only be the first line")
            case Stored(saves):
                if self._recorded_saves is None:
                    raise UserError(f"{cue.place}: saves can only follow a start line")
                self._recorded_saves.texts |= saves
            case event:
                if self._recorder:
                    self._recorder.write(cue.clock, [event])
                yield Frame([event], 0)

    def _check(self, cue: Cue) -> None:
        """Refuse a line before the time that leads up to it is played."""
        if cue.clock < self._session.clock:
            now, asked = self._session.clock / SECOND, cue.clock / SECOND
            raise ValueError(f"t is {asked}, but the clock has already reached {now}")
        match cue.action:
            case Resize(size):
                script.check_pixels(size, self._density)
            case Screenshot(path) if path.suffix.lower() in JPEG_SUFFIXES:
                if max(self._session.view.pixels(self._density)) > LONGEST_JPEG_SIDE:
                    limit = f"{LONGEST_JPEG_SIDE:,} pixels a side"
                    raise ValueError(f"a .jpg can have at most {limit}: use .png")
            case Screenshot(path) if path.suffix.lower() != ".png":
                raise ValueError("a screenshot's name must end in .png or .jpg")


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError, pygame.error) as error:
        raise UserError(f"{place}: {error}") from error
