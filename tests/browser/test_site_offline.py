"""Storing the site: playing without a network, on any kind of host, and taking a new build."""

import pytest

from tests.browser.harness import LAUNCH_FLAGS, program
from tests.browser.harness_host import dead_end
from tests.browser.harness_site import SAVE_DATA, rebuilt_with
from tests.games import GAMES

NEW_BUILD = "import sys; sys.build = 'new'"

STORED_FILES = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""

DAMAGE_STORED_FILE = """async (url) => {
  const cache = await caches.open((await caches.keys())[0]);
  const bytes = new Uint8Array(await (await cache.match(url)).arrayBuffer());
  bytes[bytes.length >> 1] ^= 1;
  await cache.put(url, new Response(bytes));
}"""

REJECT_CACHES = """
  for (const name of ["open", "match"]) caches[name] = async () => { throw new Error("no cache"); };
"""


def visit(phone, game):
    phone.open(game)
    phone.wait_until_stored()


def go_offline(phone):
    phone.host.offline = True
    phone.devtools.send("Network.clearBrowserCache")


def forgive_failed_requests(phone):
    phone.errors[:] = [error for error in phone.errors if "Failed to load resource" not in error]


def play_from_the_front_page(phone, title):
    phone.page.get_by_role("link", name=title).tap()
    phone.page.wait_for_function("performance.getEntriesByName('first-frame').length")


def build_running(phone):
    return phone.python("import sys; getattr(sys, 'build', 'old')")


def badges(phone):
    return phone.page.locator(".badge:visible").all_inner_texts()


@pytest.mark.parametrize("addresses", ["as given", "without slash", "without index"])
def test_one_game_played_makes_the_whole_site_work_offline(phone, addresses):
    phone.host.addresses = addresses
    phone.page.goto(f"{phone.host.url}tarnvugge/index.html")
    phone.wait_until_stored()

    go_offline(phone)
    phone.page.goto(f"{phone.host.url}index.html?utm_source=homescreen")
    phone.page.locator("li img").last.scroll_into_view_if_needed()
    phone.wait_until("[...document.images].every((image) => image.naturalWidth)")
    phone.wait_until(f"document.querySelectorAll('.ready:not([hidden])').length == {len(GAMES)}")
    play_from_the_front_page(phone, "Runehold")
    phone.page.goto(f"{phone.host.url}tarnvugge?inspect&fbclid=another+address")
    phone.wait_until_running()
    assert "SLIPP" in phone.texts
    assert phone.python("import numpy as np; float(np.linalg.det(2 * np.eye(2)))") == 4  # an extra
    forgive_failed_requests(phone)


def test_the_front_page_fetches_the_games_while_it_is_read(phone):
    phone.page.goto(phone.host.url)
    phone.wait_until_stored()
    phone.wait_until(f"document.querySelectorAll('.ready:not([hidden])').length == {len(GAMES)}")
    assert [badge.strip() for badge in badges(phone)] == ["Plays offline"] * len(GAMES)

    phone.host.sent.clear()
    play_from_the_front_page(phone, "Tårnvugge")
    assert not [path for path in phone.host.sent if path.endswith(".xz")]


def test_when_saving_data_nothing_is_fetched_ahead_and_offline_says_so(phone):
    phone.page.add_init_script(SAVE_DATA)
    phone.page.goto(phone.host.url)
    phone.wait_until_stored()
    assert not [path for path in phone.host.sent if path.endswith(".xz")]
    assert badges(phone) == []

    go_offline(phone)
    phone.page.reload()
    phone.wait_until(f"document.querySelectorAll('.unready:not([hidden])').length == {len(GAMES)}")
    phone.page.get_by_role("link", name="Tårnvugge").tap()
    assert "Du er ikke på nett" in phone.failure()
    with phone.page.expect_event("domcontentloaded"):
        phone.page.tap("#retry")
    assert "Du er ikke på nett" in phone.failure()
    assert phone.page.get_attribute("#home", "href") == f"{phone.host.url}index.html"

    phone.page.goto(f"{phone.host.url}faca_hit/?inspect&lang=en")
    assert "There is no connection" in phone.failure()
    assert phone.page.get_attribute("html", "lang") == "en"
    phone.host.offline = False
    phone.retry()


def test_a_retry_of_the_very_first_download_lands_on_our_offline_page(phone):
    phone.host.broken = "/interpreter."
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    phone.failure()
    phone.page.wait_for_function("navigator.serviceWorker.controller")
    go_offline(phone)
    with phone.page.expect_event("domcontentloaded"):
        phone.page.tap("#retry")
    assert "Du er ikke på nett" in phone.failure()


