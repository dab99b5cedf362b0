"""Time the engine beside its peers and other commits. docs/performance.md has the method."""

import argparse
import contextlib
import json
import sys
import time
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks import browser, desktop, interfaces, keyboard_play
from benchmarks.cases import ARCADE, CASES, WORK, site_with
from benchmarks.commits import site_of
from benchmarks.displays import MONITOR, PHONE
from benchmarks.export import export
from benchmarks.idle_launcher import idle_launcher
from benchmarks.results import Comparison, comparison_table, table
from benchmarks.scaling import scaling
from engine.base.errors import UserError
from engine.host.desktop.allocator import tune_allocator
from tests.browser.harness import chromium

PARTS = {
    "desktop": "our scene beside llvmpipe",
    "three": "our whole frame in Chromium beside Three.js",
    "slowed": "frames a second with the CPU slowed, at a slow phone's densities",
    "stalls": "the longest frame after a turn of the phone or a change of quality",
    "tour": "every screen and effect, for the slowest frame",
    "accessibility": "what English, the keyboard's focus and a gamepad add to a frame",
    "scaling": "how the cost grows with the job",
    "commands": "new, load_model, view and the desktop's start",
    "minipy3dr": "our scene beside minipy3dr",
    "adapted": "frames a second with the CPU slowed, and the quality that each game settles on",
    "replays": "an hour's replay",
    "builds": "a first and a repeated build",
    "idle": "what a still screen costs",
    "heap": "memory after ten minutes of play",
}
USUAL_PARTS = [*PARTS][: [*PARTS].index("minipy3dr")]
BESIDE_PEERS = ("desktop", "three", "minipy3dr")
BESIDE_COMMITS = ("slowed", "stalls")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="parts:\n" + "\n".join(f"  {name:14} {about}" for name, about in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--only", nargs="+", choices=PARTS, metavar="PART", help=f"default: to {USUAL_PARTS[-1]}")
    add("--games", nargs="+", choices=CASES, default=CASES, help="default: all")
    add("--against", metavar="COMMIT", help=f"time it too, in {' and '.join(BESIDE_COMMITS)}")
    add("--monitor", action="store_true", help=f"compare at {MONITOR} as well as at {PHONE}")
    add("--seconds", type=float, default=6, help="of play for each figure (default: 6)")
    add("--tour-seconds", type=float, default=60, help="default: 60")
    add("--json", action="store_true", help="only the comparisons with peers, as JSON")
    options = parser.parse_args()
    options.only = options.only or (BESIDE_PEERS if options.json else USUAL_PARTS)
    if options.against and not {*options.only} & {*BESIDE_COMMITS}:
        parser.error(f"--against needs the part {' or '.join(BESIDE_COMMITS)}")
    return options


class Run:
    """One run's parts. Sites are built and Chromium is started only if a part needs them."""

    def __init__(self, options: argparse.Namespace, cleanup: contextlib.ExitStack) -> None:
        self._options = options
        self._cleanup = cleanup
        self._games = [game for game in options.games if game in ARCADE]
        self._other_sites = {options.against: site_of(options.against)} if options.against else {}

    def comparisons(self) -> Iterator[Comparison]:
        options = self._options
        parts = {*options.only} & {*BESIDE_PEERS}
        for game in options.games if parts else ():
            for display in [PHONE, MONITOR] if options.monitor else [PHONE]:
                print(f"Timing {game} at {display}...", file=sys.stderr)
                scenes = desktop.scenes_in_motion(game, display, options.seconds)
                exported = export(scenes, display, WORK / f"{game}-{display}")
                if "desktop" in parts:
                    yield from desktop.beside_llvmpipe(game, display, scenes, exported)
                if "minipy3dr" in parts and game in ARCADE:  # it draws no textures
                    yield from desktop.beside_minipy3dr(game, display, scenes, exported)
                if "three" in parts:
                    yield browser.beside_three(
                        self._browser, site_with(game), game, display, exported, options.seconds
                    )

    # Each of the other parts is the method of its name, which returns a table.

    def slowed(self) -> str:
        seconds = self._options.seconds
        return keyboard_play.slowed_rates(self._browser, self._sites, self._games, seconds)

    def adapted(self) -> str:
        seconds = self._options.seconds
        return keyboard_play.adapted_rates(self._browser, self._site, self._games, seconds)

    def stalls(self) -> str:
        return keyboard_play.stalls(self._browser, self._sites, self._games)

    def tour(self) -> str:
        seconds = self._options.tour_seconds
        tours = [browser.tour(self._browser, self._site, game, seconds) for game in self._games]
        return table(browser.TOUR_HEADER, [row for rows in tours for row in rows])

    def accessibility(self) -> str:
        site, seconds = self._site, self._options.seconds
        rows = [browser.accessibility(self._browser, site, game, seconds) for game in self._games]
        return table(browser.ACCESSIBILITY_HEADER, rows)

    def scaling(self) -> str:
        return scaling()

    def commands(self) -> str:
        return interfaces.commands(self._games)

    def replays(self) -> str:
        return interfaces.replays(self._games)

    def builds(self) -> str:
        return interfaces.builds()

    def idle(self) -> str:
        rows = [browser.idle(self._browser, self._site, game) for game in self._games]
        launcher = "the launcher, on the desktop", f"{idle_launcher():.1%}"
        return table(browser.IDLE_HEADER, [*rows, launcher])

    def heap(self) -> str:
        rows = [browser.heap(self._browser, self._site, game) for game in self._games]
        return table(browser.HEAP_HEADER, rows)

    @property
    def _site(self) -> Path:
        return site_with(ARCADE[0])

    @property
    def _sites(self) -> dict[str, Path]:
        return {"this": self._site, **self._other_sites}

    @cached_property
    def _browser(self) -> Browser:
        return self._cleanup.enter_context(chromium())


def main() -> None:
    options, began = parse_options(), time.monotonic()
    tune_allocator()  # as a game on the desktop does
    WORK.mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as cleanup:
        run = Run(options, cleanup)
        with contextlib.redirect_stdout(sys.stderr):  # which keeps progress out of the results
            comparisons = list(run.comparisons())
        if options.json:
            print(json.dumps([row.as_json() for row in comparisons], indent=1))
            return
        if comparisons:
            print(comparison_table(comparisons), flush=True)
        for part in options.only:
            if part not in BESIDE_PEERS:
                print(f"Timing {part}, {time.monotonic() - began:.0f} s in...", file=sys.stderr)
                print(getattr(run, part)(), flush=True)
    print(f"That took {time.monotonic() - began:.0f} s. Each side's picture is in {WORK}")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
