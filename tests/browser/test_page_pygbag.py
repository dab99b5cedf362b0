"""The page's boot section for pygbag's runtime, against a stand-in for the loader on its CDN.

This shows that the page does what the real loader is known to demand, and that its Python and
the engine's pygbag branch run. It cannot show that the real interpreter runs them.
"""

import re
import shutil

import pytest

from engine.publish.archive import read_packed
from engine.publish.bundled import ingredients
from engine.publish.bundled.runtime import assemble
from engine.publish.files import write_files
from engine.publish.pages import lone_game
from engine.publish.site import build_site
from tarnvugge.game import INFO
from tests.browser.harness_site import MEDDLE, RECORD_PROGRESS
from tests.games import GAMES, ORIGIN
from tests.publish.pygbag_command import run_pygbag_on_a_copy

STAND_IN_LOADER = """
const script = document.querySelector("script[src$='pythons.js']");
window.Module = { PyConfig: { orig_argv: [] } };
config.cdn = new URL(".", script.src).href;
const commandLine = location.search + location.hash;
custom_onload();
window.seenByLoader = {
  commandLine,
  os: script.dataset.os,
  config: [config.user_canvas_managed, config.can_close],
  ownElements: [canvas3d.hidden, Boolean(transfer)],
  argv: Module.PyConfig.orig_argv,
};
const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
pyodide.canvas.setCanvas2D(canvas);
const data = new XMLHttpRequest();  // as the interpreter fetches main.data
data.open("GET", config.cdn + "pygbag.py");
data.send();
await new Promise((resolve) => { data.onload = () => data.status === 200 && resolve(); });
pyodide.runPython(data.response);
pyodide.runPython(script.text);
"""

STAND_IN_MODULES = """
import asyncio, contextlib, io, platform, site, sys, types, zipfile
import js
from pyodide.http import pyfetch

@contextlib.asynccontextmanager
async def fopen(url, mode):
    yield io.BytesIO(await (await pyfetch(url)).bytes())

async def check_list(source):
    assert '# dependencies = ["numpy", "pygame-ce"]' in source
    for name in ("numpy", "pygame"):
        async with fopen(f"{js.config.cdn}{name}.whl", "rb") as wheel:
            zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])
    del sys.modules["pyodide"], sys.modules["pyodide.ffi"]

aio = types.SimpleNamespace(pep0723=types.SimpleNamespace(check_list=check_list))
sys.modules |= {"aio": aio, "aio.pep0723": aio.pep0723}
platform.window, platform.fopen = js, fopen
asyncio.run = asyncio.ensure_future
asyncio.sleep = lambda seconds: js.eval("new Promise(requestAnimationFrame)")
"""


@pytest.fixture(scope="module")
def pygbag_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("pygbag")
    build_site([INFO], ORIGIN, site, runtime="pygbag", make_zips=False, pygame_wheel=None)
    page = site / "tarnvugge" / "index.html"
    text, links = re.subn(r"https://[^\"]+/cdn/", "/cdn/", page.read_text(encoding="utf-8"))
    assert links == 1
    page.write_text(text, encoding="utf-8")

    cdn = site / "cdn" / "0.9.3"
    shutil.copytree(ingredients.pyodide_folder(), cdn)
    shutil.copy(ingredients.numpy_wheel(), cdn / "numpy.whl")
    shutil.copy(ingredients.compiled_pygame_wheel(), cdn / "pygame.whl")
    write_files(
        {"pythons.js": STAND_IN_LOADER.encode(), "pygbag.py": STAND_IN_MODULES.encode()}, cdn
    )
    return site


def test_the_page_meets_the_loaders_demands_and_runs_the_game(phone, pygbag_site):
    phone.host.folder = pygbag_site
    phone.page.add_init_script(RECORD_PROGRESS + MEDDLE)
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect&utm_source=copy_link&other.py#-i")
    phone.wait_until_running()
    assert "SLIPP" in phone.texts
    assert phone.page.evaluate("seenByLoader") == {
        "commandLine": "",
        "os": "gui",
        "config": [1, 1],
        "ownElements": [True, True],
        "argv": [f"PYGPI={phone.host.url}cdn/"],
    }

    assert phone.page.url.endswith("?inspect&utm_source=copy_link&other.py#-i")  # for a reload
    assert phone.page.evaluate("host.home") == f"{phone.host.url}index.html"
    progress = phone.page.evaluate("progress")
    assert progress == sorted(progress)
    assert len([percent for percent in set(progress) if 10 < percent < 90]) > 3
    assert phone.page.evaluate("failureShown") is False
    phone.page.evaluate("clearInterval(meddling)")
    phone.wait_frames(10)
    phone.errors.clear()


@pytest.mark.parametrize("file", ["pythons.js", "pygbag.py", ".apk", "numpy.whl"])
def test_a_failed_download_is_shown(phone, pygbag_site, file):
    phone.host.folder, phone.host.broken = pygbag_site, file
    phone.page.goto(f"{phone.host.url}tarnvugge/")
    shown = phone.failure()
    assert "Nedlastingen mislyktes" in shown
    assert file in shown
    phone.page.close()
    phone.errors.clear()


@pytest.mark.parametrize(
    ("file", "damage"), [("pythons.js", "cut"), (".apk", "scrambled"), ("numpy.whl", "html")]
)
def test_a_retry_goes_past_a_damaged_file_in_the_cache(phone, pygbag_site, file, damage):
    phone.host.folder, phone.host.damaged = pygbag_site, {file: damage}
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    phone.failure()
    phone.host.damaged = {}
    phone.retry()


def test_a_silent_connection_gets_an_offer_to_retry(phone, pygbag_site):
    phone.host.folder, phone.host.damaged = pygbag_site, {"pyodide.asm.wasm": "silent"}
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    assert "Nedlastingen har stoppet opp" in phone.failure()
    phone.host.damaged = {}
    phone.retry()


def test_it_starts_on_a_host_that_drops_the_slash_and_fails_in_our_words_offline(
    phone, pygbag_site
):
    phone.host.folder, phone.host.addresses = pygbag_site, "without slash"
    phone.page.goto(f"{phone.host.url}tarnvugge/index.html")
    phone.wait_until_stored()

    phone.host.offline = True
    phone.page.goto(phone.host.url)
    phone.page.get_by_text("Needs a connection").wait_for()
    phone.page.get_by_role("link", name="Tårnvugge").tap()
    assert "Nedlastingen mislyktes" in phone.failure()


def test_the_launcher_that_pygbag_packs_plays_on_the_bundled_runtime(phone, tmp_path):
    packed = read_packed(run_pygbag_on_a_copy(tmp_path / "arcade"))
    runtime = assemble(packed.contents, pygame_wheel=None)
    files = lone_game(INFO, packed, runtime)
    write_files(files, tmp_path / "arcade" / "build" / "web")
    phone.host.folder = tmp_path / "arcade" / "build"
    phone.open("web")

    for game in GAMES:
        phone.tap(game.tagline)
        phone.wait_until("!report.texts.some(({ text }) => text === 'Scanline Arcade')")
        phone.page.keyboard.press("Escape")
        phone.wait_for("Scanline Arcade")
