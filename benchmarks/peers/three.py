"""Three.js with antialiasing, on Chromium's software WebGL, which uses every core."""

import base64
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.export import WARM_UP_FRAMES, Export
from engine.publish.bundled.ingredients import npm_package
from tests.browser.harness import Phone
from tests.browser.harness_host import Host

VERSION = "0.188.0"


def time_frames(browser: Browser, export: Export, picture: Path) -> list[float]:
    """Return milliseconds a frame, and save the last one."""
    library = npm_package("Three.js", "three", VERSION, "Three.js comes from npm") / "build"
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        shutil.copytree(library, site / "three")
        shutil.copytree(export.folder, site / "export")
        shutil.copy(Path(__file__).with_name("three.html"), site / "index.html")
        with Host(site) as host, Phone(browser, host) as phone:
            phone.page.goto(host.url)
            phone.page.wait_for_function("() => !!window.timeFrames")
            result = phone.page.evaluate(f"timeFrames('export', {WARM_UP_FRAMES})")
    if result["samples"] < 2:
        raise RuntimeError("this browser's WebGL did not antialias")
    picture.write_bytes(base64.b64decode(result["picture"].partition(",")[2]))
    return list(result["times"])
