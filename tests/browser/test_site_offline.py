"""The service worker: playing without a network, and taking a new build."""

import pytest

from tests.browser.harness import LAUNCH_FLAGS, program
from tests.browser.harness_host import dead_end
from tests.browser.harness_site import rebuilt_with

STORED_FILES = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""


def visit(phone, game):
    phone.open(game)
    phone.wait_until_stored()


def go_offline(phone):
    phone.host.offline = True
    phone.devtools.send("Network.clearBrowserCache")


def build_running(phone):
    return phone.python("import sys; getattr(sys, 'build', 'old')")


def test_after_one_visit_the_front_page_and_a_game_open_offline(phone):
    phone.page.goto(phone.host.url)
    phone.wait_until_stored()
    visit(phone, "tarnvugge")

    go_offline(phone)
    phone.page.goto(f"{phone.host.url}index.html?utm_source=homescreen")
    assert phone.page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    phone.page.tap("text=Tårnvugge")
    phone.page.wait_for_selector("#transfer", state="hidden")
    phone.open("tarnvugge", fbclid="another address")
    assert "SLIPP" in phone.texts


def test_a_host_that_is_down_counts_as_offline(phone):
    visit(phone, "tarnvugge")
    phone.host.broken = "/"
    phone.reload()
    assert "SLIPP" in phone.texts


def test_a_new_build_arrives_on_the_next_visit_and_keeps_saves(phone, site, tmp_path):
    visit(phone, "tarnvugge")
    phone.page.evaluate("host.save('progress', 'precious')")
    [old_game] = [url for url in phone.page.evaluate(STORED_FILES) if "/game." in url]

    phone.host.folder = rebuilt_with(site, tmp_path, "import sys; sys.build = 'new'")
    phone.host.sent.clear()
    visit(phone, "tarnvugge")
    assert build_running(phone) == "new"
    assert not [path for path in phone.host.sent if "/runtime/" in path]

    go_offline(phone)
    phone.reload()
    assert build_running(phone) == "new"
    assert old_game not in phone.page.evaluate(STORED_FILES)
    assert phone.page.evaluate("JSON.parse(host.load('progress'))") == "precious"


def test_an_update_that_fails_halfway_leaves_the_old_build_playable(phone, site, tmp_path):
    visit(phone, "tarnvugge")
    phone.host.folder = rebuilt_with(site, tmp_path, "import sys; sys.build = 'new'")
    phone.host.broken = "/game."
    phone.page.reload()
    phone.page.wait_for_selector("#retry")
    phone.errors.clear()

    go_offline(phone)
    phone.reload()
    assert build_running(phone) == "old"


def test_storing_a_second_game_keeps_the_first(phone):
    visit(phone, "tarnvugge")
    visit(phone, "runehold")
    go_offline(phone)
    phone.open("tarnvugge")
    assert "SLIPP" in phone.texts


@pytest.mark.parametrize("path", ["", "tarnvugge/"])
def test_chromium_offers_to_install_it(browser, host, tmp_path, path):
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
