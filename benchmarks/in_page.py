"""A game in Chromium, played by a bot, with a stopwatch round each whole frame."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.desktop import PHONE, Display
from tests.browser.harness import Phone
from tests.browser.harness_host import Host
from tools.poses import SEED

# A frame runs from the page being polled to the next frame being asked for: input, rules, scene,
# HUD and flip.
STOPWATCH = """() => {
  const { poll, nextFrame } = host;
  let began;
  window.frames_timed = [];
  host.poll = () => { began = performance.now(); host.shown = ""; return poll(); };
  host.nextFrame = (resume) => {
    if (began) frames_timed?.push([began, performance.now() - began, host.shown]);
    (window.pace ?? nextFrame)(resume);
  };
}"""

SET_UP = """
import js
from engine.host.browser import host
from engine.host.quality import Quality
host.inspected = False
session, advance, flip = host.session, host.session.advance, host.flip
from benchmarks.bots import bots_for
bot, moment = bots_for(session.info.name).{bots}(session), ""
def act_and_advance(microseconds):
    global moment
    moment = next(bot)
    advance(microseconds)
def flip_and_tell(changed):
    flip(changed)
    js.host.shown = moment
session.advance, host.flip = act_and_advance, flip_and_tell
"""


class Frame(NamedTuple):
    began: float
    milliseconds: float
    moment: str  # what the bot calls it; empty if nothing moved


class Page:
    def __init__(self, phone: Phone) -> None:
        self.phone = phone

    def hold_density(self, density: float) -> None:
        self.phone.python(f"host.quality = Quality([{density}])")

    @property
    def level(self) -> tuple[float, float]:
        """The density of the canvas and of the scene."""
        density, share = json.loads(self.phone.python("str(list(host.quality.level))"))
        return density, density * share

    def watch(self, seconds: float, *, still_too: bool = False) -> list[Frame]:
        frames = self.phone.page.evaluate(
            """async (seconds) => {
              frames_timed = [];
              await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
              return frames_timed.slice();
            }""",
            seconds,
        )
        return [Frame(*frame) for frame in frames if frame[2] or still_too]

    def hurry(self, seconds: float) -> None:
        """Play this long at 60 frames a second, without waiting for the display between frames."""
        self.phone.page.evaluate(
            """(frames) => new Promise((done) => {
              frames_timed = null;
              window.clock ??= performance.now();
              window.pace = (resume) => {
                window.carryOn = () => queueMicrotask(() => resume(clock += 1000 / 60));
                frames-- > 0 ? carryOn() : done();
              };
              window.carryOn?.();
            })""",
            60 * seconds,
        )

    @property
    def heap_bytes(self) -> int:
        return int(self.phone.page.evaluate("pyodide._module.HEAPU8.length"))


@contextlib.contextmanager
def playing(
    browser: Browser, host: Host, game: str, bots: str, display: Display = PHONE
) -> Iterator[Page]:
    """`bots` is "BUSY" or "TOUR"."""
    with Phone(browser, host, display.size, display.density, touch=display is PHONE) as phone:
        phone.open(game, seed=SEED)
        phone.page.keyboard.press("Shift")  # a gesture, so that sound is mixed as in real play
        phone.python("import pathlib; pathlib.Path('benchmarks/bots').mkdir(parents=True)")
        for path in Path(__file__).with_name("bots").glob("*.py"):
            copy = f"pathlib.Path('benchmarks/bots/{path.name}')"
            phone.python(f"{copy}.write_bytes({path.read_bytes()!r})")
        phone.python(SET_UP.format(bots=bots))
        phone.page.evaluate(STOPWATCH)
        yield Page(phone)
