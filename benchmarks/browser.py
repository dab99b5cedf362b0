"""Whole frames in Chromium: beside Three.js, on a slowed CPU, at their worst, and over time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from playwright.sync_api import Browser

from benchmarks.desktop import SECONDS, Display
from benchmarks.export import Export
from benchmarks.idle_launcher import idle_launcher
from benchmarks.in_page import playing
from benchmarks.peers import three
from benchmarks.results import Comparison, median, p95, table
from tests.browser.harness_host import Host

THROTTLE = 4
SETTLING_SECONDS = 8


def compare(
    browser: Browser, host: Host, game: str, display: Display, export: Export
) -> Comparison:
    with playing(browser, host, game, "BUSY", display) as page:
        page.hold_density(display.density)
        ours = [frame.milliseconds for frame in page.watch(SECONDS)]
        if page.level != (display.density, display.density):
            raise RuntimeError(f"{game} fell to a coarser scene, so the work is not the same")
        page.phone.page.screenshot(path=export.folder / "ours-in-chromium.png")
    theirs = three.time_frames(browser, export, export.folder / "three.js.png")
    return Comparison(f"{game} {display} Chromium whole frame", ours, "three.js", theirs)


def frame_times(browser: Browser, host: Host, games: Sequence[str]) -> str:
    """A minute's tour of each game from a cold start, and its busiest play."""

    def rows(game: str, bots: str, seconds: float) -> Iterator[tuple[object, ...]]:
        with playing(browser, host, game, bots) as page:
            frames, level = page.watch(seconds), page.level
        times = defaultdict(list)
        for frame in frames:
            times[frame.moment].append(frame.milliseconds)
        if bots == "TOUR":
            times["the whole tour"] = [frame.milliseconds for frame in frames]
        for moment, each in times.items():
            name = f"{game}: {moment}" + (", busiest" if bots == "BUSY" else "")
            yield name, median(each), p95(each), round(max(each), 1), level[1]

    tours = ("BUSY", SECONDS), ("TOUR", 60)
    every = [row for game in games for tour in tours for row in rows(game, *tour)]
    return table(("On screen", "Median, ms", "p95", "Slowest", "Density"), every)


def throttled(browser: Browser, host: Host, games: Sequence[str]) -> str:
    rows = []
    for game in games:
        with playing(browser, host, game, "BUSY") as page:
            page.phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
            page.watch(SETTLING_SECONDS)
            frames = page.watch(SECONDS)
            rate = 1000 * (len(frames) - 1) / (frames[-1].began - frames[0].began)
            work = median([frame.milliseconds for frame in frames])
            rows.append((game, round(rate), work, *(f"{each:.3g}" for each in page.level)))
    header = f"CPU slowed {THROTTLE}×", "Frames a second", "Median, ms", "Text density", "Scene's"
    return table(header, rows)


def idle(browser: Browser, host: Host, games: Sequence[str]) -> str:
    rows = []
    for game in games:
        with playing(browser, host, game, "BUSY") as page:
            page.phone.python("session.advance = advance")
            page.phone.page.evaluate("dispatchEvent(new Event('blur'))")
            page.watch(1)
            busy = sum(frame.milliseconds for frame in page.watch(3, still_too=True))
            rows.append((game, f"{busy / 3000:.1%}"))
    rows.append(("the launcher, on the desktop", f"{idle_launcher():.1%}"))
    return table(("Still", "Share of one core"), rows)


def heap(browser: Browser, host: Host, games: Sequence[str]) -> str:
    rows = []
    for game in games:
        with playing(browser, host, game, "TOUR") as page:
            page.hurry(60)
            early = page.heap_bytes
            page.hurry(540)
            rows.append((game, f"{early / 2**20:.1f}", f"{page.heap_bytes / 2**20:.1f}"))
    return table(("WebAssembly heap", "MiB after 1 minute", "After 10"), rows)
