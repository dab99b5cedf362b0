"""What a page can do for a game, and what it must be told about the game."""

import json
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

import pygame

from ...app.session import Session
from ...base.clock import SECOND
from ...base.device import Device
from ...base.events import Clock, Event, Key
from ...base.language import translations

AWAKE_FOR = 180 * SECOND  # after the last input, so that a phone left on a table goes to sleep
TAB_CHECK = SECOND // 2  # between looks at where Tab leads, while that can change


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
        self._focused: Hashable = None  # the control that had the focus when Tab was last checked
        self._tab_checked = 0  # on the session's clock
        self._tab_leaves = True, True  # backward and forward; taken to be so until it is checked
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
            self._check_tab()

    def went_back(self) -> None:
        """The browser's Back has used up the history's entry for the sheet."""
        self._has_sheet = False

    def _describe(self) -> None:
        info, language = self._session.info, self._session.view.language
        if (info.name, language) == self._described:
            return
        self._described = info.name, language
        pygame.display.set_caption(info.title)  # SDL writes this over the tab's title
        summary = info.description and translations(info.name, language).gettext(info.description)
        english = [info.controls] if summary else [info.tagline, info.controls]
        words = {"title": info.title, "summary": summary, "english": " ".join(english)}
        self._page.describe(json.dumps({"language": language, **words}))

    def _tab_may_have_changed(self, events: Sequence[Event]) -> bool:
        """Finding out takes a layout, which a player who is steering should not pay for."""
        focused = self._session.context.focus.key
        if focused != self._focused:
            return True
        if focused is None and not any(self._tab_leaves):
            # Tab goes to the first control. If none is left, this press finds that out.
            return any(isinstance(event, Key) and event.name == "tab" for event in events)
        is_stale = self._session.clock - self._tab_checked > TAB_CHECK
        return is_stale or any(isinstance(event, Key) and event.down for event in events)

    def _check_tab(self) -> None:
        session = self._session
        self._focused, self._tab_checked = session.context.focus.key, session.clock
        self._tab_leaves = session.tab_leaves()
        self._page.setTabLeaves(*self._tab_leaves)
