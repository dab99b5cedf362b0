"""A game in Chromium, with a stopwatch round each whole frame, from input to flip."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.displays import PHONE, Display, Quality
from engine.base.paths import ROOT
from tests.browser.harness import Phone
from tests.browser.harness_host import Host

SEED = 7
FRAME_RATE = 60  # a second
WARM_UP_SECONDS = 3  # in which play gets going
HERE = Path(__file__).parent

# These three use only what is the same in every release.
STOP_REPORTING = """
from engine.host.browser import host
host.inspected = False
"""
HOLD_QUALITY = """
class Held(type(host.quality)):
    level = type(host.quality.level)({text}, {scene} / {text})
    def note(self, *times): pass
host.quality = Held([{text}])
"""
IS_BAKING = "getattr(host._screen, 'is_baking', False)"  # a release may bake within one frame

PLAY_WITHOUT_WAITING = """([frames, rate]) => new Promise((done) => {
  window.clock ??= performance.now();
  host.nextFrame = (resume) => {
    window.carryOn = () => queueMicrotask(() => resume(clock += 1000 / rate));
    frames-- > 0 ? carryOn() : done();
  };
  if (window.carryOn) frames--, carryOn();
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
        """`bot` is "BUSY" or "TOUR". From now on the page's Python has `probes` too."""
        self.phone.python("from pathlib import Path")
        self.phone.python("Path('benchmarks/bots').mkdir(parents=True, exist_ok=True)")
        for path in HERE / "probes.py", *HERE.glob("bots/*.py"):
            name = path.relative_to(ROOT).as_posix()
            self.phone.python(f"Path({name!r}).write_bytes({path.read_bytes()!r})")
        self.phone.python("import sys; sys.path_importer_cache.clear()")
        self.phone.python(f"from benchmarks import probes; probes.start_bot(host.session, {bot!r})")

    def hold_quality(self, quality: Quality) -> None:
        """Keep the quality from adapting, so that the work stays the same."""
        self.phone.python(HOLD_QUALITY.format(text=quality.text, scene=quality.scene))

    @property
    def quality(self) -> Quality:
        density, share = json.loads(self.phone.python("str(list(host.quality.level))"))
        return Quality(density, density * share)

    @contextlib.contextmanager
    def slowed(self, times: float) -> Iterator[None]:
        """Slow the page's processor. Chromium does so by keeping a core busy."""
        self.phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})
        yield
        self.phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def freeze(self) -> None:
        """Give the page no frames, so that another has the machine to itself."""
        self.phone.page.evaluate("stopwatch.freeze()")

    def thaw(self) -> None:
        self.phone.page.evaluate("stopwatch.thaw()")

    def take_frames(self) -> list[Frame]:
        """Return the frames since the last call."""
        return [Frame(**frame) for frame in self.phone.page.evaluate("stopwatch.take()")]

    def wait(self, seconds: float) -> None:
        self.phone.page.wait_for_timeout(1000 * seconds)

    def wait_until_baked(self, at_least: float = 0.5) -> None:
        """Scenery is baked over many frames, which are slower than those that follow."""
        self.wait(at_least)
        while self.phone.python(IS_BAKING):
            self.wait(0.2)

    def watch(self, seconds: float) -> list[Frame]:
        self.take_frames()
        self.wait(seconds)
        return self.take_frames()

    def hurry(self, seconds: float) -> None:
        """Play this long without waiting for the display between frames, and then stand still."""
        self.phone.page.evaluate(PLAY_WITHOUT_WAITING, [round(FRAME_RATE * seconds), FRAME_RATE])

    @property
    def heap_bytes(self) -> int:
        return int(self.phone.page.evaluate("pyodide._module.HEAPU8.length"))


def work_of_drawn(frames: list[Frame]) -> list[float]:
    """A frame in which nothing moved costs next to nothing, and would flatter the figures."""
    return [frame.work for frame in frames if frame.drawn]


@contextlib.contextmanager
def playing(
    browser: Browser, site: Path, game: str, display: Display = PHONE, **query: str
) -> Iterator[Page]:
    """Open a game in a fresh profile. `query` goes in its address."""
    with (
        Host(site) as host,
        Phone(browser, host, display.size, display.density, touch=display is PHONE) as phone,
    ):
        phone.page.add_init_script(path=HERE / "stopwatch.js")
        phone.open(game, seed=SEED, **query)
        phone.page.keyboard.press("Shift")  # a gesture, so that sound is mixed as in real play
        phone.python(STOP_REPORTING)
        yield Page(phone)
