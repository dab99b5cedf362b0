"""One sitting: the running game, its clock and its input, with no idea of the host."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import pygame

from ..audio.speaker import Speaker
from ..base.clock import STEP, STEPS_A_SECOND
from ..base.events import Event, Focus, Key, Pointer, Resize, Typed, Wheel
from ..base.view import View
from ..game import Context, GameInfo
from ..saves import Saves, Storage
from ..ui import Pointers, System, Toasts, Ui
from ..ui.layout import Remembered
from . import notices
from .launcher import launcher_for
from .settings import SETTINGS, Settings

SECOND = 1_000_000  # time is counted in whole microseconds, so that a replay repeats it exactly
DOUBLE_TAP = SECOND // 3  # the second half of one must not land in the game that the first opened


@dataclass(frozen=True)
class Setup:
    game: str | None  # None is the launcher
    seed: int
    view: View
    epoch: float  # when the sitting began, in seconds since 1970


class Session:
    def __init__(self, games: Sequence[GameInfo], setup: Setup, storage: Storage, speaker: Speaker):
        pygame.font.init()
        self.clock = 0
        self.focused = True
        self.speaker = speaker
        self._setup = setup
        self._random = Random(setup.seed)
        self.saves = Saves(storage)
        self._settings = self.saves.open(SETTINGS)
        self._troubles_told = 0
        self._launcher = None if setup.game else launcher_for(games, self._open_from_launcher)
        self._open(self._launcher or next(g for g in games if g.name == setup.game), setup.view)

    @property
    def view(self) -> View:
        return self.context.view

    def advance(self, microseconds: int) -> None:
        """The clock always runs; the game runs only while it has focus."""
        self.clock += microseconds
        if not self.focused:
            return
        self._played += microseconds
        context = self.context
        due, leftover = divmod(self._played * STEPS_A_SECOND, SECOND)
        context.lead = 0
        while self._steps < due:
            self._steps += 1
            context.time = self._steps * STEP
            self.game.step()
            self._tell_troubles()
        context.time, context.lead = self._played / SECOND, leftover / SECOND * STEP

    def handle(self, event: Event) -> None:
        match event:
            case Resize(size, insets):
                self.context.view = replace(self.view, size=size, insets=insets)
                self._pointers.follow_layout()
            case Focus(focused):
                self._set_focus(focused)
            case _ if not self.focused:
                pass
            case Pointer(finger=finger):
                if finger is not None and not self.view.touch:
                    self.context.view = replace(self.view, touch=True)
                self._point(event)
            case Wheel(notches):
                self._pointers.turn_wheel(notches)
            case Key(name, down=False):
                self.context.keys.discard(name)
            case Key(name) if name not in self.context.keys:
                self.context.keys.add(name)
                self._press(name)
            case Typed(text):
                self.game.typed(text)

    def layout(self) -> Ui:
        """The HUD as it is at this moment."""
        go_back = self._go_back if self._can_go_back else None
        system = System(self._settings.value.muted, self._toggle_mute, go_back)
        ui = Ui(self.view, self.context.time, self._pointers, system, self._remembered)
        self.game.hud(ui)
        self._notices.draw(ui, self.view.safe.center)
        return ui

    def report(self) -> dict[str, object]:
        texts = [
            {"text": label.text, "rect": [round(number) for number in label.rect]}
            for label in self.layout().readable_labels()
        ]
        return {"t": self.clock / SECOND, "texts": texts}

    def _open(self, info: GameInfo, view: View) -> None:
        self.info = info
        self._played = self._steps = self._deaf_until = 0
        self._pointers = Pointers(self.layout)
        self._notices = Toasts()
        self._remembered: Remembered = {}
        self.speaker.load({})
        self.context = Context(self._random, self.saves, self.speaker, view, set(), self._now)
        self.game = info.create(self.context)
        self._update_sound()
        self._tell_troubles()

    def _open_from_launcher(self, info: GameInfo) -> None:
        self._open(info, self.view)

    @property
    def _can_go_back(self) -> bool:
        return self._launcher not in (None, self.info)

    def _go_back(self) -> None:
        if self._launcher and self._can_go_back:
            self._open(self._launcher, self.view)

    def _point(self, event: Pointer) -> None:
        info = self.info
        if self.clock >= self._deaf_until:
            self._pointers.handle(event)
        if self.info is not info:
            self._deaf_until = self.clock + DOUBLE_TAP

    def _press(self, key: str) -> None:
        if self.game.key_pressed(key):
            return
        if key == "m":
            self._toggle_mute()
        elif key == "escape":
            self._go_back()

    def _set_focus(self, focused: bool) -> None:
        self.focused = focused
        if focused:
            self.saves.refresh()
        else:
            self.context.keys.clear()
            self._pointers.cancel_all()
        self._update_sound()

    def _toggle_mute(self) -> None:
        muted = not self._settings.value.muted
        self._settings.update(lambda _: Settings(muted))
        self._update_sound()

    def _update_sound(self) -> None:
        self.speaker.silence(self._settings.value.muted or not self.focused)

    def _tell_troubles(self) -> None:
        for trouble in self.saves.troubles[self._troubles_told :]:
            text = notices.wording(trouble, self.info.language)
            self._notices.show(text, notices.STYLE, self.context.time)
            self._troubles_told += 1

    def _now(self) -> float:
        return self._setup.epoch + self.clock / SECOND
