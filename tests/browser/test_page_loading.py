"""The bundled runtime's loading screen: progress, and a way on from every failure."""

import pytest

from tests.browser.harness_site import MEDDLE, RECORD_PROGRESS, rebuilt_with
from tests.games import GAMES

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"

# For each module that the page compiles: whether it has any type but those of plain functions.
RECORD_WASM_GC = """
  window.usesGc = [];
  const hasGcTypes = (bytes) => {
    let at = 8;
    const number = () => (bytes[at] < 0x80 ? bytes[at++] : bytes[at++] - 0x80 + 0x80 * number());
    while (bytes[at] === 0) { at++; const size = number(); at += size; }  // custom sections
    if (bytes[at++] !== 1) return false;  // no type section
    number();
    for (let types = number(); types--; ) {
      if (bytes[at++] !== 0x60) return true;  // a struct, an array or a recursive group
      for (const list of ["parameters", "results"]) {
        for (let count = number(); count--; ) if (bytes[at++] < 0x69) return true;  // a typed ref
      }
    }
    return false;
  };
  const note = (source) => {
    if (!(source instanceof WebAssembly.Module)) usesGc.push(hasGcTypes(new Uint8Array(source)));
  };
  for (const name of ["compile", "instantiate", "validate"]) {
    const plain = WebAssembly[name];
    WebAssembly[name] = (source, ...rest) => (note(source), plain(source, ...rest));
  }
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [source]) => (note(source), new Module(source)),
  });
"""


def wasm_gc_modules(phone):
    phone.page.add_init_script(RECORD_WASM_GC)
    phone.open("tarnvugge")
    modules = phone.page.evaluate("usesGc")
    phone.page.close()
    assert len(modules) >= 3  # the interpreter, numpy and pygame
    return sum(modules)


def test_an_iphone_compiles_no_wasm_gc_which_crashes_ios_18(new_phone):
    assert wasm_gc_modules(new_phone(user_agent=IPHONE)) == 0
    assert wasm_gc_modules(new_phone()) > 0  # so the check can see them


def test_the_bar_follows_the_download_and_the_game_starts_untouched(phone):
    phone.page.add_init_script(RECORD_PROGRESS)
    phone.open("tarnvugge")
    progress = phone.page.evaluate("progress")
    assert progress == sorted(progress)
    assert len(set(progress)) > 5
    assert progress[-1] == 97


def test_python_starts_while_numpy_still_downloads(phone):
    phone.host.damaged = {"/numpy.": "silent"}
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    phone.wait_until("performance.getEntriesByName('python').length")
    assert phone.page.evaluate("performance.getEntriesByName('numpy')") == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_it_speaks_the_games_language_in_the_games_colours(phone, game):
    phone.host.damaged = {"/glue.": "silent"}
    phone.page.goto(f"{phone.host.url}{game.name}/")
    loading = {"nb": "Laster …", "pt-BR": "Carregando…"}[game.language]
    assert phone.page.inner_text("#transfer").split() == f"{game.title} {loading}".split()
    assert phone.page.get_attribute("html", "lang") == game.language
    background = "getComputedStyle(document.body).getPropertyValue('--background')"
    assert phone.page.evaluate(background) == game.background


@pytest.mark.parametrize("file", ["/glue.", "/python.", "/game."])
def test_a_failed_download_offers_a_retry_that_works(phone, file):
    phone.host.broken = file
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    assert "Nedlastingen mislyktes" in phone.failure()

    phone.host.broken = None
    phone.retry()


@pytest.mark.parametrize(
    ("file", "damage"), [("/interpreter.", "cut"), ("/glue.", "html"), ("/game.", "scrambled")]
)
def test_a_damaged_file_is_not_used_and_no_cache_keeps_it_from_a_retry(phone, file, damage):
    phone.host.damaged = {file: damage}
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    shown = phone.failure()
    assert "Nedlastingen mislyktes" in shown
    assert file in shown

    phone.host.damaged = {}
    phone.retry()


def test_a_sound_file_under_anothers_name_is_refused(phone, site, tmp_path):
    one = rebuilt_with(site, tmp_path / "one", "first = 1")
    other = rebuilt_with(site, tmp_path / "other", "first = 2")
    [file], [impostor] = one.glob("tarnvugge/game.*"), other.glob("tarnvugge/game.*")
    file.write_bytes(impostor.read_bytes())
    phone.host.folder = one
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    assert f"{file.name}: damaged" in phone.failure()


def test_a_silent_connection_gets_an_offer_to_retry_and_then_a_second_attempt(phone):
    phone.host.damaged = {"/interpreter.": "silent"}
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    phone.page.wait_for_selector("#retry")
    phone.host.damaged = {}
    assert "Nedlastingen har stoppet opp" in phone.page.inner_text("#note")
    phone.page.wait_for_selector("#transfer", state="hidden")


def test_a_retry_without_a_network_or_a_service_worker_stays_on_the_page(new_phone):
    phone = new_phone(service_workers="block")
    phone.host.broken = "/glue."
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    phone.failure()
    phone.host.offline = True
    phone.page.tap("#retry")
    phone.page.wait_for_selector("#retry[aria-busy=false]")
    assert "Nedlastingen mislyktes" in phone.failure()

    phone.host.offline, phone.host.broken = False, None
    phone.retry()


def test_a_browser_without_webassembly_is_told_so(phone):
    phone.page.add_init_script("delete window.WebAssembly")
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    assert "kan ikke kjøre spillet" in phone.failure()


def test_an_error_while_starting_is_shown_as_text(phone, site, tmp_path):
    phone.host.folder = rebuilt_with(site, tmp_path, "raise ValueError('<b>no</b>')")
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    assert "ValueError: <b>no</b>" in phone.failure()


def test_an_error_during_play_is_shown_and_the_keyboard_reaches_every_way_on(new_phone):
    phone = new_phone(touch=False)
    phone.open("tarnvugge", lang="en")
    phone.python("import pygame; del pygame.event.get")
    shown = phone.failure()
    assert "Something went wrong" in shown
    assert "pygame.event.get(" in shown
    assert "AttributeError" in shown

    reached = []
    for key in ("Tab", "Tab", "Shift+Tab", "Shift+Tab"):
        phone.page.keyboard.press(key)
        reached.append(phone.page.evaluate("document.activeElement.id"))
    assert reached == ["home", "details", "home", "retry"]
    with phone.page.expect_event("domcontentloaded"):
        phone.page.keyboard.press("Enter")
    phone.wait_until_running()


def test_an_interpreter_that_dies_does_not_leave_a_frozen_picture(phone):
    phone.open("tarnvugge")
    phone.python("import os, pygame; pygame.event.get = os.abort")
    assert "Noe gikk galt" in phone.failure()


def test_errors_in_somebody_elses_script_never_show(phone):
    phone.host.bytes_per_second = 3e6
    phone.page.add_init_script(MEDDLE)
    phone.open("tarnvugge")
    with phone.page.expect_event("pageerror"):
        pass
    phone.page.evaluate("clearInterval(meddling)")
    phone.wait_frames(40)
    assert phone.page.evaluate("failureShown") is False
    phone.errors.clear()
