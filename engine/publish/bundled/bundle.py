"""The form in which the bundled runtime's page downloads a set of files.

It is a line of JSON with each file's path and size, then the files, all deflated as one. That is
smaller than a zip, and the page unpacks it before Python has even started.
"""

import json
import zlib

from ..files import Files


def bundle(files: Files) -> bytes:
    sizes = {path: len(files[path]) for path in sorted(files)}
    return json.dumps(sizes).encode() + b"\n" + b"".join(files[path] for path in sizes)


def deflated(content: bytes) -> bytes:
    """Not gzip, which some hosts recognise and have the browser inflate before the page can."""
    return zlib.compress(content, level=9)
