"""The loading screen: progress, and a way on from every failure."""

import pytest

from tests.browser.harness_site import rebuilt_with
from tests.games import GAMES

RECORD_PROGRESS = """
  window.progress = [];
  new MutationObserver(([change]) => progress.push(+change.target.ariaValueNow))
    .observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });
"""


def failure_shown(phone):
    phone.page.wait_for_selector("#retry")
    phone.errors.clear()
    return phone.page.inner_text("#transfer")


def test_the_bar_follows_the_download_and_the_game_starts_untouched(phone):
    phone.page.add_init_script(RECORD_PROGRESS)
    phone.open("tarnvugge")
    progress = phone.page.evaluate("progress")
    assert progress == sorted(progress)
    assert len(set(progress)) > 3
    assert progress[-2:] == [85, 97]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_it_speaks_the_games_language_in_the_games_colours(phone, game):
    phone.page.add_init_script("window.fetch = () => new Promise(() => {})")  # never answered
    phone.page.goto(f"{phone.host.url}{game.name}/")
    loading = {"nb": "Laster …", "pt-BR": "Carregando…"}[game.language]
    assert phone.page.inner_text("#transfer").split() == f"{game.title} {loading}".split()
    background = "getComputedStyle(document.body).getPropertyValue('--background')"
    assert phone.page.evaluate(background) == game.background


@pytest.mark.parametrize("file", ["interpreter.", "library.", "glue.", "/game."])
def test_a_failed_download_offers_a_retry_that_works(phone, file):
    phone.host.broken = file
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    assert "Nedlastingen mislyktes" in failure_shown(phone)

    phone.host.broken = None
    with phone.page.expect_navigation():
        phone.page.tap("#retry")
    phone.wait_until_running()


def test_a_download_that_is_cut_short_is_a_failed_download(phone, site):
    [library] = site.glob("runtime/library.*")
    phone.page.route("**/library.*", lambda route: route.fulfill(body=library.read_bytes()[:9999]))
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    assert "Nedlastingen mislyktes" in failure_shown(phone)


def test_a_browser_without_webassembly_is_told_so(phone):
    phone.page.add_init_script("delete window.WebAssembly")
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    assert "kan ikke kjøre spillet" in failure_shown(phone)


def test_an_error_while_starting_is_shown_as_text(phone, site, tmp_path):
    phone.host.folder = rebuilt_with(site, tmp_path, "raise ValueError('<b>no</b>')")
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    assert "ValueError: <b>no</b>" in failure_shown(phone)


def test_an_error_during_play_is_shown_with_its_source_line(phone):
    phone.open("tarnvugge")
    phone.python("import pygame; del pygame.event.get")
    shown = failure_shown(phone)
    assert "Noe gikk galt" in shown
    assert "pygame.event.get(" in shown
    assert "AttributeError" in shown


def test_an_interpreter_that_dies_does_not_leave_a_frozen_picture(phone):
    phone.open("tarnvugge")
    phone.python("import os, pygame; pygame.event.get = os.abort")
    assert "Noe gikk galt" in failure_shown(phone)


def test_an_error_in_somebody_elses_script_does_not_stop_the_game(phone):
    phone.open("tarnvugge")
    with phone.page.expect_event("pageerror"):
        phone.page.evaluate("setTimeout(() => { throw new Error('injected'); })")
    phone.page.evaluate("new Promise((resolve) => setTimeout(resolve, 1000))")
    phone.wait_frames()
    phone.errors.clear()
    assert phone.page.is_hidden("#transfer")
