"""Whole frames in Chromium, played by bots: beside Three.js, at their worst, idle and over time."""

from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.displays import Display
from benchmarks.export import Export
from benchmarks.in_page import playing, work_of_drawn
from benchmarks.peers import three
from benchmarks.results import Comparison, median, p95

WARM_UP_SECONDS = 1
IDLE_SECONDS = 3
MEBIBYTE = 1 << 20

Row = tuple[object, ...]

TOUR_HEADER = "On screen", "Median, ms", "p95", "Slowest", "Slowest / median", "Scene's density"
IDLE_HEADER = "Still", "Share of one core"
HEAP_HEADER = "WebAssembly heap", "MiB after 1 minute", "After 10"


def beside_three(
    browser: Browser, site: Path, game: str, display: Display, export: Export, seconds: float
) -> Comparison:
    with playing(browser, site, game, display) as page:
        page.hold_density(display.density)
        page.start_bot("BUSY")
        page.watch(WARM_UP_SECONDS)
        ours = work_of_drawn(page.watch(seconds))
        if page.densities != (display.density, display.density):
            raise RuntimeError(f"{game} fell to a coarser scene, so the work is not the same")
        page.phone.page.screenshot(path=export.folder / "ours-in-chromium.png")
    theirs = three.time_frames(browser, export, export.folder / "three.js.png")
    return Comparison(f"{game} {display} Chromium whole frame", ours, "three.js", theirs)


def tour(browser: Browser, site: Path, game: str, seconds: float) -> list[Row]:
    """Visit every screen and effect from a cold start, with a row for each and one for all."""
    with playing(browser, site, game) as page:
        page.start_bot("TOUR")
        frames, (_, density) = page.watch(seconds), page.densities
    moments = defaultdict(list)
    for frame in frames:
        if frame.drawn and frame.moment:
            moments[frame.moment].append(frame.work)
    moments["the whole tour"] = work_of_drawn(frames)
    usual = median(moments["the whole tour"])

    def cells(times: list[float]) -> Row:
        return median(times), p95(times), f"{max(times):.1f}", f"{max(times) / usual:.1f}×"

    return [(f"{game}: {name}", *cells(times), f"{density:.3g}") for name, times in moments.items()]


def idle(browser: Browser, site: Path, game: str) -> Row:
    with playing(browser, site, game) as page:
        page.phone.page.evaluate("dispatchEvent(new Event('blur'))")
        page.watch(2 * WARM_UP_SECONDS)
        busy = sum(frame.work for frame in page.watch(IDLE_SECONDS)) / 1000
    return game, f"{busy / IDLE_SECONDS:.1%}"


def heap(browser: Browser, site: Path, game: str) -> Row:
    with playing(browser, site, game) as page:
        page.start_bot("TOUR")
        page.hurry(60)
        early = page.heap_bytes
        page.hurry(540)
        return game, f"{early / MEBIBYTE:.1f}", f"{page.heap_bytes / MEBIBYTE:.1f}"
