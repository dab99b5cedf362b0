"""Where a game's frame goes in Chromium, function by function: `python -m benchmarks.profiler`.

A bot plays a fixed number of frames at 60 a second, so the counts of calls are the same in every
run. A function's own time includes the numpy operators and ufuncs that it uses. Profiling adds
about a microsecond to each call, which overstates the smallest functions.
"""

import argparse
import json
import re
from pathlib import Path
from typing import NamedTuple

from benchmarks.cases import CASES, site_with
from benchmarks.displays import PHONE, SLOW_PHONE, Quality
from benchmarks.in_page import FRAME_RATE, WARM_UP_SECONDS, playing
from benchmarks.results import table
from tests.browser.harness import chromium


class Entry(NamedTuple):
    name: str
    calls: int
    own: float  # seconds
    total: float  # seconds, with those of the functions that it calls


def profile(site: Path, game: str, bot: str, quality: Quality, seconds: float) -> list[Entry]:
    with chromium() as browser, playing(browser, site, game, PHONE) as page:
        page.hold_quality(quality)
        page.wait_until_baked()
        page.hurry(0)
        page.start_bot(bot)
        page.hurry(WARM_UP_SECONDS)
        page.phone.python("stop_profiler = probes.start_profiler()")
        page.hurry(seconds)
        return [Entry(*fields) for fields in json.loads(page.phone.python("stop_profiler()"))]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.profiler", description=__doc__)
    add = parser.add_argument
    add("game", choices=CASES)
    add("--site", type=Path, help="a bundled site (default: build this checkout)")
    add("--bot", choices=["BUSY", "TOUR"], default="BUSY", help="default: BUSY")
    add("--sharp", action="store_true", help="at density 2, and not a slow phone's 1.5 and 1")
    add("--seconds", type=float, default=5, help="of play (default: 5)")
    add("--rows", type=int, default=40, help="in each table (default: 40)")
    add("--match", default="", metavar="REGEX", help="only the functions whose names match")
    options = parser.parse_args()

    site = options.site.resolve() if options.site else site_with(options.game)
    quality = PHONE.sharpest if options.sharp else SLOW_PHONE
    entries = profile(site, options.game, options.bot, quality, options.seconds)
    frames, whole = FRAME_RATE * options.seconds, sum(entry.own for entry in entries)
    calls = sum(entry.calls for entry in entries)
    print(f"{1000 * whole / frames:.2f} ms and {calls / frames:.0f} calls a frame, profiled\n")

    shown = [entry for entry in entries if re.search(options.match, entry.name)]
    for order in "total", "own":
        rows = [
            (f"{total / whole:.1%}", f"{own / whole:.1%}", f"{calls / frames:.1f}", name)
            for name, calls, own, total in sorted(shown, key=lambda each: -getattr(each, order))
        ]
        header = "Total", "Own", "Calls a frame", f"Function, by its {order} time"
        print(table(header, rows[: options.rows]))


if __name__ == "__main__":
    main()
