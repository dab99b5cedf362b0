"""The front page starts Python while it is read, and hands it to the game that is tapped."""

import pytest

from tests.browser.harness_site import rebuilt_with
from tests.games import GAMES

PYTHON_IS_READY = "performance.getEntriesByName('engine').length"
PAGES_ARE_IN_HAND = f"performance.getEntriesByName('game-page').length === {len(GAMES)}"
FIRST_FRAME = "performance.getEntriesByName('first-frame').length"


def read_front_page(phone, until="true", query=""):
    phone.page.goto(phone.host.url + query)
    phone.wait_until(PAGES_ARE_IN_HAND)
    phone.wait_until(until)
    phone.page.evaluate("window.sameWindow = true")


def tap(phone, title):
    phone.page.get_by_role("link", name=title).tap()


def requests_for(phone, part):
    return sum(part in path for _, path in phone.host.requested)


def test_the_game_takes_over_the_running_python_and_is_a_page_like_any_other(phone):
    read_front_page(phone, PYTHON_IS_READY, "?lang=en")
    tap(phone, "Runehold")
    phone.wait_until(f"{FIRST_FRAME} && host.frames > 10")
    assert phone.page.evaluate("window.sameWindow")
    assert phone.page.url == f"{phone.host.url}runehold/index.html?lang=en"
    assert (phone.page.title(), phone.page.get_attribute("html", "lang")) == ("Runehold", "en")
    assert requests_for(phone, "/interpreter.") == 1

    phone.page.evaluate("history.back()")
    phone.page.get_by_role("link", name="Faca Hit").wait_for()
    phone.wait_until(PAGES_ARE_IN_HAND)
    phone.page.evaluate("history.forward()")
    phone.wait_until(f"{FIRST_FRAME} && document.title === 'Runehold'")


def test_a_tap_in_the_middle_of_the_download_wastes_none_of_it(phone):
    phone.host.bytes_per_second = 600_000
    read_front_page(phone)
    tap(phone, "Tårnvugge")
    phone.host.bytes_per_second = None
    phone.wait_until(FIRST_FRAME)
    assert phone.page.evaluate("window.sameWindow")
    assert [requests_for(phone, part) for part in ("/interpreter.", "/numpy.")] == [1, 1]
    phone.wait_until_stored()


@pytest.mark.parametrize("part", ["/numpy.", "tarnvugge/game."])
def test_a_download_that_fails_is_reported_by_the_game_and_can_be_retried(phone, part):
    phone.host.broken = part
    read_front_page(phone)
    tap(phone, "Tårnvugge")
    assert part in phone.failure()
    phone.host.broken = None
    phone.page.tap("#retry")
    phone.page.wait_for_function(FIRST_FRAME)
    phone.errors.clear()


def test_a_game_made_for_another_runtime_is_opened_afresh(phone, site, tmp_path):
    phone.host.folder = folder = rebuilt_with(site, tmp_path, "pass")
    [engine] = folder.glob("runtime/engine.*")
    moved = engine.with_name(f"newer-{engine.name}")
    moved.write_bytes(engine.read_bytes())
    page = folder / "tarnvugge/index.html"
    page.write_bytes(page.read_bytes().replace(engine.name.encode(), moved.name.encode()))

    read_front_page(phone, PYTHON_IS_READY)
    tap(phone, "Tårnvugge")
    phone.wait_until(FIRST_FRAME)
    assert not phone.page.evaluate("window.sameWindow")


def test_english_that_was_switched_off_does_not_follow_from_an_earlier_page(phone):
    phone.page.goto(f"{phone.host.url}?lang=en", referer=f"{phone.host.url}runehold/?lang=en")
    phone.wait_until(PAGES_ARE_IN_HAND)
    phone.page.get_by_role("switch", name="Play in English").tap()
    tap(phone, "Tårnvugge")
    phone.wait_until(FIRST_FRAME)
    assert phone.page.get_attribute("html", "lang") == "nb"
