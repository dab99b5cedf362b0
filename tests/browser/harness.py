"""Plays the built site in Chromium, as a phone. Shared by the browser tests and the benchmarks.

with Host(site) as host, chromium() as browser, Phone(browser, host) as phone:
    phone.open("tarnvugge", seed=7)
    phone.tap("SLIPP")
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode, urlsplit

from engine.base.paths import ROOT
from tests.browser.harness_host import Host, dead_end

if TYPE_CHECKING:
    from playwright.sync_api import Browser, ConsoleMessage, Request

Point = tuple[float, float]

PATIENCE_MS = 120_000
LAUNCH_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--autoplay-policy=document-user-activation-required",
]


def build_site(out: Path, *arguments: str) -> Path:
    command = [sys.executable, "main.py", "build", "--runtime", "bundled", "--out", str(out)]
    subprocess.run([*command, *arguments], cwd=ROOT, check=True, stdout=sys.stderr)
    return out


def bundled_site(scratch: Path) -> Path:
    """The site that $SCANLINE_SITE names, or else a new one of all the games."""
    existing = os.environ.get("SCANLINE_SITE")
    return Path(existing).resolve() if existing else build_site(scratch)


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise RuntimeError(f"{name} is not on the PATH: .ci/run shows how to install it")
    return path


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    from playwright.sync_api import sync_playwright  # plain pytest runs without Playwright

    with sync_playwright() as playwright, dead_end() as proxy:
        yield playwright.chromium.launch(
            executable_path=program("chromium"), args=LAUNCH_FLAGS, proxy={"server": proxy}
        )


class Phone:
    """A fresh browser profile with a touch screen, which can reach only the given hosts.

    `errors` collects console errors and requests to anywhere else. Leaving the `with` block
    raises if any remain. Further options are Playwright's, such as `reduced_motion`.
    """

    def __init__(
        self,
        browser: Browser,
        host: Host,
        size: tuple[int, int] = (390, 844),
        density: float = 2,
        *,
        touch: bool = True,
        other_hosts: Sequence[Host] = (),
        **options: Any,
    ) -> None:
        self.host = host
        self.errors: list[str] = []
        self._allowed = [each.address for each in (host, *other_hosts)]
        self._fingers: dict[int, Point] = {}
        self._cleanup = contextlib.ExitStack()
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=density,
            is_mobile=touch,
            has_touch=touch,
            proxy={
                "server": self._cleanup.enter_context(dead_end()),
                "bypass": ",".join(["<-loopback>", *self._allowed]),
            },
            **options,
        )
        self._cleanup.callback(self.context.close)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note_console)
        self.context.on("request", self._note_request)
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self._open_tab()

    def __enter__(self) -> Phone:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._cleanup.close()
        if self.errors and not failure:
            raise AssertionError("\n".join(["The page reported errors:", *self.errors]))

    def open(self, game: str, **query: object) -> None:
        """Open a game under ?inspect, and wait until it is running."""
        self.page.goto(f"{self.host.url}{game}/?{urlencode({'inspect': '', **query})}")
        self.wait_until_running()

    def new_tab(self) -> None:
        """Close the tab and open a blank one, as a player does who comes back another day."""
        old = self.page
        self._open_tab()
        old.close()

    def reload(self) -> None:
        self.page.reload()
        self.wait_until_running()

    def wait_until_running(self) -> None:
        self.wait_until("window.report && transfer.hidden")

    def wait_until(self, condition: str) -> None:
        """Wait for a JavaScript expression to hold. Give up at once if the page shows a failure."""
        self.frame.wait_for_function(f"() => ({condition}) || window.retry?.hidden === false")
        if self.frame.is_visible("#retry"):
            raise AssertionError(self.frame.inner_text("main"))

    def wait_until_stored(self) -> None:
        """Wait until this page has stored all that it means to, and a service worker is on duty."""
        self.wait_until("performance.getEntriesByName('stored').length")
        self.wait_until("navigator.serviceWorker.controller")

    def failure(self) -> str:
        """Wait for the screen that offers a retry, and return its text. Errors are now expected."""
        self.frame.wait_for_selector("#retry")
        self.errors.clear()
        return self.frame.inner_text("main")

    def retry(self) -> None:
        """Tap the retry button, and wait until the game is running. Errors so far are forgiven."""
        with self.page.expect_event("domcontentloaded"):
            self.page.tap("#retry")
        self.wait_until_running()
        self.errors.clear()

    def wait_frames(self, count: int = 2) -> None:
        self.frame.evaluate(
            "async (count) => { while (count--) await new Promise(requestAnimationFrame); }", count
        )

    @property
    def report(self) -> dict[str, Any]:
        return dict(self.frame.evaluate("window.report"))

    @property
    def texts(self) -> list[str]:
        return [label["text"] for label in self.report["texts"]]

    def wait_for(self, text: str) -> Point:
        """Wait for a label that contains the text, and return its centre. An exact match wins."""
        quoted = json.dumps(text)
        self.wait_until(
            f"window.found = report.texts.find((label) => label.text === {quoted})"
            f" ?? report.texts.find((label) => label.text.includes({quoted}))"
        )
        x, y, width, height = self.frame.evaluate("found.rect")
        return x + width / 2, y + height / 2

    def control(self, key: str) -> Point:
        """Return the centre of a control that has no label, such as "pause"."""
        self.python("import json, engine.host.browser")
        controls = "engine.host.browser.host.session.layout().controls"
        centre = f"next(each.rect.center for each in {controls} if each.key == {key!r})"
        x, y = json.loads(self.python(f"json.dumps({centre})"))
        return x, y

    def tap(self, target: str | Point, finger: int = 0) -> None:
        self.press(target, finger)
        self.release(finger)

    def press(self, target: str | Point, finger: int = 0) -> None:
        """Put a finger down on a label or a point, and leave it there."""
        self._fingers[finger] = self.wait_for(target) if isinstance(target, str) else target
        self._send_touch("touchStart", self._fingers)

    def move(self, point: Point, finger: int = 0) -> None:
        self._fingers[finger] = point
        self._send_touch("touchMove", self._fingers)

    def release(self, finger: int = 0) -> None:
        self._send_touch("touchEnd", {finger: self._fingers.pop(finger)})

    def cancel_touches(self) -> None:
        """What the system does to every finger when it takes over a gesture."""
        self._fingers.clear()
        self._send_touch("touchCancel", {})

    def resize(self, width: int, height: int) -> None:
        self.page.set_viewport_size({"width": width, "height": height})
        self.wait_frames(4)

    def python(self, source: str) -> Any:
        """Run Python in the page. Its last expression comes back if it is a number or text."""
        return self.frame.evaluate("(source) => pyodide.runPythonAsync(source)", source)

    def _open_tab(self) -> None:
        self.page = self.context.new_page()
        self.frame = self.page.main_frame
        """Where the game is. A test that embeds it points this at the iframe."""
        self.devtools = self.context.new_cdp_session(self.page)

    def _send_touch(self, kind: str, fingers: dict[int, Point]) -> None:
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.wait_frames()

    def _note_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request: Request) -> None:
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.netloc not in self._allowed:
            self.errors.append(f"request to another host: {request.url}")
