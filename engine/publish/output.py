"""Puts a finished site into its folder without harming anything else there.

A ledger in the folder lists what the last build wrote, with a digest of each file. Only a file
that still matches its line is ever replaced or removed.
"""

import tempfile
from pathlib import Path

from ..base.errors import UserError
from .files import Files, digest, write_files

LEDGER = ".scanline-files"


def install(site: Files, out: Path) -> None:
    previous = _still_ours(out)
    for name in site.keys() - previous.keys():
        _check_free(out, name)

    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".building-", dir=out) as scratch:
        # All the writing, which can fail, comes before the first rename.
        staged = Path(scratch)
        ledgers = {"during": _ledger(previous) + _ledger(site), "after": _ledger(site)}
        write_files(site, staged / "site")
        write_files(ledgers, staged)
        for name in site:
            (out / name).parent.mkdir(parents=True, exist_ok=True)

        (staged / "during").replace(out / LEDGER)
        # Pages go last, so that at every moment each page has all the files that it names.
        for name in sorted(site, key=lambda name: name.endswith(".html")):
            (staged / "site" / name).replace(out / name)
        for name in previous.keys() - site.keys():
            _remove(out / name, out)
        (staged / "after").replace(out / LEDGER)


def _ledger(files: Files) -> bytes:
    return "".join(f"{digest(content)} {name}\n" for name, content in files.items()).encode()


def _still_ours(out: Path) -> Files:
    """The files of earlier builds that nobody has changed since."""
    ours: Files = {}
    if (out / LEDGER).is_file():
        for line in (out / LEDGER).read_text(encoding="utf-8", errors="replace").splitlines():
            recorded, _, name = line.partition(" ")
            path = out / name
            if path.is_file() and _lies_inside(path, out):
                content = path.read_bytes()
                if digest(content) == recorded:
                    ours[name] = content
    return ours


def _lies_inside(path: Path, out: Path) -> bool:
    return not path.is_symlink() and path.resolve().is_relative_to(out.resolve())


def _check_free(out: Path, name: str) -> None:
    path = out / name
    obstacles = [folder for folder in path.parents if folder.is_file()]
    if path.exists() or not _lies_inside(path, out):
        obstacles.append(path)
    if obstacles:
        raise UserError(
            f"{obstacles[0]} is in the way, and is not as a build left it:"
            " move it, or choose another --out"
        )


def _remove(path: Path, out: Path) -> None:
    path.unlink()
    if path.parent != out and not any(path.parent.iterdir()):
        path.parent.rmdir()