def test_a_host_that_is_down_or_cuts_the_page_counts_as_offline(phone):
    visit(phone, "tarnvugge")
    phone.host.broken = "/"
    phone.reload()
    phone.host.broken, phone.host.damaged = None, {"/tarnvugge/?": "cut"}
    phone.reload()
    assert "SLIPP" in phone.texts
    forgive_failed_requests(phone)


def test_a_new_build_arrives_on_the_next_visit_and_keeps_saves(phone, site, tmp_path):
    visit(phone, "tarnvugge")
    phone.page.evaluate("localStorage.setItem('progress', 'precious')")
    [old_game] = [url for url in phone.page.evaluate(STORED_FILES) if "tarnvugge/game." in url]

    phone.host.folder = rebuilt_with(site, tmp_path, NEW_BUILD)
    phone.host.sent.clear()
    visit(phone, "tarnvugge")
    assert build_running(phone) == "new"
    assert not [path for path in phone.host.sent if "/runtime/" in path]

    go_offline(phone)
    phone.reload()
    assert build_running(phone) == "new"
    assert old_game not in phone.page.evaluate(STORED_FILES)
    assert phone.page.evaluate("localStorage.getItem('progress')") == "precious"
    forgive_failed_requests(phone)


@pytest.mark.parametrize("fault", ["html", "silent", "crash"])
def test_the_stored_build_is_used_in_place_of_an_update_that_fails(phone, site, tmp_path, fault):
    visit(phone, "tarnvugge")
    if fault == "crash":
        phone.host.folder = rebuilt_with(site, tmp_path / "broken", "raise ValueError")
        phone.page.goto(phone.host.url)  # which stores the update, not knowing better
        phone.wait_until_stored()
    else:
        phone.host.folder = rebuilt_with(site, tmp_path / "new", NEW_BUILD)
        phone.host.damaged = {"tarnvugge/game.": fault}
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    phone.wait_until_running()
    assert build_running(phone) == "old"
    assert phone.page.url == f"{phone.host.url}tarnvugge/?inspect="
    phone.errors.clear()

    phone.host.folder, phone.host.damaged = rebuilt_with(site, tmp_path / "mended", NEW_BUILD), {}
    phone.reload()
    assert build_running(phone) == "new"


def test_the_interpreter_comes_as_a_response_so_that_its_machine_code_is_kept(phone):
    visit(phone, "tarnvugge")
    phone.page.add_init_script("""{
      const plain = WebAssembly.compileStreaming;
      WebAssembly.compileStreaming = async (from) => window.streamed = await plain(from);
    }""")
    phone.reload()
    assert phone.page.evaluate("window.streamed instanceof WebAssembly.Module")


def test_a_damaged_stored_file_is_fetched_again(phone):
    visit(phone, "tarnvugge")
    [engine] = [url for url in phone.page.evaluate(STORED_FILES) if "/engine." in url]
    phone.page.evaluate(DAMAGE_STORED_FILE, engine)
    phone.host.requested.clear()
    visit(phone, "tarnvugge")
    fetched = [path for _, path in phone.host.requested if path.endswith(".xz")]
    assert [phone.host.url + path[1:] for path in fetched] == [engine]


def test_caches_that_reject_do_not_take_down_a_site_that_is_online(phone, site, tmp_path):
    phone.host.folder = folder = rebuilt_with(site, tmp_path, NEW_BUILD)
    worker = folder / "service_worker.js"
    worker.write_bytes(REJECT_CACHES.encode() + worker.read_bytes())
    phone.page.add_init_script(f"""{REJECT_CACHES}
        window.Blob = class extends Blob {{  // the source of the worker that downloads
          constructor(parts, options) {{
            super(typeof parts[0] === "string" ? [`{REJECT_CACHES}`, ...parts] : parts, options);
          }}
        }};""")
    phone.page.goto(phone.host.url)
    phone.wait_until("navigator.serviceWorker.controller")
    phone.page.reload()
    phone.wait_until("document.images[0].naturalWidth")
    play_from_the_front_page(phone, "Tårnvugge")
    assert phone.page.evaluate("caches.keys()") == []


@pytest.mark.parametrize("path", ["", "tarnvugge/"])
def test_chromium_offers_to_install_it(browser, host, tmp_path, path):
    host.damaged = {".xz": "silent"}  # the game itself need not start
    # An ordinary profile, because a private one never installs anything.
    with (
        dead_end() as proxy,
        browser.browser_type.launch_persistent_context(
            tmp_path,
            executable_path=program("chromium"),
            args=LAUNCH_FLAGS,
            proxy={"server": proxy, "bypass": f"<-loopback>,{host.address}"},
        ) as profile,
    ):
        [page] = profile.pages
        page.goto(host.url + path)
        verdict = profile.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert verdict == {"installabilityErrors": []}
