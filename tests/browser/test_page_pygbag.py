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
from engine.publish.pages import playable
from engine.publish.site import build_site
from tarnvugge.game import INFO
from tests.games import GAMES, ORIGIN, shared_files
from tests.publish.pygbag_command import run_pygbag_on_a_copy

STAND_IN_LOADER = """
const script = document.querySelector("script[src$='pythons.js']");
window.Module = { PyConfig: { orig_argv: [] } };
config.cdn = new URL(".", script.src).href;
custom_onload();
window.seenByLoader = {
  commandLine: location.search + location.hash,
  os: script.dataset.os,
  config: [config.user_canvas_managed, config.can_close],
  ownElements: [canvas3d.hidden, Boolean(transfer)],
  argv: Module.PyConfig.orig_argv,
};
const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
pyodide.canvas.setCanvas2D(canvas);
pyodide.runPython(await (await fetch(config.cdn + "pygbag.py")).text());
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
    text, links = re.subn(r"https://[^\"]+/cdn/", "../cdn/", page.read_text(encoding="utf-8"))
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


@pytest.mark.parametrize("file", ["pythons.js", ".apk", "numpy.whl"])
def test_a_failed_download_offers_a_retry_that_keeps_the_address(phone, pygbag_site, file):
    phone.host.folder, phone.host.broken = pygbag_site, file
    phone.page.goto(f"{phone.host.url}tarnvugge/?inspect")
    phone.page.wait_for_selector("#retry")
    assert "Nedlastingen mislyktes" in phone.page.inner_text("#note")

    phone.host.broken = None
    with phone.page.expect_event("load"):
        phone.page.tap("#retry")
    phone.wait_until_running()
    phone.errors.clear()


def test_the_launcher_that_pygbag_packs_plays_on_the_bundled_runtime(phone, tmp_path):
    packed = read_packed(run_pygbag_on_a_copy(tmp_path / "arcade"))
    runtime = assemble(packed.contents, pygame_wheel=None)
    files = playable(packed, runtime, root="") | shared_files(packed.contents, runtime)
    write_files(files, tmp_path / "arcade" / "build" / "web")
    phone.host.folder = tmp_path / "arcade" / "build"
    phone.open("web")

    for game in GAMES:
        phone.tap(game.tagline)
        phone.wait_until("!report.texts.some(({ text }) => text === 'Scanline Arcade')")
        phone.page.keyboard.press("Escape")
        phone.wait_for("Scanline Arcade")
