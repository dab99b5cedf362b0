"""One sitting: the running game, its clock and its input, with no idea of the host."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import pygame

from ..audio import Speaker
from ..base.clock import SECOND, STEP, STEPS_A_SECOND
from ..base.device import Device
from ..base.events import Clock, Event, Focus, Key, PadButton, Pointer, Resize, Stick, Typed, Wheel
from ..base.language import _, activate
from ..base.view import View
from ..game import Context, GameInfo
from ..saves import Saves, Storage
from ..ui import Control, Pointers, System, Ui
from ..ui.focus import KeyboardFocus, draw_focus_ring
from ..ui.layout import Remembered
from .held_input import HeldInput
from .notices import Notices
from .pause import COUNTDOWN, Pause
from .settings import Preferences
from .shortcuts import ENTER, Shortcuts

__all__ = ["SECOND", "Session", "Setup"]


@dataclass(frozen=True)
class Setup:
    """All that a sitting begins from, apart from its saves."""

    game: str | None  # None is the launcher
    seed: int
    view: View
    epoch: float  # when the sitting began, in seconds since 1970
    utc_offset: int = 0  # seconds that the local time is ahead
    language: str | None = None  # for this sitting, in place of the remembered choice


class Session:
    """A host gives it events and time, and asks it for the game's scene and for a layout."""

    def __init__(
        self,
        games: Sequence[GameInfo],
        setup: Setup,
        storage: Storage,
        speaker: Speaker,
        device: Device | None = None,
    ) -> None:
        pygame.font.init()
        self.clock = 0  # microseconds since the sitting began
        self.focused = True
        self.speaker = speaker
        self.device = device or Device()
        self.saves = Saves(storage)
        self._preferences = Preferences(self.saves, setup.language)
        self._epoch = setup.epoch
        self._random = Random(setup.seed)
        self._notices = Notices(self.saves)
        self._held = HeldInput()
        self._pointers = Pointers(self._controls_for_pointers, lambda: self.clock / SECOND)
        self._focus = KeyboardFocus(lambda: self.layout().all_controls, self._pointers)

        self._launcher: GameInfo | None = None
        if not setup.game:
            from .launcher import launcher_for  # a page with one game starts sooner without it

            self._launcher = launcher_for(games, self._switch_to, self._preferences)
        first = self._launcher or next(game for game in games if game.name == setup.game)
        self._open(first, setup.view, setup.utc_offset)

    @property
    def view(self) -> View:
        return self.context.view

    @property
    def playing(self) -> bool:
        """Whether a game is under way, so that the screen should stay awake."""
        return self.focused and not self._pause.stopped and self.info is not self._launcher

    @property
    def has_sheet(self) -> bool:
        """Whether the browser's Back should press Esc."""
        return self.game.has_sheet

    def tab_leaves(self) -> tuple[bool, bool]:
        """Whether Shift+Tab, and whether Tab, has no control left to go to in the game."""
        return self._focus.ends()

    def advance(self, microseconds: int) -> None:
        """Let time pass. The clock always runs, and the game only while nothing has paused it."""
        self.clock += microseconds
        if not self.focused or self._pause.stopped:
            return
        self._activate_language()
        waited = min(microseconds, self._pause.countdown)
        if waited:
            self._count_down(waited)
        self._play(microseconds - waited)

    def handle(self, event: Event) -> None:
        """Apply an event, at the time of the frame that the player was looking at."""
        self._activate_language()
        match event:
            case Resize():
                self._resize(event)
            case Focus(focused):
                self._set_focus(focused)
            case Clock(epoch, utc_offset):
                self._epoch = epoch - self.clock / SECOND
                self.context.utc_offset = utc_offset
            # A gamepad is followed even out of focus, so that nothing is left held on return.
            case PadButton(name):
                if self._held.button(event) and self.focused:
                    self._shortcuts.press_pad_button(name)
            case Stick():
                if (arrow := self._held.stick(event)) and self.focused:
                    self._shortcuts.move_focus(arrow)
            case _ if not self.focused:
                pass
            case Pointer():
                self._point(event)
            case Wheel(notches):
                self._pointers.turn_wheel(notches)
            case Key(name):
                if self._held.key(event):
                    self._shortcuts.press_key(name, shift=self._held.shift)
            case Typed(text):
                self._shortcuts.type(text)
        self.context.direction = self._held.direction

    def layout(self) -> Ui:
        """The HUD as it is at this moment."""
        self._activate_language()
        ui = Ui(self.view, self.context.time, self._pointers, self._system(), self._remembered)
        self.game.hud(ui)
        self._notices.draw(ui)
        self._pause.draw(ui, self.info, self._resume)
        if control := self._focus.focused(ui.all_controls):
            draw_focus_ring(ui, control)
        return ui

    def report(self) -> dict[str, object]:
        """The time and every readable label, as docs/replays.md describes."""
        texts = [
            {"text": label.text, "rect": [round(number) for number in label.rect]}
            for label in self.layout().readable_labels()
        ]
        return {"t": self.clock / SECOND, "texts": texts}

    # Time.

    def _play(self, microseconds: int) -> None:
        context = self.context
        self._played += microseconds
        due, leftover = divmod(self._played * STEPS_A_SECOND, SECOND)
        context.lead = 0
        while self._steps < due:
            self._steps += 1
            context.time = self._steps * STEP
            self.game.read_controls()
            self.game.step()
            self._notices.update(context.time)
        context.time = self._played / SECOND
        context.lead = leftover / SECOND * STEP

    def _count_down(self, microseconds: int) -> None:
        def steps_so_far() -> int:
            return (COUNTDOWN - self._pause.countdown) * STEPS_A_SECOND // SECOND

        done = steps_so_far()
        self._pause.countdown -= microseconds
        for _step in range(done, steps_so_far()):
            self.game.read_controls()

    def _now(self) -> float:
        return self._epoch + self.clock / SECOND

    # Opening and leaving games.

    def _open(self, info: GameInfo, view: View, utc_offset: int) -> None:
        self.info = info
        self._played = 0  # microseconds
        self._steps = 0
        self._pause = Pause()
        self._remembered: Remembered = {}
        self._notices.clear()
        self.speaker.clear()
        self.context = Context(
            random=self._random,
            saves=self.saves,
            speaker=self.speaker,
            device=self.device,
            view=replace(view, language=info.language_for(self._preferences.language)),
            focus=self._focus,
            now=self._now,
            new_screen=self._new_screen,
            keys=self._held.keys,
            utc_offset=utc_offset,
        )
        self._activate_language()
        self.game = info.create(self.context)
        engine_keys = dict.fromkeys((*ENTER, "space"), self._resume)
        engine_keys |= {"m": self._toggle_mute, "p": self._toggle_pause, "escape": self._leave_game}
        self._shortcuts = Shortcuts(self.game, self._focus, self._pause, engine_keys)
        self._update_sound()
        self._notices.update(0)

    def _switch_to(self, info: GameInfo) -> None:
        self._pointers.cancel_all()
        self._pointers.new_screen()
        self._focus.clear()
        self._open(info, self.view, self.context.utc_offset)

    def _leave_game(self) -> None:
        if self._launcher and self.info is not self._launcher:
            self._switch_to(self._launcher)

    def _new_screen(self) -> None:
        self._pointers.new_screen()
        self._focus.new_screen()

    def _system(self) -> System:
        go_home = self.device.go_home if self.device.has_home else None
        return System(
            muted=self._preferences.muted,
            toggle_mute=self._toggle_mute,
            go_back=go_home if self._launcher in (None, self.info) else self._leave_game,
            pause=self._toggle_pause if self.game.timed else None,
            toggle_fullscreen=self.device.toggle_fullscreen if self.device.has_fullscreen else None,
        )

    # Input.

    def _controls_for_pointers(self) -> list[Control]:
        backdrop = Control("backdrop", self.view.area, on_tap_at=self.game.tapped)
        return [backdrop if self._pause.running else backdrop.drag_only(), *self.layout().controls]

    def _point(self, event: Pointer) -> None:
        if event.finger is not None and not self.view.touch:
            self.context.view = replace(self.view, touch=True)
        if event.phase == "down":
            self._focus.clear()
        self._pointers.handle(event)

    # Interruptions.

    def _resize(self, event: Resize) -> None:
        was_upright = self.view.upright
        self.context.view = replace(self.view, size=event.size, insets=event.insets)
        if self.view.upright != was_upright and self.game.timed:
            self._pause.count_down()
        self._pointers.follow_layout()

    def _set_focus(self, focused: bool) -> None:
        self.focused = focused
        self._pause.by_absence = not focused and self.game.timed
        if self._pause.by_absence:
            self._pause.count_down()
        if focused:
            self.saves.refresh()
        else:
            self._held.release_keys()
            self._pointers.cancel_all()
            self._focus.clear()
        self._update_sound()

    def _toggle_pause(self) -> None:
        if self.game.timed or self._pause.by_player:
            self._pause.toggle()
            self._pointers.cancel_all()
            self._new_screen()
            self._update_sound()
            self.device.announce(_("Paused") if self._pause.stopped else _("Get ready"))

    def _resume(self) -> None:
        if self._pause.by_player:
            self._toggle_pause()

    # Settings.

    def _toggle_mute(self) -> None:
        self._preferences.toggle_mute()
        self._update_sound()

    def _update_sound(self) -> None:
        self.device.muted = self._preferences.muted
        self.speaker.silence(self.device.muted or not self.focused or self._pause.stopped)

    def _activate_language(self) -> None:
        activate(self.info.name, self.view.language)
