"""How soon each game starts on a slow phone, and how much it downloads first.

    python -m benchmarks.startup [--against COMMIT] [--games NAME ...] [--rounds N]

The host compresses nothing, and sends 10 Mbit/s after 60 ms of latency. The page's thread is slowed
4×; Chromium cannot slow a worker's. With `--against`, that commit's site takes turns with this one.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.commits import site_of
from benchmarks.results import table
from tests.browser.harness import Phone, bundled_site, chromium
from tests.browser.harness_host import Host
from tests.games import GAMES

BYTES_PER_SECOND = 10e6 / 8
LATENCY = 0.06  # seconds
CPU_SLOWDOWN = 4
READING_TIME = 8  # seconds on the front page before the tap
PLAYING_TIME = 5  # seconds that the first visit lasts after its first frame

FIRST_FRAME = "performance.getEntriesByName('first-frame')[0]?.startTime"
SCROLL_TO = """(link) => {
  link.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = link.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
WAIT_UNTIL_STORED = """async () => {
  while (!await caches.match(new URL(".", location.href))) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


@dataclass(frozen=True)
class Startup:
    """One game on one site. Times are in seconds, up to the first frame."""

    first_visit: float
    from_front_page: float
    second_visit: float
    megabytes: float
    """Sent before the first visit's first frame."""


ROWS = ("First visit, s", "From the front page, s", "Second visit, s", "Before the first frame, MB")


def measure(browser: Browser, site: Path, game: str) -> Startup:
    """Start a game in each of the three ways, as a new player would."""
    with Host(site) as host:
        host.compresses, host.bytes_per_second, host.latency = False, BYTES_PER_SECOND, LATENCY
        with Phone(browser, host) as phone:
            first_visit = _visit(phone, game)
            megabytes = bytes_before_first_frame(phone) / 1e6
            phone.page.wait_for_timeout(1000 * PLAYING_TIME)
            phone.page.evaluate(WAIT_UNTIL_STORED)
            phone.new_tab()
            second_visit = _visit(phone, game)
        with Phone(browser, host) as phone:
            _slow_down(phone)
            phone.page.goto(host.url)
            from_front_page = _tap_after_reading(phone, game)
    return Startup(first_visit, from_front_page, second_visit, megabytes)


def bytes_before_first_frame(phone: Phone) -> int:
    """The size of all that the page had asked its host for by then."""
    moment = phone.page.evaluate(f"performance.timeOrigin + {FIRST_FRAME}") / 1000
    early = {path for asked, path in phone.host.requested if asked < moment}
    return sum(phone.host.sent[path] for path in early)


def _warm_up(browser: Browser, site: Path) -> None:
    """A browser's very first page is slow, which would count against whichever site went first."""
    with Host(site) as host, Phone(browser, host) as phone:
        phone.page.goto(host.url)


def _visit(phone: Phone, game: str) -> float:
    _slow_down(phone)
    phone.page.goto(f"{phone.host.url}{game}/", wait_until="commit")
    return _seconds_to_first_frame(phone)


def _tap_after_reading(phone: Phone, game: str) -> float:
    """Timed from outside, since a busy page may be late to notice the tap."""
    read_until = time.time() + READING_TIME
    x, y = phone.page.locator(f"a[href^={game}]").evaluate(SCROLL_TO)
    phone.page.wait_for_timeout(1000 * (read_until - time.time()))
    tapped = time.time()
    phone.page.touchscreen.tap(x, y)
    seconds = _seconds_to_first_frame(phone)
    return float(phone.page.evaluate("performance.timeOrigin")) / 1000 + seconds - tapped


def _slow_down(phone: Phone) -> None:
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})


def _seconds_to_first_frame(phone: Phone) -> float:
    """Since the navigation began. Polling is slow, so that it takes nothing from the page."""
    return float(phone.page.wait_for_function(FIRST_FRAME, polling=500).json_value()) / 1000


def _rows(game: str, rounds: Sequence[Sequence[Startup]]) -> list[list[str]]:
    """The medians of each site's rounds and, given two sites, how many times better ours is."""
    by_site = [zip(*map(astuple, site), strict=True) for site in zip(*rounds, strict=True)]
    rows = []
    for title, *samples in zip(ROWS, *by_site, strict=True):
        ours, *others = map(statistics.median, samples)
        compared = [cell for other in others for cell in (f"{other:.2f}", f"{other / ours:.2f}×")]
        rows.append([game, title, f"{ours:.2f}", *compared])
    return rows


def main() -> None:
    names = [game.name for game in GAMES]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="COMMIT", help="also time this commit's site")
    parser.add_argument("--games", nargs="+", choices=names, default=names, help="default: all")
    parser.add_argument("--rounds", type=int, choices=range(1, 10), default=1, help="default: 1")
    options = parser.parse_args()

    header = ["Game", "Measure", "This checkout"]
    rows = []
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        sites = [bundled_site(Path(scratch))]
        if options.against:
            sites.append(site_of(options.against))
            header += [options.against, "Gain"]
        _warm_up(browser, sites[0])
        for game in options.games:
            rounds = [
                [measure(browser, site, game) for site in sites] for _ in range(options.rounds)
            ]
            rows += _rows(game, rounds)
    print(table(header, rows), end="")


if __name__ == "__main__":
    main()
