"""A web host on loopback that tests can watch and break, and a fence that hides every other."""

import contextlib
import functools
import socket
import threading
from collections import Counter
from collections.abc import Iterator
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from engine.publish.server import SiteHandler


class Host(ThreadingHTTPServer):
    """Serves a folder with the project's own server, for as long as a `with` block lasts."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(_Handler, host=self))
        self.folder = folder
        self.address = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.address}/"
        self.sent: Counter[str] = Counter()
        """The bytes sent for each path."""
        self.broken: str | None = None
        """Paths that contain this get an error."""
        self.offline = False
        """Drop every request, as a dead network does."""

    def __enter__(self) -> "Host":
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(SiteHandler):
    def __init__(self, *args: Any, host: Host) -> None:
        self.host = host
        super().__init__(*args)

    def send_head(self) -> BinaryIO | None:
        self.directory = str(self.host.folder)
        if self.host.offline:
            self.close_connection = True
        elif self.host.broken and self.host.broken in self.path:
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
        else:
            return super().send_head()
        return None

    def copyfile(self, source: Any, outputfile: Any) -> None:
        content = source.read()
        self.host.sent[self.path] += len(content)
        outputfile.write(content)


@contextlib.contextmanager
def dead_end() -> Iterator[str]:
    """A loopback address that refuses connections. As a browser's proxy, it cuts it off."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{reserved.getsockname()[1]}"
