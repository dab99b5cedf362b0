"""Keeps the results of slow steps in the user's cache folder.

Each result is a folder named after the step and a digest of all that it holds. One that no longer
matches its name has been damaged, and is made again.
"""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock

from ..files import digest

VERSIONS_KEPT = 16  # of each step; every edit of a game makes a new one


def cached(name: str, announcement: str, fill: Callable[[Path], object]) -> Path:
    """Return the folder that `fill` filled, calling it only if the cache has no sound copy.

    `name` has the form STEP-VERSION. The announcement, unless empty, is printed before filling.
    """
    cache = platformdirs.user_cache_path("scanline-arcade", ensure_exists=True)
    lock = FileLock(cache / "lock")  # builds may run side by side, and each removes old results
    with lock:
        for folder in cache.glob(f"{name}.{'?' * len(digest(b''))}"):
            if folder.suffix == f".{_folder_digest(folder)}":
                folder.touch()  # marks it as recently used
                return folder
            print(f"The cached {name} is damaged, and will be made again.", flush=True)
            _remove(folder)

    if announcement:
        print(announcement, flush=True)
    with tempfile.TemporaryDirectory(prefix="unfinished-", dir=cache) as scratch:
        unfinished = Path(scratch, name)
        unfinished.mkdir()
        fill(unfinished)
        folder = cache / f"{name}.{_folder_digest(unfinished)}"
        with lock:
            if not folder.exists():  # another build may have finished first
                unfinished.rename(folder)
            _remove_old_versions(cache, step=name.rpartition("-")[0] or name)
    return folder


def _folder_digest(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    lines = [f"{path.relative_to(folder).as_posix()} {digest(path.read_bytes())}" for path in files]
    return digest("\n".join(lines).encode())


def _remove_old_versions(cache: Path, step: str) -> None:
    versions = sorted(cache.glob(f"{step}-*"), key=lambda folder: folder.stat().st_mtime)
    for folder in versions[:-VERSIONS_KEPT]:
        _remove(folder)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
