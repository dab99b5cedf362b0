"""What the pages say and how they look: languages, the English switch, layout and contrast."""

import io

import pygame
import pytest

from tests.browser.harness_site import SAVE_DATA
from tests.contrast import contrasts
from tests.games import GAMES

SIZES = [(320, 454), (390, 844), (568, 260), (844, 390), (1920, 1080)]
OWN_LANGUAGES = ["In Portuguese", "In Norwegian", "In Portuguese"]

# The box and the colour of each line of text that shows.
LINES = """() => {
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const range = new Range();
    range.selectNodeContents(node);
    const colour = getComputedStyle(node.parentElement).color.match(/[\\d.]+/g).map(Number);
    for (const { x, y, width, height } of node.data.trim() ? range.getClientRects() : []) {
      lines.push({ text: node.data, colour, box: [x, y, width, height].map(Math.round) });
    }
  }
  return lines;
}"""


@pytest.fixture
def phone(new_phone):
    """A phone that fetches nothing ahead, which keeps these tests quick."""
    phone = new_phone(density=1)
    phone.context.add_init_script(SAVE_DATA)
    return phone


def languages_shown(phone):
    return phone.page.locator(".language span").all_inner_texts()


def english_switch(phone):
    return phone.page.get_by_role("switch", name="Play in English")


def assert_readable(phone):
    """Each line must stand out by 4.5 to 1 from every pixel behind it."""
    lines = phone.page.evaluate(LINES)
    assert len(lines) > 3
    shot = phone.page.screenshot(full_page=True, style="* { color: #0000 !important; }")
    behind = pygame.image.load(io.BytesIO(shot))
    for line in lines:
        pixels = pygame.surfarray.array3d(behind.subsurface(line["box"]))
        assert contrasts(pixels, line["colour"]).min() >= 4.5, line


def assert_on_screen(phone, selector, size):
    box = phone.page.locator(selector).first.bounding_box()
    assert pygame.FRect((0, 0), size).contains(*box.values()), (selector, size)
    return box


def test_each_card_names_its_language_and_the_switch_is_remembered_by_the_games(phone):
    phone.page.goto(phone.host.url)
    assert languages_shown(phone) == OWN_LANGUAGES
    english_switch(phone).tap()
    assert languages_shown(phone) == ["In English"] * len(GAMES)

    phone.new_tab()
    phone.open("tarnvugge")
    assert phone.page.get_attribute("html", "lang") == "en"
    assert "SLIPP" not in phone.texts

    phone.page.goto(phone.host.url)
    assert english_switch(phone).is_checked()
    english_switch(phone).press("Space")
    phone.open("tarnvugge")
    assert phone.page.get_attribute("html", "lang") == "nb"
    assert "SLIPP" in phone.texts


def test_english_in_the_address_follows_the_links_and_is_not_remembered(phone):
    phone.host.broken = "/glue."
    phone.page.goto(f"{phone.host.url}?lang=en")
    assert english_switch(phone).is_checked()
    phone.page.get_by_role("link", name="Faca Hit").tap()
    assert "The download failed" in phone.failure()
    assert phone.page.get_attribute("html", "lang") == "en"
    phone.page.get_by_role("link", name="All games").tap()
    phone.page.wait_for_url("**/index.html?lang=en")

    phone.page.goto(phone.host.url)
    assert languages_shown(phone) == OWN_LANGUAGES


def test_with_storage_blocked_the_links_carry_the_choice(phone):
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    phone.page.goto(phone.host.url)
    english_switch(phone).tap()
    assert phone.page.get_by_role("link", name="Runehold").get_attribute("href").endswith("lang=en")


def test_the_front_page_is_readable_and_offers_a_game_without_scrolling(phone):
    phone.page.goto(phone.host.url)
    for size in SIZES:
        phone.resize(*size)
        assert phone.page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert_on_screen(phone, ".language", size)
        for control in ("#english", ".play"):
            assert assert_on_screen(phone, control, size)["height"] >= 44
        assert_readable(phone)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("screen", ["failure", "offline"])
def test_a_way_on_is_readable_and_within_reach_at_every_size(phone, game, screen):
    if screen == "offline":
        phone.page.goto(phone.host.url)
        phone.wait_until_stored()
    phone.host.broken, phone.host.offline = "/glue.", screen == "offline"
    phone.page.goto(f"{phone.host.url}{game.name}/")
    phone.failure()
    assert phone.page.get_attribute("html", "lang") == game.language
    for size in SIZES:
        phone.resize(*size)
        assert_on_screen(phone, "#heading", size)
        for control in ("#retry", "#home"):
            assert assert_on_screen(phone, control, size)["height"] >= 44
    assert_readable(phone)
    phone.errors.clear()
