"""What a page is told about the game, and how seldom."""

from engine.base.events import Key
from engine.host.browser.device import PageMirror
from runehold.game import INFO
from tests.player import Player


class Page:
    """Notes every call."""

    def __init__(self):
        self.calls = []

    def __getattr__(self, name):
        return lambda *arguments: self.calls.append((name, *arguments))


def mirrored():
    """Return a page, and a function that presses keys and then lets time pass."""
    player, page = Player(INFO), Page()
    mirror = PageMirror(page, player.session)

    def play(*keys, seconds=1):
        events = [Key(name, down) for name in keys for down in (True, False)]
        for event in events:
            player.session.handle(event)
        player.wait(seconds)
        mirror.update(events)

    play()
    return page, play


def test_playing_by_keys_costs_no_call_to_the_page():
    page, play = mirrored()
    assert page.calls[-1] == ("setTabLeaves", False, False)
    page.calls.clear()
    for name in "wasd":
        play(name)
    assert page.calls == []
    play("tab")
    assert page.calls == [("setTabLeaves", True, False)]


def test_a_phone_that_is_left_alone_may_sleep():
    page, play = mirrored()
    play(seconds=181)
    play("w")
    wishes = [call[1] for call in page.calls if call[0] == "keepAwake"]
    assert wishes == [True, False, True]
