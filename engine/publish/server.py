"""Serves a built site, compressed as a real host would."""

import contextlib
import functools
import gzip
import io
import socket
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from ..base.errors import UserError

COMPRESSIBLE = ("text/", "application/json", "application/manifest+json", "application/wasm")
EVERY_INTERFACE = "0.0.0.0"


class SiteHandler(SimpleHTTPRequestHandler):
    """Adds gzip and exact revalidation to the standard library's file server."""

    protocol_version = "HTTP/1.1"
    # Some systems' own tables lack these types, or have them wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if urlsplit(self.path).path.endswith("/"):
            path /= "index.html"
        elif path.is_dir():
            return super().send_head()  # redirects to the address with a slash
        if not path.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return None

        status = path.stat()
        tag = f'W/"{status.st_mtime_ns}-{status.st_size}"'
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if self.headers["If-None-Match"] == tag:
            self.send_headers(HTTPStatus.NOT_MODIFIED, headers)
            return None
        content, kind = path.read_bytes(), self.guess_type(path)
        if kind.startswith(COMPRESSIBLE) and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            headers["Content-Encoding"] = "gzip"
        headers |= {"Content-Type": kind, "Content-Length": str(len(content))}
        self.send_headers(HTTPStatus.OK, headers)
        return io.BytesIO(content)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the player closed the tab
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet, so that the address stays on screen."""

    def send_headers(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        """Send the status line and these headers."""
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()


def serve(folder: Path, host: str, port: int) -> None:
    """Serve until Ctrl+C."""
    if not (folder / "index.html").is_file():
        raise UserError(f"there is no site in {folder}: run the build command first")
    try:
        server = ThreadingHTTPServer((host, port), functools.partial(SiteHandler, directory=folder))
    except (OSError, OverflowError) as error:
        raise UserError(f"cannot listen on {host}, port {port}: {error}") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Serving {folder}. Press Ctrl+C to stop.")
        print(invitation(*server.socket.getsockname()), flush=True)
        server.serve_forever()


def invitation(host: str, port: int) -> str:
    """Tells the user which address to open, and on what."""
    if host.startswith("127."):
        return f"Open http://{host}:{port}/ (add --host {EVERY_INTERFACE} to play on a phone)"
    if host == EVERY_INTERFACE:
        host = _network_address()
    return f"Open http://{host}:{port}/ on a phone on the same network"


def _network_address() -> str:
    """This machine's address on the network that its default route leads to."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            # This only chooses a route: nothing is sent, and the address is reserved for examples.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])


@functools.lru_cache(maxsize=32)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
