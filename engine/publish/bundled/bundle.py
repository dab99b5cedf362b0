"""The form in which the bundled runtime's page downloads a set of files.

A bundle is a line of JSON with each file's path and size, and then the files. It is compressed as
a whole with xz, which is a quarter smaller than a zip and does not depend on the host.
"""

import io
import json
import lzma
from pathlib import Path, PurePosixPath

from ..files import Download, Files, digest
from .cache import cached

# Neither bytecode nor WebAssembly is aligned, so the position of a byte says nothing: pb=0.
XZ_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]
SLOW_TO_COMPRESS = 3_000_000  # bytes; about a second's work


def bundle(files: Files) -> bytes:
    """Join the files, with those of one type side by side, where they compress best."""
    paths = sorted(files, key=lambda path: (PurePosixPath(path).suffix, path))
    sizes = {path: len(files[path]) for path in paths}
    return json.dumps(sizes).encode() + b"\n" + b"".join(files[path] for path in paths)


def unbundle(content: bytes) -> Files:
    """The reverse of `bundle`."""
    stream = io.BytesIO(content)
    return {path: stream.read(size) for path, size in json.loads(stream.readline()).items()}


def compressed(name: str, content: bytes) -> Download:
    """The content as the file NAME.FINGERPRINT.xz.

    The fingerprint is that of the content before compression, which is the form that a browser
    stores and uses. So one check serves for a download and for a stored copy.
    """
    stem, fingerprint = PurePosixPath(name).name, digest(content)

    def compress(folder: Path) -> None:
        packed = lzma.compress(content, check=lzma.CHECK_CRC32, filters=XZ_FILTERS)
        (folder / "content.xz").write_bytes(packed)

    announcement = f"Compressing the {stem} bundle..." if len(content) > SLOW_TO_COMPRESS else ""
    folder = cached(f"xz-{stem}-{fingerprint}", announcement, compress)
    return Download(f"{name}.{fingerprint}.xz", (folder / "content.xz").read_bytes(), len(content))
