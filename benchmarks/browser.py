"""Whole frames in Chromium, played by bots: beside Three.js, at their worst, idle and over time."""

from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.displays import PHONE, Display
from benchmarks.export import Export
from benchmarks.in_page import WARM_UP_SECONDS, playing, work_of_drawn
from benchmarks.peers import three
from benchmarks.results import Comparison, median, p95
from engine.base.paths import ROOT

IDLE_SECONDS = 2
MEBIBYTE = 1 << 20

# Translation; the keyboard's focus; gamepads; and vibration, the wake lock and announcements.
ACCESSIBILITY_FILES = [
    "engine/base/language.py",
    "engine/ui/focus.py",
    "engine/host/live/gamepads.py",
    "engine/base/device.py",
    "engine/host/browser/device.py",
]
# The page looks at its gamepads whenever Python polls it. This one's stick trembles in its dead
# zone, as a real one does, so each look has news.
PLUG_IN_GAMEPAD = """() => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  navigator.getGamepads = () => [{ connected: true, buttons, axes: [host.frames % 2 / 50, 0] }];
  const { poll } = host;
  window.polling = 0;
  host.poll = () => {
    const began = performance.now(), news = poll();
    polling += performance.now() - began;
    return news;
  };
}"""

Row = tuple[object, ...]

TOUR_HEADER = "On screen", "Median, ms", "p95", "Slowest", "Slowest / median"
ACCESSIBILITY_HEADER = "In English, with a keyboard and a gamepad", "Share of the frames' work"
IDLE_HEADER = "Still", "Share of one core"
HEAP_HEADER = "WebAssembly heap", "MiB after 1 minute", "After 10"


def beside_three(
    browser: Browser, site: Path, game: str, display: Display, export: Export, seconds: float
) -> Comparison:
    with playing(browser, site, game, display) as page:
        page.hold_quality(display.sharpest)
        page.wait_until_baked()
        page.start_bot("BUSY")
        page.wait(WARM_UP_SECONDS)
        ours = work_of_drawn(page.watch(seconds))
        page.phone.page.screenshot(path=export.folder / "ours-in-chromium.png")
    theirs = three.time_frames(browser, export, export.folder / "three.js.png")
    return Comparison(f"{game} {display} Chromium whole frame", ours, "three.js", theirs)


def tour(browser: Browser, site: Path, game: str, seconds: float) -> list[Row]:
    """Visit every screen and effect from a cold start, with a row for each and one for all."""
    with playing(browser, site, game) as page:
        page.hold_quality(PHONE.sharpest)
        page.start_bot("TOUR")
        frames = page.watch(seconds)
    moments = defaultdict(list)
    for frame in frames:
        if frame.drawn and frame.moment:
            moments[frame.moment].append(frame.work)
    moments["the whole tour"] = work_of_drawn(frames)
    usual = median(moments["the whole tour"])

    def cells(times: list[float]) -> Row:
        figures = median(times), p95(times), max(times)
        return *(f"{each:.1f}" for each in figures), f"{max(times) / usual:.1f}×"

    return [(f"{game}: {name}", *cells(times)) for name, times in moments.items()]


def accessibility(browser: Browser, site: Path, game: str, seconds: float) -> Row:
    """Time the features themselves, since 2% is lost in the noise between two whole frames."""
    for name in ACCESSIBILITY_FILES:
        (ROOT / name).resolve(strict=True)  # one that has moved would seem to cost nothing
    with playing(browser, site, game, lang="en") as page:
        page.hold_quality(PHONE.sharpest)
        page.wait_until_baked()
        page.start_bot("BUSY")
        page.wait(WARM_UP_SECONDS)
        page.freeze()
        page.phone.page.evaluate(PLUG_IN_GAMEPAD)
        page.phone.python(f"seconds_in_files = probes.start_timer({ACCESSIBILITY_FILES})")
        page.take_frames()
        page.thaw()
        page.wait(seconds)
        page.freeze()
        spent = 1000 * page.phone.python("seconds_in_files()") + page.phone.page.evaluate("polling")
        return game, f"{spent / sum(frame.work for frame in page.take_frames()):.1%}"


def idle(browser: Browser, site: Path, game: str) -> Row:
    with playing(browser, site, game) as page:
        page.phone.page.evaluate("dispatchEvent(new Event('blur'))")
        page.wait(WARM_UP_SECONDS)
        busy = sum(frame.work for frame in page.watch(IDLE_SECONDS)) / 1000
    return game, f"{busy / IDLE_SECONDS:.1%}"


def heap(browser: Browser, site: Path, game: str) -> Row:
    with playing(browser, site, game) as page:
        page.start_bot("TOUR")
        page.hurry(60)
        early = page.heap_bytes
        page.hurry(540)
        return game, f"{early / MEBIBYTE:.1f}", f"{page.heap_bytes / MEBIBYTE:.1f}"
