"""Time the engine beside its peers and other commits. docs/performance.md has the method."""

import argparse
import contextlib
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks import browser, desktop, free_camera
from benchmarks.commits import WORK, site_of
from benchmarks.displays import MONITOR, PHONE
from benchmarks.export import export
from benchmarks.idle_launcher import idle_launcher
from benchmarks.keyboard_play import keyboard_play
from benchmarks.results import Comparison, comparison_table, table
from benchmarks.scaling import scaling
from engine.base.errors import UserError
from engine.base.paths import ROOT
from engine.host.desktop.allocator import tune_allocator
from tests.browser.harness import chromium
from tests.games import GAMES

ARCADE = [game.name for game in GAMES]
CASES = [*ARCADE, *free_camera.MODULES]
PARTS = {
    "desktop": "our scene beside llvmpipe",
    "minipy3dr": "our scene beside minipy3dr, which is slow to run",
    "three": "our whole frame in Chromium beside Three.js",
    "keys": "play by real keys: frames, a turn of the phone, and a slowed CPU",
    "tour": "every screen and effect, for the slowest frame",
    "scaling": "how the cost grows with the job",
    "idle": "what a still screen costs",
    "heap": "memory after ten minutes of play, which takes about as long",
}
COMPARISONS = ("desktop", "minipy3dr", "three")
USUAL_PARTS = [part for part in PARTS if part not in ("minipy3dr", "heap")]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog="parts:\n" + "\n".join(f"  {name:10} {about}" for name, about in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--only", nargs="+", choices=PARTS, metavar="PART", help="default: all but minipy3dr, heap")
    add("--games", nargs="+", choices=CASES, default=CASES, help="default: all")
    add("--against", metavar="COMMIT", help="in the keys part, time this commit too")
    add("--monitor", action="store_true", help=f"compare at {MONITOR} as well as at {PHONE}")
    add("--seconds", type=float, default=8, help="of play for each figure (default: 8)")
    add("--tour-seconds", type=float, default=60, help="default: 60")
    add("--json", action="store_true", help="only the comparisons with peers, as JSON")
    options = parser.parse_args()
    options.only = options.only or (COMPARISONS if options.json else USUAL_PARTS)
    if options.against and "keys" not in options.only:
        parser.error("--against needs the keys part")
    return options


class Run:
    """One run's parts. Sites are built and Chromium is started only if a part needs them."""

    def __init__(self, options: argparse.Namespace, cleanup: contextlib.ExitStack) -> None:
        self._options = options
        self._cleanup = cleanup
        self._arcade_games = [game for game in options.games if game in ARCADE]

    def comparisons(self) -> Iterator[Comparison]:
        options = self._options
        parts = {*options.only} & {*COMPARISONS}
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
                        self._browser, self._site(game), game, display, exported, options.seconds
                    )

    def tables(self) -> Iterator[str]:
        options, games = self._options, self._arcade_games
        if "keys" in options.only:
            other = {options.against: site_of(options.against)} if options.against else {}
            sites = {"this": self._arcade_site, **other}
            yield keyboard_play(self._browser, sites, games, options.seconds)
        if "tour" in options.only:
            seconds = options.tour_seconds
            tours = [browser.tour(self._browser, self._site(game), game, seconds) for game in games]
            yield table(browser.TOUR_HEADER, [row for rows in tours for row in rows])
        if "scaling" in options.only:
            yield scaling()
        if "idle" in options.only:
            rows = [browser.idle(self._browser, self._site(game), game) for game in games]
            rows.append(("the launcher, on the desktop", f"{idle_launcher():.1%}"))
            yield table(browser.IDLE_HEADER, rows)
        if "heap" in options.only:
            rows = [browser.heap(self._browser, self._site(game), game) for game in games]
            yield table(browser.HEAP_HEADER, rows)

    def _site(self, game: str) -> Path:
        return self._arcade_site if game in ARCADE else self._free_camera_site

    @cached_property
    def _arcade_site(self) -> Path:
        built = os.environ.get("SCANLINE_SITE")
        return Path(built).resolve() if built else _build("main")

    @cached_property
    def _free_camera_site(self) -> Path:
        return _build(free_camera.__name__)

    @cached_property
    def _browser(self) -> Browser:
        return self._cleanup.enter_context(chromium())


def _build(script: str) -> Path:
    site = WORK / "sites" / script
    command = [sys.executable, "-m", script, "build", "--runtime", "bundled", "--out", str(site)]
    subprocess.run(command, cwd=ROOT, check=True, stdout=sys.stderr)
    return site


def main() -> None:
    options = parse_options()
    tune_allocator()  # as a game on the desktop does
    with contextlib.ExitStack() as cleanup:
        run = Run(options, cleanup)
        with contextlib.redirect_stdout(sys.stderr):  # which keeps progress out of the results
            comparisons = list(run.comparisons())
        if options.json:
            print(json.dumps([row.as_json() for row in comparisons], indent=1))
            return
        if comparisons:
            print(comparison_table(comparisons), flush=True)
        for text in run.tables():
            print(text, flush=True)
    print(f"Each side's picture is in {WORK}")


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
