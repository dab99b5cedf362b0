"""Saves as files in a folder."""

import os
import re
from contextlib import AbstractContextManager
from pathlib import Path

import platformdirs
from filelock import FileLock

from ...base.project import Project
from ...saves.formats import MAX_CHARACTERS
from ...saves.storage import Redo, spare_name

LOCK_PATIENCE = 2  # seconds; another window holds the lock for milliseconds
UNSAFE_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')  # on one system or another


def saves_folder(project: Project) -> Path:
    """Return the project's own place in the user's data folder."""
    return platformdirs.user_data_path(project.saves_place, appauthor=False)


class FileStorage:
    """A `Storage` that keeps each save as NAME.json."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str) -> str | None:
        try:
            with self._path(name).open(encoding="utf-8-sig", errors="replace") as file:
                return file.read(MAX_CHARACTERS + 1)
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str, redo: Redo | None = None) -> None:
        # A rename is atomic, so a killed process leaves either the old save or the new one.
        draft = self._path(f"{name}.draft")
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._path(name))

    def set_aside(self, name: str) -> None:
        self._path(name).rename(self._path(spare_name(self, name)))

    def locked(self) -> AbstractContextManager[object]:
        self._folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self._folder / "lock", timeout=LOCK_PATIENCE)

    def _path(self, name: str) -> Path:
        safe = UNSAFE_IN_A_NAME.sub(lambda match: f"%{ord(match[0]):02X}", name)
        return self._folder / f"{safe}.json"
