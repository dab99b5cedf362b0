"""The site as a whole: its front page, its weight, and the odd places it has to work in."""

import shutil

import pytest

from benchmarks.startup import download_size
from engine.publish.files import unzipped, write_files
from tests.browser.harness import build_site
from tests.browser.harness_host import Host
from tests.games import GAMES

# Each goes through a module that nothing imports until that moment.
RARE_PATHS = """
import dataclasses, datetime, json, traceback, typing, warnings
import numpy as np, pygame

for mistake in ("np.zeroes", "1 +", "json.loads('{')", "np.zeros(1, 'i4').__iadd__(0.5)"):
    try:
        exec(mistake)
    except Exception as error:
        assert not isinstance(error, ImportError), error
        traceback.format_exc()
warnings.formatwarning("careful", UserWarning, "main.py", 1)
datetime.datetime.strptime("2024-02-29", "%Y-%m-%d").strftime("%c")
b"\\xef\\xbb\\xbf".decode("utf-8-sig"), "\\N{SNOWMAN}".encode("unicode_escape")
7 ** 40000 // 3 ** 9000
typing.get_type_hints(dataclasses.make_dataclass("Point", [("x", "int")]))
values = np.arange(9, dtype=np.float32).reshape(3, 3)
repr(values), str(values.dtype), np.unique(values), np.median(values), np.percentile(values, 95)
np.linalg.inv(values + np.eye(3)), np.einsum("ij->i", values), np.pad(values, 1), np.finfo("f4")
pygame.font.Font(None, 20).render("default font", True, "white").get_width()
"""


@pytest.mark.parametrize("size", [(320, 568), (844, 390), (1280, 720)])
def test_the_front_page_fits_and_loads_no_python(new_phone, size):
    phone = new_phone(size=size)
    phone.page.goto(phone.host.url)
    phone.wait_until_stored()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == size[0]
    for game in GAMES:
        link = phone.page.get_by_role("link", name=game.title)
        assert link.get_attribute("href") == f"{game.name}/index.html"
        assert phone.page.get_by_role("img", name=game.title).evaluate("img => img.naturalWidth")
    assert not [path for path in phone.host.sent if "runtime" in path or "/game." in path]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_is_a_small_download(browser, host, game):
    another = GAMES[GAMES.index(game) - 1]
    assert download_size(browser, host, [game.name]) <= 9_000_000
    assert download_size(browser, host, [another.name, game.name]) < 500_000


def test_trimming_spares_what_rare_paths_need(phone):
    phone.open("tarnvugge")
    assert phone.python(RARE_PATHS) > 0


def test_the_site_carries_the_runtimes_notices(site):
    notices = (site / "licences.txt").read_text(encoding="utf-8")
    for name in ("pygame-community/pygame-ce", "Pyodide", "CPython", "NumPy", "SDL", "FreeType"):
        assert name in notices


def test_it_works_under_a_subfolder_with_anything_in_the_link(phone, site, tmp_path):
    shutil.copytree(site, tmp_path / "my games" / "v1.0")
    (tmp_path / "other.py").write_text("raise SystemExit")
    phone.host.folder = tmp_path
    query = f"inspect&utm_source=copy_link&seed=å%&x={phone.host.url}other.py#other.py"
    phone.page.goto(f"{phone.host.url}my games/v1.0/tarnvugge/index.html?{query}")
    phone.wait_until_running()
    phone.wait_until_stored()
    assert "/other.py" not in phone.host.sent


def test_frames_run_on_the_browsers_own_stack(phone):
    phone.open("tarnvugge")
    assert phone.python("from pyodide.ffi import can_run_sync; can_run_sync()") is False


def test_python_is_exposed_only_for_inspection(phone):
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    phone.page.wait_for_selector("#transfer", state="hidden")
    assert phone.page.evaluate("[window.pyodide, window.report]") == [None, None]


def test_an_unpacked_zip_plays_in_another_sites_iframe(new_phone, tmp_path):
    site = build_site(tmp_path / "site", "tarnvugge", "--zip")
    write_files(unzipped((site / "tarnvugge.zip").read_bytes()), tmp_path / "uploads" / "1234")
    with Host(tmp_path / "uploads") as uploads:
        portal = f"""<meta name="viewport" content="width=device-width">
            <link rel="icon" href="data:,"><body style="margin: 0">
            <iframe src="{uploads.url}1234/index.html?inspect"
              style="width: 390px; height: 700px; border: 0"></iframe>"""
        write_files({"index.html": portal.encode()}, tmp_path / "portal")
        phone = new_phone(other_hosts=[uploads])
        phone.host.folder = tmp_path / "portal"
        phone.page.goto(phone.host.url)
        phone.frame = phone.page.frames[1]
        phone.wait_until_running()
        started = phone.report["t"]
        phone.wait_until(f"report.t > {started + 0.2}")  # it plays before it has had focus

        phone.tap("SLIPP")
        assert phone.frame.evaluate("document.hasFocus()")


def test_the_test_browser_can_reach_no_other_host(phone, site):
    phone.page.goto(phone.host.url)
    with Host(site) as other:
        phone.page.evaluate("(url) => fetch(url, { mode: 'no-cors' }).catch(() => {})", other.url)
        assert not other.sent
    assert f"request to another host: {other.url}" in phone.errors
    phone.errors.clear()
