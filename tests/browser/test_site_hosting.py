"""The site as a whole: its weight, its licences, and the odd places it has to work in."""

import lzma
import shutil

import pytest

from benchmarks.startup import bytes_before_first_frame
from engine.publish.bundled import ingredients
from engine.publish.bundled.bundle import unbundle
from engine.publish.files import unzipped, write_files
from tests.audio.listening import OGG
from tests.browser.harness import build_site
from tests.browser.harness_host import Host
from tests.browser.harness_site import rebuilt_with
from tests.games import GAMES

# Each goes through a module that nothing imports until that moment.
RARE_PATHS = """
import dataclasses, datetime, io, json, traceback, typing, warnings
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
import numpy.linalg._umath_linalg
np.linalg._umath_linalg.det
import asyncio.queues, ctypes, difflib, pickle, platform
values.ctypes.data_as(ctypes.c_void_p), difflib.get_close_matches("a", ["b"]), platform.system()
pickle.loads(pickle.dumps(values)), asyncio.Queue()
pygame.image.save(pygame.Surface((3, 2)), picture := io.BytesIO(), "picture.png")
pygame.image.load(io.BytesIO(picture.getvalue())).width
"""

# Only an import of a module that has not arrived yet makes a request of this kind.
PYTHON_WAITED = """performance.getEntriesByType("resource")
  .some(({ initiatorType }) => initiatorType === "xmlhttprequest")"""


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_starts_on_a_small_download_even_from_a_host_that_compresses_nothing(phone, game):
    phone.host.compresses = False
    phone.open(game.name)
    assert not phone.page.evaluate(PYTHON_WAITED)
    assert 4_000_000 < bytes_before_first_frame(phone) <= 6_000_000
    phone.wait_until_stored()
    assert sum(phone.host.sent.values()) < 9_000_000  # the whole site


@pytest.mark.parametrize("moment", ["before", "after"])
def test_rare_paths_find_their_modules_before_and_after_the_extras_arrive(
    phone, site, tmp_path, moment
):
    if moment == "before":
        phone.host.folder = rebuilt_with(site, tmp_path, f"exec({RARE_PATHS!r}, {{}})")
    phone.open("tarnvugge")
    phone.wait_until_stored()
    assert phone.page.evaluate(PYTHON_WAITED) == (moment == "before")
    phone.host.offline = True
    assert phone.python(RARE_PATHS) == 3


def test_pygame_has_its_vector_code_and_reads_ogg(phone):
    phone.open("tarnvugge")
    assert phone.python("import pygame; pygame.transform.get_smoothscale_backend()") == "SSE2"
    seconds = phone.python(f"""
import io, pygame
pygame.mixer.init()
pygame.mixer.Sound(io.BytesIO(bytes.fromhex("{OGG.read_bytes().hex()}"))).get_length()""")
    assert seconds == pytest.approx(0.5, abs=0.02)


def test_the_site_carries_the_runtimes_notices_and_no_font_that_it_does_not_use(site):
    notices = (site / "licences.txt").read_text(encoding="utf-8")
    for name in (
        *("Pyodide", "CPython", "NumPy", "libffi", "expat", "mpdecimal", "zstd", "xz-decompress"),
        *(f"pygame-ce {ingredients.PYGAME}", "SDL_gfx", "yuv2rgb", "stb_vorbis", "FreeType"),
        ingredients.recipe().strip(),
    ):
        assert name in notices
    bundles = [path for path in site.glob("runtime/*") if "interpreter" not in path.name]
    carried = [name for path in bundles for name in unbundle(lzma.decompress(path.read_bytes()))]
    assert "library/pygame/__init__.pyc" in carried
    assert not [name for name in carried if name.startswith("library/") and name.endswith(".ttf")]


def test_a_site_in_a_subfolder_works_where_the_host_drops_every_slash(phone, site, tmp_path):
    shutil.copytree(site, tmp_path / "v1.0")
    phone.host.folder, phone.host.addresses = tmp_path, "without slash"
    phone.page.goto(f"{phone.host.url}v1.0?lang=en")
    phone.wait_until("document.images[1].naturalWidth")
    phone.page.get_by_role("link", name="Tårnvugge").tap()
    phone.wait_until("performance.getEntriesByName('first-frame').length")
    assert phone.page.url.replace("index.html", "") == f"{phone.host.url}v1.0/tarnvugge/?lang=en"
    assert phone.page.evaluate("host.home") == f"{phone.host.url}v1.0/index.html?lang=en"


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
        assert phone.frame.evaluate("'home' in host") is False  # this site has no front page


def test_the_test_browser_can_reach_no_other_host(phone, site):
    phone.page.goto(phone.host.url)
    with Host(site) as other:
        phone.page.evaluate("(url) => fetch(url, { mode: 'no-cors' }).catch(() => {})", other.url)
        assert not other.sent
    assert f"request to another host: {other.url}" in phone.errors
    phone.errors.clear()
