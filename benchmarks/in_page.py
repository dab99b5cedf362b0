"""A game in Chromium, with a stopwatch round each whole frame, from input to flip."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.displays import PHONE, Display
from tests.browser.harness import Phone
from tests.browser.harness_host import Host

SEED = 7
HERE = Path(__file__).parent

# This much of the page's Python is the same in every release.
STOP_REPORTING = """
from engine.host.browser import host
host.inspected = False
"""

START_BOT = """
import js
from benchmarks.bots import bots_for
session, advance = host.session, host.session.advance
bot, moment = bots_for(session.info.name).{bot}(session), ""
def act_and_advance(microseconds):
    global moment
    if moment != (moment := next(bot)):
        js.stopwatch.moment = moment
    advance(microseconds)
session.advance = act_and_advance
"""

PLAY_WITHOUT_WAITING = """(frames) => new Promise((done) => {
  window.clock ??= performance.now();
  host.nextFrame = (resume) => {
    window.carryOn = () => queueMicrotask(() => resume(clock += 1000 / 60));
    frames-- > 0 ? carryOn() : done();
  };
  window.carryOn?.();
})"""


class Frame(NamedTuple):
    began: float  # milliseconds, on the page's clock
    work: float  # milliseconds
    drawn: bool
    moment: str  # what a bot calls the screen


class Page:
    def __init__(self, phone: Phone) -> None:
        self.phone = phone

    def start_bot(self, bot: str) -> None:
        """`bot` is "BUSY" or "TOUR". A site does not carry the bots, so they are copied in."""
        self.phone.python("import pathlib; bots = pathlib.Path('benchmarks/bots')")
        self.phone.python("bots.mkdir(parents=True, exist_ok=True)")
        for path in (HERE / "bots").glob("*.py"):
            self.phone.python(f"(bots / {path.name!r}).write_bytes({path.read_bytes()!r})")
        self.phone.python(START_BOT.format(bot=bot))

    def hold_density(self, density: float) -> None:
        """Keep the quality from adapting, so that the work stays the same."""
        self.phone.python(f"host.quality = type(host.quality)([{density}])")
        self.phone.python("host.quality.note = lambda *times: None")

    def slow_cpu(self, times: float) -> None:
        self.phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    @property
    def densities(self) -> tuple[float, float]:
        """Those of the text and of the scene."""
        density, share = json.loads(self.phone.python("str(list(host.quality.level))"))
        return density, density * share

    def take_frames(self) -> list[Frame]:
        """Return the frames since the last call."""
        return [Frame(**frame) for frame in self.phone.page.evaluate("stopwatch.take()")]

    def watch(self, seconds: float) -> list[Frame]:
        self.take_frames()
        self.phone.page.wait_for_timeout(1000 * seconds)
        return self.take_frames()

    def hurry(self, seconds: float) -> None:
        """Play this long at 60 frames a second, without waiting for the display between frames."""
        self.phone.page.evaluate(PLAY_WITHOUT_WAITING, 60 * seconds)

    @property
    def heap_bytes(self) -> int:
        return int(self.phone.page.evaluate("pyodide._module.HEAPU8.length"))


def work_of_drawn(frames: list[Frame]) -> list[float]:
    """A frame in which nothing moved costs next to nothing, and would flatter the figures."""
    return [frame.work for frame in frames if frame.drawn]


@contextlib.contextmanager
def playing(browser: Browser, site: Path, game: str, display: Display = PHONE) -> Iterator[Page]:
    with (
        Host(site) as host,
        Phone(browser, host, display.size, display.density, touch=display is PHONE) as phone,
    ):
        phone.page.add_init_script(path=HERE / "stopwatch.js")
        phone.open(game, seed=SEED)
        phone.page.keyboard.press("Shift")  # a gesture, so that sound is mixed as in real play
        phone.python(STOP_REPORTING)
        yield Page(phone)
