"""Every call between Python and the page, held to what pygbag's runtime can carry."""

import re

from engine.base.paths import ROOT
from tests.audio.listening import OGG
from tests.browser.harness_site import rebuilt_with

# Stands between the engine and `window.host`, from the engine's first call on.
STRICT_PAGE = """
import js, sys, types
real_page, crossed = js.host, set()

def can_cross(value):
    if type(value) is int:
        return -2**31 <= value < 2**31
    if type(value) is str:
        return value.isascii() and len(value) <= 800_000
    return value is None or type(value) in (bool, float)

class StrictPage:
    def __getattr__(self, name):
        function = getattr(real_page, name)
        if name in ("nextFrame", "paint"):  # only the bundled runtime has these
            return function

        def call(*arguments):
            result = function(*arguments)
            assert all(map(can_cross, (*arguments, result))), (name, arguments, result)
            crossed.add(name)
            return result

        return call

js.strictPage = StrictPage()
js.crossed = crossed
sys.modules["js"] = types.SimpleNamespace(host=js.strictPage)
"""
USE_EVERYTHING = """
from dataclasses import make_dataclass
import numpy as np
from engine.host.browser import host
from engine.saves import SaveFormat
from engine.synth import tone
session = host.session
device, speaker = session.device, session.speaker
device.announce("Bra! 🎉"), device.copy("frø"), device.vibrate(np.int64(9))
device.toggle_fullscreen()
speaker.load({"hopp på": tone(440, 20)})
speaker.play("hopp på", np.float32(0.5)), speaker.music("låt.ogg")
session.advance = lambda microseconds: None
speaker.clear()
Name = make_dataclass("Name", [("text", str, "")])
session.saves.open(SaveFormat("рекорд", 1, Name())).update(lambda _: Name("Åse"))
type(session.game).has_sheet = True
"""


def test_only_what_pygbag_can_carry_crosses_to_the_page(phone, site, tmp_path):
    phone.host.folder = rebuilt_with(site, tmp_path, f"exec({STRICT_PAGE!r}, {{}})")
    phone.open("tarnvugge", seed=7, note="blåbær")
    phone.wait_until("host.audio && crossed.has('setTabLeaves')")
    phone.page.evaluate("() => { host.home = null; }")
    phone.python(f"open('låt.ogg', 'wb').write({OGG.read_bytes()!r})")
    phone.python(f"{USE_EVERYTHING}\ndevice.go_home()")
    phone.wait_until("crossed.has('setSheetOpen')")

    sources = [path.read_text("utf-8") for path in (ROOT / "engine/host/browser").glob("*.py")]
    called = set(re.findall(r"(?:\b|_)page\.(\w+)\(", "".join(sources)))
    assert set(phone.page.evaluate("[...crossed]")) == called - {"nextFrame", "paint", "fail"}
