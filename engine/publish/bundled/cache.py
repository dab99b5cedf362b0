"""Keeps the results of slow steps in the user's cache folder."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs


def cached(name: str, announcement: str, fill: Callable[[Path], object]) -> Path:
    """The cache's folder of that name, filled first if need be. It is never seen half full."""
    folder = platformdirs.user_cache_path("scanline-arcade", ensure_exists=True) / name
    if not folder.exists():
        print(announcement, flush=True)
        with tempfile.TemporaryDirectory(prefix="unfinished-", dir=folder.parent) as scratch:
            unfinished = Path(scratch, name)
            unfinished.mkdir()
            fill(unfinished)
            if not folder.exists():  # another build may have finished first
                unfinished.rename(folder)
    return folder
