"""A set of files held in memory, which is what every step of a build takes and gives."""

import hashlib
import io
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


@dataclass(frozen=True)
class Download:
    """A fingerprinted file, which a page checks against its name before using or storing it."""

    path: str  # from the top of the site
    content: bytes
    unpacked_size: int  # bytes; more than those of the content if the page decompresses it


def digest(content: bytes) -> str:
    """The fingerprint of some content: the first twelve hexadecimal digits of its SHA-256."""
    return hashlib.sha256(content).hexdigest()[:12]


def fingerprinted(name: str, content: bytes) -> Download:
    """The content under a name that changes with it: `icon.png` becomes `icon.DIGEST.png`.

    A page names its files this way, so no cache can pair it with those of another build.
    """
    path = PurePosixPath(name)
    path = path.with_suffix(f".{digest(content)}{path.suffix}")
    return Download(str(path), content, len(content))


def add_fingerprinted(files: Files, name: str, content: bytes) -> str:
    """Add the content to the files under its fingerprinted name, and return that name."""
    path = fingerprinted(name, content).path
    files[path] = content
    return path


def files_of(downloads: Iterable[Download]) -> Files:
    """The downloads as plain files."""
    return {download.path: download.content for download in downloads}


def under(folder: str, files: Files) -> Files:
    """The same files, moved into a folder."""
    return {f"{folder}/{name}": content for name, content in files.items()}


def write_files(files: Files, folder: Path) -> None:
    """Write the files into a folder, making subfolders as needed."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip without dates, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # an ordinary file that a web server may read
            archive.writestr(entry, content, compression, compresslevel=9)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    """The files in a zip."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
