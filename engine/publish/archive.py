"""Packs one game with pygbag, from a staging copy: pygbag rewrites the folder that it packs."""

import re
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ..base.paths import ROOT
from .files import Files, unzipped
from .programs import run

SHARED_FOLDERS = ("engine", "assets/common")


@dataclass(frozen=True)
class Packed:
    """What pygbag makes of a folder."""

    page: str
    archive_name: str
    contents: Files
    """The files in its archive, where pygbag puts everything under `assets/`."""


def source_folders(game: str) -> list[str]:
    return [*SHARED_FOLDERS, game, f"assets/{game}"]


def is_shared(path_in_archive: str) -> bool:
    """Whether every game's archive holds this same file."""
    return path_in_archive.startswith(tuple(f"assets/{folder}/" for folder in SHARED_FOLDERS))


def pack(game: str) -> Packed:
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, game)
        _copy_sources(game, stage)
        run(
            f"pack {game} with pygbag",
            *(sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt"),
            *("--template", ROOT / "default.tmpl", "--icon", ROOT / "favicon.png", stage),
            folder=Path(scratch),
        )
        return read_packed(stage / "build" / "web")


def read_packed(folder: Path) -> Packed:
    """Read the `build/web` folder that pygbag leaves."""
    [archive] = folder.glob("*.apk")
    page = (folder / "index.html").read_text(encoding="utf-8")
    return Packed(page, archive.name, unzipped(archive.read_bytes()))


def _copy_sources(game: str, stage: Path) -> None:
    for folder in source_folders(game):
        if (ROOT / folder).is_dir():  # a game need not have assets of its own
            shutil.copytree(
                ROOT / folder,
                stage / folder,
                ignore=shutil.ignore_patterns("publish", "__pycache__", ".*"),
                copy_function=shutil.copyfile,
            )
    main = (ROOT / "main.py").read_text(encoding="utf-8")
    main = re.sub(r"^GAMES = \([^)]*\)", f'GAMES = ("{game}.game",)', main, flags=re.MULTILINE)
    (stage / "main.py").write_text(main, encoding="utf-8")
