"""Each game played by real key presses, so that any commit can be timed beside this one."""

import contextlib
import itertools
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.cases import WORK
from benchmarks.displays import PHONE, SLOW_PHONE, Quality
from benchmarks.in_page import WARM_UP_SECONDS, Frame, Page, playing, work_of_drawn
from benchmarks.results import median, table
from benchmarks.routines import ROUTINES, Step

SLOWDOWN = 4  # times
ROUNDS = 3  # in which the sites take turns, so that a drifting machine treats them alike
LEAD_IN_SECONDS = 0.3  # of each turn, not counted
SECONDS_AFTER_CHANGE = 1.2
SETTLING_SECONDS = 4  # for the quality to take a step toward what the slowed processor can hold
QUALITIES = (Quality(1.5, 1.5), SLOW_PHONE, PHONE.sharpest)  # every step down, and back up


@dataclass
class Player:
    """Plays one site's page by a routine, and keeps what was measured there."""

    page: Page
    steps: Iterator[Step]
    slowed: list[list[Frame]] = field(default_factory=list)  # a list for each round

    def play(self, seconds: float) -> list[Frame]:
        keyboard, end = self.page.phone.page.keyboard, time.monotonic() + seconds
        self.page.take_frames()
        while time.monotonic() < end:
            keys, held = next(self.steps)
            for key in keys:
                keyboard.down(key)
            self.page.wait(held)
            for key in keys:
                keyboard.up(key)
        return self.page.take_frames()

    @contextlib.contextmanager
    def turn(self) -> Iterator[Page]:
        """Only the page whose turn it is gets frames."""
        self.page.thaw()
        yield self.page
        self.page.freeze()


@contextlib.contextmanager
def _ready_to_play(browser: Browser, site: Path, game: str, quality: Quality) -> Iterator[Player]:
    with playing(browser, site, game) as page:
        player = Player(page, itertools.cycle(ROUTINES[game]))
        page.hold_quality(quality)
        page.wait_until_baked()
        player.play(WARM_UP_SECONDS)
        page.freeze()
        yield player


def slowed_rates(
    browser: Browser, sites: Mapping[str, Path], games: Sequence[str], seconds: float
) -> str:
    """Return a table of frames a second on a slow phone. Ratios are to the last of `sites`."""
    rows: list[Sequence[object]] = []
    for game in games:
        with contextlib.ExitStack() as pages:
            players = [
                pages.enter_context(_ready_to_play(browser, site, game, SLOW_PHONE))
                for site in sites.values()
            ]
            for player in players * ROUNDS:
                with player.turn() as page, page.slowed(SLOWDOWN):
                    page.wait(LEAD_IN_SECONDS)
                    player.slowed.append(player.play(seconds / ROUNDS))
            for number, player in enumerate(players):
                with player.turn() as page:
                    page.phone.page.screenshot(path=WORK / f"{game}-slowed-{number}.png")
        rates = [_rate(player.slowed) for player in players]
        works = [median(work_of_drawn([*itertools.chain(*each.slowed)])) for each in players]
        rows += zip(itertools.repeat(game), sites, _beside_last(rates), _beside_last(works))
    title = f"CPU slowed {SLOWDOWN}×, densities {SLOW_PHONE}"
    return table((title, "Commit", "Frames a second", "Median frame, ms"), rows)


def adapted_rates(browser: Browser, site: Path, games: Sequence[str], seconds: float) -> str:
    """Return a table of where each game settles on a slow phone, left to choose its quality."""
    rows: list[Sequence[object]] = []
    for game in games:
        with playing(browser, site, game) as page, page.slowed(SLOWDOWN):
            player = Player(page, itertools.cycle(ROUTINES[game]))
            for _ in QUALITIES:  # it takes one step at a time, and bakes after each
                page.wait_until_baked()
                player.play(SETTLING_SECONDS)
            rows.append((game, f"{_rate([player.play(seconds)]):.0f}", page.quality))
    title = f"CPU slowed {SLOWDOWN}×, quality free"
    return table((title, "Frames a second", "Text / scene density"), rows)


def stalls(browser: Browser, sites: Mapping[str, Path], games: Sequence[str]) -> str:
    """Return a table of the longest frames after the display changes, at full speed."""
    rows: list[Sequence[object]] = []
    for game in games:
        turns, changes = zip(
            *(_stalls(browser, site, game) for site in sites.values()), strict=True
        )
        rows += zip(itertools.repeat(game), sites, _beside_last(turns), _beside_last(changes))
    return table(("Longest frame, ms", "Commit", "After a turn", "After a change of quality"), rows)


def _stalls(browser: Browser, site: Path, game: str) -> tuple[float, float]:
    with _ready_to_play(browser, site, game, PHONE.sharpest) as player, player.turn() as page:

        def longest() -> float:
            page.wait_until_baked(at_least=SECONDS_AFTER_CHANGE)
            return max(frame.work for frame in page.take_frames())

        page.take_frames()
        after_changes, after_turns = [], []
        for quality in QUALITIES:
            page.hold_quality(quality)
            after_changes.append(longest())
        for size in PHONE.size[::-1], PHONE.size:
            page.phone.resize(*size)
            after_turns.append(longest())
    return max(after_turns), max(after_changes)


def _rate(rounds: Sequence[list[Frame]]) -> float:
    """Frames a second while the picture moves. A still screen neither adds to it nor takes away."""
    intervals = [
        after.began - frame.began
        for frames in rounds
        for frame, after in itertools.pairwise(frames)
        if frame.drawn
    ]
    return 1000 * len(intervals) / sum(intervals)


def _beside_last(figures: Sequence[float]) -> list[str]:
    """Write each figure with its ratio to the last."""
    *others, last = figures
    return [*(f"{each:.1f} ({each / last:.2f}×)" for each in others), f"{last:.1f}"]
