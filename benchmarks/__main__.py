"""Measure us and each peer in turn. docs/performance.md has the method and the figures."""

import argparse
import contextlib
import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks import browser, desktop
from benchmarks.export import export
from benchmarks.results import Comparison, comparison_table, table
from benchmarks.scaling import scaling
from benchmarks.startup import measure_startup
from engine.base.paths import ROOT
from tests.browser.harness import bundled_site, chromium
from tests.browser.harness_host import Host
from tests.games import GAMES

NAMES = [game.name for game in GAMES]
PICTURES = ROOT / "build" / "benchmarks"
COMPARISONS = ("desktop", "three", "startup")
IN_BROWSER = {
    "frames": browser.frame_times,
    "throttled": browser.throttled,
    "idle": browser.idle,
    "heap": browser.heap,
}
PARTS = (*COMPARISONS, "scaling", *IN_BROWSER)
USUAL_PARTS = [part for part in PARTS if part != "heap"]  # which takes a quarter of an hour


def side_by_side(
    parts: Sequence[str], games: Sequence[str], launched: Browser, host: Host
) -> Iterator[Comparison]:
    for game in games if {"desktop", "three"} & {*parts} else ():
        for display in (desktop.PHONE, desktop.MONITOR):
            print(f"Timing {game} at {display}...")
            scenes = desktop.scenes_in_motion(game, display)
            exported = export(
                scenes, display.pixels, display.density, PICTURES / f"{game}-{display}"
            )
            if "desktop" in parts:
                yield from desktop.compare(game, display, scenes, exported)
            if "three" in parts:
                yield browser.compare(launched, host, game, display, exported)
    if "startup" in parts:
        starts = measure_startup(launched, host.folder)
        sizes = [
            (
                each.game,
                f"{each.first_visit_bytes:,}",
                f"{each.next_game_bytes:,}",
                f"{each.pygbag_archive_bytes:,}",
            )
            for each in starts
        ]
        print(table(("Bytes sent", "As the first game", "As the next", "pygbag's archive"), sizes))
        for each in starts:
            case = f"{each.game} first frame, against importing numpy and pygame"
            yield Comparison(case, [each.first_frame_ms], "pyodide", [each.stock_import_ms])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--json", action="store_true", help="only the comparisons, as JSON")
    parser.add_argument("--only", nargs="+", choices=PARTS, help="default: all but heap")
    parser.add_argument("--games", nargs="+", choices=NAMES, default=NAMES, help="default: all")
    options = parser.parse_args()
    parts = options.only or (COMPARISONS if options.json else USUAL_PARTS)

    with (
        contextlib.redirect_stdout(sys.stderr if options.json else sys.stdout),
        tempfile.TemporaryDirectory() as scratch,
        Host(bundled_site(Path(scratch))) as host,
        chromium() as launched,
    ):
        comparisons = list(side_by_side(parts, options.games, launched, host))
        if comparisons:
            print(
                comparison_table(comparisons), f"Each side's picture is in {PICTURES}\n", sep="\n"
            )
        if "scaling" in parts:
            print(scaling(), flush=True)
        for name, measure in IN_BROWSER.items():
            if name in parts:
                print(measure(launched, host, options.games), flush=True)
    if options.json:
        print(json.dumps([row.as_json() for row in comparisons], indent=1))


if __name__ == "__main__":
    main()
