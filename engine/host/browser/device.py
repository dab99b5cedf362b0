"""What a page can do for a game, and what it must be told about the game."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import pygame

from ...app.session import Session
from ...base.clock import SECOND
from ...base.device import Device
from ...base.events import Clock, Event, Key, Pointer, Stick

AWAKE_FOR = 180 * SECOND  # after the last input, so that a phone left on a table goes to sleep
TAB_CHECK = SECOND // 2  # between looks at where Tab leads, once a keyboard is in use


class PageDevice(Device):
    """Texts go to the page as JSON, since only ASCII can cross to it."""

    def __init__(self, page: Any, facts: Mapping[str, Any]) -> None:
        self._page = page
        self.has_fullscreen = facts["fullscreen"]
        self.has_home = facts["home"]

    def announce(self, text: str) -> None:
        self._page.announce(json.dumps(text))

    def copy(self, text: str) -> None:
        self._page.copy(json.dumps(text))

    def start_vibration(self, milliseconds: int) -> None:
        self._page.vibrate(int(milliseconds))

    def toggle_fullscreen(self) -> None:
        self._page.toggleFullscreen()

    def go_home(self) -> None:
        self._page.goHome()


class PageMirror:
    """Keeps the page's title, wake lock, history and Tab key in step with a session.

    A call to the page costs far more than a comparison, so only changes are sent.
    """

    def __init__(self, page: Any, session: Session) -> None:
        self._page = page
        self._session = session
        self._described: object = None
        self._awake = False
        self._has_sheet = False
        self._last_input = 0  # on the session's clock
        self._tab_checked: int | None = None
        self._has_keyboard = False
        self._describe()

    def update(self, events: Sequence[Event]) -> None:
        """Call it after each frame, with that frame's events."""
        session = self._session
        if any(not isinstance(event, Clock) for event in events):
            self._last_input = session.clock
        self._describe()
        awake = session.playing and session.clock - self._last_input < AWAKE_FOR
        if awake != self._awake:
            self._awake = awake
            self._page.keepAwake(awake)
        if session.has_sheet != self._has_sheet:
            self._has_sheet = session.has_sheet
            self._page.setSheetOpen(bool(self._has_sheet))
        if self._tab_may_have_changed(events):
            self._tab_checked = session.clock
            self._page.setTabLeaves(*session.tab_leaves())

    def went_back(self) -> None:
        """The browser's Back has used up the history's entry for the sheet."""
        self._has_sheet = False

    def _describe(self) -> None:
        title, language = described = self._session.info.title, self._session.view.language
        if described != self._described:
            self._described = described
            pygame.display.set_caption(title)  # SDL writes this over the tab's title
            self._page.describe(json.dumps({"title": title, "language": language}))

    def _tab_may_have_changed(self, events: Sequence[Event]) -> bool:
        """Finding out takes a layout, which a player with no keyboard should not pay for."""
        if self._tab_checked is None:
            return True
        self._has_keyboard = self._has_keyboard or any(isinstance(each, Key) for each in events)
        return self._has_keyboard and (
            self._session.clock - self._tab_checked > TAB_CHECK or any(map(_can_move_focus, events))
        )


def _can_move_focus(event: Event) -> bool:
    match event:
        case Key(down=False) | Pointer(phase="move") | Stick():
            return False
    return True
