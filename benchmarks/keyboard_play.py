"""Each game played by real key presses, so that any commit can be timed beside this one."""

import itertools
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.commits import WORK
from benchmarks.displays import PHONE
from benchmarks.in_page import Frame, Page, playing, work_of_drawn
from benchmarks.results import median, table

SLOWDOWN = 4  # times
WARM_UP_SECONDS = 2
SETTLING_SECONDS = 8  # for the quality to adapt to the slowed CPU
SECONDS_AFTER_TURN = 1.5

# For each game, a cycle of steps: the keys that are held, and for how many seconds.
Step = tuple[tuple[str, ...], float]
ROUTINES: dict[str, list[Step]] = {
    "faca_hit": [(("Enter",), 0.2), ((), 2), (("Space",), 1)],  # few throws, so that rounds last
    "tarnvugge": [(("r",), 0.1), *[(("a",), 0.2), (("d", "Space"), 0.4), (("a",), 0.2)] * 3],
    "runehold": [((key, "2"), 0.5) for key in "wwddssaa"],
}


@dataclass(frozen=True)
class Figures:
    frame: float  # median milliseconds, at full speed
    after_turn: float  # milliseconds of the longest frame
    slowed_rate: float  # frames a second
    slowed_frame: float  # median milliseconds
    slowed_densities: tuple[float, float]  # of the text and the scene


def keyboard_play(
    browser: Browser, sites: Mapping[str, Path], games: Sequence[str], seconds: float
) -> str:
    """Return a table with a row for each game and site. Ratios are to the last of `sites`."""
    rows = []
    for game in games:
        measured = {
            name: _measure(browser, site, game, seconds, WORK / f"{game}-keys-{number}.png")
            for number, (name, site) in enumerate(sites.items())
        }
        base = [*measured.values()][-1]
        rows += [(game, name, *_cells(each, base)) for name, each in measured.items()]
    header = (
        *("Played by keys", "Commit", "Frame, ms", "Longest after a turn, ms"),
        *(f"Frames a second, CPU slowed {SLOWDOWN}×", "Frame then, ms", "Text / scene density"),
    )
    return table(header, rows)


def _measure(browser: Browser, site: Path, game: str, seconds: float, picture: Path) -> Figures:
    with playing(browser, site, game) as page:
        _play(page, game, WARM_UP_SECONDS)
        frame = median(work_of_drawn(_play(page, game, seconds / 2)))
        after_turn = max(_turn(page, size) for size in (PHONE.size[::-1], PHONE.size))
        page.slow_cpu(SLOWDOWN)
        _play(page, game, SETTLING_SECONDS)
        slowed = _play(page, game, seconds)
        densities = page.densities
        page.slow_cpu(1)
        page.phone.page.screenshot(path=picture)
    return Figures(frame, after_turn, _rate(slowed), median(work_of_drawn(slowed)), densities)


def _play(page: Page, game: str, seconds: float) -> list[Frame]:
    keyboard, end = page.phone.page.keyboard, time.monotonic() + seconds
    page.take_frames()
    for keys, held in itertools.cycle(ROUTINES[game]):
        if time.monotonic() > end:
            break
        for key in keys:
            keyboard.down(key)
        page.phone.page.wait_for_timeout(1000 * held)
        for key in keys:
            keyboard.up(key)
    return page.take_frames()


def _turn(page: Page, size: tuple[int, int]) -> float:
    page.take_frames()
    page.phone.resize(*size)
    page.phone.page.wait_for_timeout(1000 * SECONDS_AFTER_TURN)
    return max(frame.work for frame in page.take_frames())


def _rate(frames: list[Frame]) -> float:
    """Frames a second while the picture moves. A still screen neither adds to it nor takes away."""
    pairs = itertools.pairwise(frames)
    intervals = [after.began - frame.began for frame, after in pairs if frame.drawn]
    return 1000 * len(intervals) / sum(intervals)


def _cells(figures: Figures, base: Figures) -> list[str]:
    def cell(value: float, base_value: float, digits: int) -> str:
        ratio = "" if figures is base else f" ({value / base_value:.2f}×)"
        return f"{value:.{digits}f}{ratio}"

    return [
        cell(figures.frame, base.frame, 1),
        cell(figures.after_turn, base.after_turn, 0),
        cell(figures.slowed_rate, base.slowed_rate, 0),
        cell(figures.slowed_frame, base.slowed_frame, 1),
        "{:.3g} / {:.3g}".format(*figures.slowed_densities),
    ]
