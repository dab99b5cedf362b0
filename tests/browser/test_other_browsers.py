"""Each game, booted and played by mouse and keys in Firefox and in WebKit, Safari's engine."""

import io
import re

import pygame
import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import PATIENCE_MS
from tests.browser.harness_host import Host
from tests.browser.harness_webdriver import firefox, webkit
from tests.browser.test_site_ahead import PAGES_ARE_IN_HAND, PYTHON_IS_READY
from tests.games import GAMES


@pytest.fixture(scope="module")
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def driver(request, host):
    with request.param(host) as driver:
        yield driver


def wait_for(driver, pattern):
    def label(driver):
        failure = driver.execute_script("return retry.hidden ? '' : transfer.innerText")
        assert not failure
        labels = driver.execute_script("return window.report?.texts ?? []")
        return next((each for each in labels if re.search(pattern, each["text"])), None)

    return WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.1).until(label, pattern)


def click(driver, pattern):
    x, y, width, height = wait_for(driver, pattern)["rect"]
    actions = ActionChains(driver, duration=0)
    actions.w3c_actions.pointer_action.move_to_location(x + width // 2, y + height // 2).click()
    actions.perform()


def play_faca_hit(driver):
    click(driver, "CONFIRMAR APOSTA")
    wait_for(driver, "ESTÁGIO 0")
    ActionChains(driver).send_keys(" ").perform()
    wait_for(driver, "ESTÁGIO 1|FACA NA FACA|BUST")


def play_tarnvugge(driver):
    click(driver, "SLIPP")
    ActionChains(driver).key_down("d").perform()
    wait_for(driver, "Du bommet tre ganger")
    ActionChains(driver).key_up("d").perform()
    click(driver, "Spill igjen")
    wait_for(driver, "W0 · M0")


def play_runehold(driver):
    click(driver, "POTION")
    wait_for(driver, "POÇÃO USADA")


PLAYS = {"faca_hit": play_faca_hit, "tarnvugge": play_tarnvugge, "runehold": play_runehold}


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_the_game_boots_draws_and_answers(driver, host, game):
    driver.get(f"{host.url}{game}/?inspect&seed=7")
    PLAYS[game](driver)

    screen = pygame.image.load(io.BytesIO(driver.get_screenshot_as_png()))
    assert len(set(pygame.surfarray.array2d(screen).flat)) > 500  # a scene, not a blank page


def test_a_game_takes_over_the_python_that_the_front_page_started(driver, host):
    def wait_until(condition):
        waiting = WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.1)
        waiting.until(lambda driver: driver.execute_script(f"return {condition}"))

    driver.get(host.url)
    wait_until(f"{PYTHON_IS_READY} && {PAGES_ARE_IN_HAND}")
    driver.execute_script(
        "const link = document.querySelector('a[href^=runehold]');"
        "link.search = '?inspect'; setTimeout(() => link.click());"
    )
    wait_until("window.report && window.pythonStartedAhead && true")
    play_runehold(driver)


def test_the_test_browser_can_reach_no_other_host(driver, host, site):
    driver.get(host.url)
    with Host(site) as other:
        request = "return fetch(arguments[0], { mode: 'no-cors' }).catch(() => 'refused')"
        assert driver.execute_script(request, other.url) == "refused"
