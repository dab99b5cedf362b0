"""The least that a site must do. The Pages workflow runs this on the site before it deploys."""

import pytest

from tests.games import GAMES


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_starts_from_the_front_page_and_keeps_running(phone, game):
    phone.page.goto(phone.host.url)
    phone.page.get_by_role("link", name=game.title).tap()
    phone.wait_until("performance.getEntriesByName('first-frame').length")
    phone.wait_until("host.frames > 30")
    assert phone.page.title() == game.title
    assert phone.page.evaluate("host.home") == f"{phone.host.url}index.html"
