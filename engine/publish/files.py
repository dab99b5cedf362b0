"""A set of files held in memory, which is what every step of a build takes and gives."""

import hashlib
import io
import zipfile
from pathlib import Path, PurePosixPath

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def add_fingerprinted(files: Files, name: str, content: bytes) -> str:
    """Add a file under a name that changes with its content, and return that name.

    A page names its files this way, so no cache can pair it with those of another build.
    """
    path = PurePosixPath(name)
    name = str(path.with_suffix(f".{digest(content)}{path.suffix}"))
    files[name] = content
    return name


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def write_files(files: Files, folder: Path) -> None:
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
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
