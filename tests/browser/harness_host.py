"""A web host on loopback that tests can watch, slow down and break, and a fence round it."""

import contextlib
import functools
import io
import socket
import threading
import time
from collections import Counter
from collections.abc import Iterator
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO, Literal
from urllib.parse import urlsplit

from engine.publish.server import SiteHandler

PACKET = 16_384  # bytes that a slowed host sends at a time
STAND_IN_PAGE = b"<!DOCTYPE html><title>Welcome</title><p>Nothing here.</html>"

Damage = Literal["cut", "html", "scrambled", "silent"]
"""What happens to a file that is sent with status 200.

cut        its first half is sent as if that were all
html       a page is sent in its place, as many hosts do for a missing file
scrambled  one byte differs
silent     half of it is sent, and then nothing, with the connection left open
"""

Addresses = Literal["as given", "without slash", "without index"]
"""How a host treats GAME/index.html.

as given       it serves it, and redirects GAME to GAME/, as GitHub Pages does
without slash  it redirects it and GAME/ to GAME and drops the query, much as `npx serve` does
without index  it redirects it to GAME/, as Cloudflare Pages does
"""


class Host(ThreadingHTTPServer):
    """Serves a folder with the project's own server, for as long as a `with` block lasts."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(_Handler, host=self))
        self.folder = folder
        self.address = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.address}/"
        self.sent: Counter[str] = Counter()
        """The bytes sent for each path."""
        self.requested: list[tuple[float, str]] = []
        """When each request came, in seconds since 1970, and its path."""
        self.broken: str | None = None
        """Paths that contain this get an error."""
        self.damaged: dict[str, Damage] = {}
        """Paths that contain one of these keys get that damage, and may be cached for a year."""
        self.offline = False
        """Drop every request, as a dead network does."""
        self.addresses: Addresses = "as given"
        self.compresses = True
        self.bytes_per_second: float | None = None
        """Shared by all connections. Unlike the browser's own emulation it slows workers too."""
        self.latency = 0.0
        """Seconds before each answer."""
        self.closing = threading.Event()
        self._line = threading.Lock()
        self._line_free_at = 0.0

    def __enter__(self) -> "Host":
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def wait_for_line(self, size: int) -> None:
        """Sleep until this many more bytes have crossed the line."""
        if self.bytes_per_second:
            duration = size / self.bytes_per_second
            with self._line:
                # A sender that woke up late has still had the line, as if a buffer were feeding it.
                start = max(self._line_free_at, time.monotonic() - duration)
                arrival = self._line_free_at = start + duration
            time.sleep(max(0, arrival - time.monotonic()))


class _Handler(SiteHandler):
    def __init__(self, *args: Any, host: Host) -> None:
        self.host = host
        super().__init__(*args)

    def send_head(self) -> BinaryIO | None:
        host = self.host
        self.directory = str(host.folder)
        host.requested.append((time.time(), self.path))
        time.sleep(host.latency)
        if not host.compresses:
            del self.headers["Accept-Encoding"]
        damage = next((how for part, how in host.damaged.items() if part in self.path), None)
        if host.offline:
            self.close_connection = True
        elif host.broken and host.broken in self.path:
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        elif damage:
            return self._send_damaged(damage)
        elif not self._redirect():
            return super().send_head()
        return None

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while packet := source.read(PACKET if self.host.bytes_per_second else -1):
            self.host.wait_for_line(len(packet))
            self.host.sent[self.path] += len(packet)
            outputfile.write(packet)

    def _redirect(self) -> bool:
        """Redirect a page's address as this kind of host would, and return whether it did."""
        address = urlsplit(self.path)
        target = address.path.removesuffix("index.html")
        if self.host.addresses == "without slash":
            target = target.rstrip("/") or "/"
        if self.host.addresses == "as given" or target == address.path:
            if self.host.addresses == "without slash" and self._file().is_dir():
                self.path = address.path.rstrip("/") + "/"
            return False
        if self.host.addresses == "without index" and address.query:
            target += f"?{address.query}"
        self.send_headers(HTTPStatus.MOVED_PERMANENTLY, {"Location": target, "Content-Length": "0"})
        return True

    def _send_damaged(self, damage: Damage) -> BinaryIO | None:
        file = self._file() / "index.html" if self._file().is_dir() else self._file()
        content, kind = file.read_bytes(), self.guess_type(file)
        middle = len(content) // 2
        if damage == "cut":
            content = content[:middle]
        elif damage == "html":
            content, kind = STAND_IN_PAGE, "text/html"
        elif damage == "scrambled":
            content = content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]
        headers = {"Content-Type": kind, "Content-Length": str(len(content))}
        self.send_headers(HTTPStatus.OK, headers | {"Cache-Control": "max-age=31536000"})
        if damage != "silent":
            return io.BytesIO(content)
        self.wfile.write(content[:middle])
        self.host.closing.wait()
        self.close_connection = True
        return None

    def _file(self) -> Path:
        return Path(self.translate_path(self.path))


@contextlib.contextmanager
def dead_end() -> Iterator[str]:
    """A loopback address that refuses connections. As a browser's proxy, it cuts it off."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{reserved.getsockname()[1]}"
