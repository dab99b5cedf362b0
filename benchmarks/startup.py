"""How soon each game starts and how much it downloads, beside stock Pyodide.

`python -m benchmarks.startup` prints these figures alone.
"""

import json
import shutil
import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from playwright.sync_api import Browser

from engine.publish.archive import pack
from engine.publish.bundled import ingredients
from engine.publish.files import zipped
from engine.publish.sources import gather
from main import GAMES
from tests.browser.harness import Phone, bundled_site, chromium
from tests.browser.harness_host import Host
from tests.games import ORIGIN

# The least that an ordinary Pyodide page does before a game could start. Downloads overlap.
STOCK_PAGE = """<!DOCTYPE html>
<link rel="icon" href="data:,">
<script type="module">
import { loadPyodide } from "./pyodide.mjs";
const wheels = ["numpy.whl", "pygame.whl"].map(async (name) => (await fetch(name)).arrayBuffer());
const pyodide = await loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const wheel of wheels) pyodide.unpackArchive(await wheel, "wheel", { extractDir });
pyodide.runPython("import numpy, pygame");
performance.mark("imported");
</script>
"""


@dataclass(frozen=True)
class Startup:
    game: str
    first_frame_ms: float
    stock_import_ms: float
    """Stock Pyodide, until it has imported numpy and pygame."""
    first_visit_bytes: int
    next_game_bytes: int
    """What this game adds for a player who has opened another."""
    pygbag_archive_bytes: int


def measure_startup(browser: Browser, site: Path, rounds: int = 5) -> list[Startup]:
    """Median times from an empty browser profile, the two sides taking turns, over loopback."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        Host(site) as ours,
        Host(_stock_site(Path(scratch))) as stock,
    ):
        return [_measure(browser, ours, stock, game, rounds) for game in GAMES]


def _measure(browser: Browser, ours: Host, stock: Host, game: str, rounds: int) -> Startup:
    turns = [
        (
            _time_to(browser, ours, f"{game}/", "first-frame"),
            _time_to(browser, stock, "", "imported"),
        )
        for _ in range(1 + rounds)
    ]
    first_frames, imports = zip(*turns[1:], strict=True)  # the first turn warms the servers
    return Startup(
        game,
        first_frame_ms=statistics.median(first_frames),
        stock_import_ms=statistics.median(imports),
        first_visit_bytes=download_size(browser, ours, [game]),
        next_game_bytes=download_size(browser, ours, [GAMES[GAMES.index(game) - 1], game]),
        pygbag_archive_bytes=len(
            zipped(pack(game, ORIGIN, gather(game, ORIGIN, "pygbag")).contents)
        ),
    )


def download_size(browser: Browser, host: Host, games: Sequence[str]) -> int:
    """The bytes sent for the last of these games, when a new player opens them in order."""
    with Phone(browser, host) as phone:
        for game in games:
            host.sent.clear()
            phone.open(game)
            phone.wait_until_stored()
    return sum(host.sent.values())


def _time_to(browser: Browser, host: Host, path: str, mark: str) -> float:
    with Phone(browser, host) as phone:
        phone.page.goto(host.url + path)
        moment = f"performance.getEntriesByName({json.dumps(mark)})[0]?.startTime"
        phone.wait_until(moment)
        return round(float(phone.page.evaluate(moment)), 1)


def _stock_site(folder: Path) -> Path:
    shutil.copytree(ingredients.pyodide_folder(), folder, dirs_exist_ok=True)
    shutil.copy(ingredients.numpy_wheel(), folder / "numpy.whl")
    shutil.copy(ingredients.compiled_pygame_wheel(), folder / "pygame.whl")
    (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
    return folder


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as out, chromium() as launched:
        for row in measure_startup(launched, bundled_site(Path(out))):
            print(json.dumps(asdict(row)))
