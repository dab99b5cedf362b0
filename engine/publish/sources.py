"""Chooses the files of a project that one game's page needs.

A project's folder may hold anything, so nothing is published merely for lying in it. A page gets
the modules that the game imports, with their packages; the folders `assets` and `locale`; and
any other file or folder that a string in those modules names.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..base.errors import UserError
from ..base.paths import ASSETS, ROOT
from ..render.models import MODEL_SUFFIXES
from .file_names import FileName, file_names
from .modules import reachable_modules
from .output import LEDGER

UNREADABLE = {
    **dict.fromkeys((".gif", ".svg", ".tga", ".webp"), "PNG or JPEG"),
    **dict.fromkeys((".flac", ".m4a", ".mp3", ".opus"), "WAV or Ogg Vorbis"),
    **dict.fromkeys((".woff", ".woff2"), "TTF or OTF"),
}
"""Formats that a desktop may read and a page cannot, each with what to use in its place."""

MEDIA_SUFFIXES = {
    *(".bmp", ".jpeg", ".jpg", ".png", ".otf", ".ttf", ".ogg", ".wav"),
    *MODEL_SUFFIXES,
    *UNREADABLE,
}
"""A string that ends in one of these must name a file that the page will have."""

CLUTTER = (
    ".*", "__pycache__", "tests", "node_modules", "sources.toml", "Thumbs.db",
    "*.pyc", "*.pyi", "*.pot", "*.mtl", "*.bak", "*.log", "*.blend", "*.blend1", "*.psd", "*.xcf",
)  # fmt: skip
"""What is left behind when a whole folder is taken."""

LICENCE_FILES = ("*licen[cs]e*", "ofl*", "copying*")


class Origin(NamedTuple):
    """Where a project's games come from."""

    folder: Path
    script: str  # the name of the module that called `start`
    modules: Mapping[str, str | None]  # by game: its module, or None if only the script has it


class Sources(NamedTuple):
    """What one game's page needs from the project's folder."""

    paths: set[Path]
    runs_script: bool  # the page runs the project's script, and not just the game's module


def gather(game: str, origin: Origin, runtime: str) -> Sources:
    """Find a game's files, and check that all it imports and names will be there."""
    folder, module = origin.folder, origin.modules[game]
    modules = reachable_modules(folder, [module], None, runtime) if module else []
    runs_script = not module or any(each.place == "main.py" for each in modules)
    if runs_script:
        roots = [origin.script, *filter(None, origin.modules.values())]
        modules = reachable_modules(folder, roots, origin.script, runtime)

    paths = {each.path for each in modules}
    for top in {folder / each.place.partition("/")[0] for each in modules}:
        if (top / "__init__.py").is_file():
            paths.update(files_in(top))
    paths.update(_asset_files(game, origin))
    names = [(name, each.path.parent) for each in modules for name in file_names(each)]
    for name, beside in names:
        paths.update(_named_files(name, {folder / "assets", folder, beside}, folder))
    paths.update(_licences({path.parent for path in paths}))

    available = ["/" + path.as_posix() for path in [*paths, *files_in(ASSETS / "common")]]
    for name, _beside in names:
        _check_present(name, available, folder)
    return Sources(_without_catalogue_sources(paths), runs_script)


def files_in(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Yield the files in a folder and below it, following links, but for clutter."""
    is_generated = (folder / "pyvenv.cfg").exists() or (folder / LEDGER).exists()
    if not folder.is_dir() or is_generated or folder.resolve() in above:
        return
    for path in folder.iterdir():
        if _matches(path, CLUTTER):
            continue
        if path.is_file():
            yield path
        else:
            yield from files_in(path, (*above, folder.resolve()))


def _asset_files(game: str, origin: Origin) -> Iterator[Path]:
    assets = origin.folder / "assets"
    if origin.folder == ROOT:  # here they include the engine's, the site's and the examples'
        yield from files_in(assets / game)
        return
    unwanted = {"covers", *origin.modules} - {game}
    for path in files_in(assets):
        if path.relative_to(assets).parts[0] not in unwanted:
            yield path
    yield from files_in(origin.folder / "locale")


def _named_files(name: FileName, bases: set[Path], folder: Path) -> Iterator[Path]:
    """Yield the files that a string names from any of the bases, or that are in its folder."""
    pattern, parsed = name.pattern, PurePosixPath(name.pattern)
    is_media = parsed.suffix.lower() in MEDIA_SUFFIXES
    is_vague = pattern.startswith("*") and ("/" in pattern or not is_media)
    if is_vague or parsed.is_absolute() or not parsed.parts:
        return
    for path in (match for base in bases for match in base.glob(pattern)):
        path = Path(os.path.normpath(path))
        if folder not in path.parents or _matches(path, [".*"]):
            continue
        if path.is_file():
            yield path
        elif (name.is_path or "/" in pattern) and path != folder / "assets":
            yield from files_in(path)


def _check_present(name: FileName, available: list[str], folder: Path) -> None:
    """Refuse an asset's name that matches no file. Case counts, as it does in a browser."""
    pattern, parsed = name.pattern, PurePosixPath(name.pattern)
    if not (name.is_asset or parsed.suffix.lower() in MEDIA_SUFFIXES) or "://" in pattern:
        return
    if formats := UNREADABLE.get(parsed.suffix.lower()):
        raise UserError(f"{name.place}: a browser cannot load {pattern!r}: convert it to {formats}")
    tail = "/".join(part for part in parsed.parts if part != "..")
    if parsed.is_absolute() or not any(fnmatchcase(path, f"*/{tail}") for path in available):
        raise UserError(
            f"{name.place}: the site would lack {pattern!r}: put it in {folder / 'assets'},"
            " and name it relative to there, with / after each folder"
        )


def _without_catalogue_sources(paths: set[Path]) -> set[Path]:
    """A game reads only compiled catalogues, so refuse a `.po` that has not been compiled."""
    catalogues = {path for path in paths if path.suffix == ".po"}
    for path in sorted(catalogues):
        if path.with_suffix(".mo") not in paths:
            raise UserError(f"{path} has no .mo beside it: compile it with Poedit or msgfmt")
    return paths - catalogues


def _licences(folders: Iterable[Path]) -> Iterator[Path]:
    for folder in folders:
        if folder != ROOT:  # every site carries the engine's own licence
            yield from (
                path
                for path in folder.iterdir()
                if path.is_file() and _matches(Path(path.name.lower()), LICENCE_FILES)
            )


def _matches(path: Path, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(path.name, pattern) for pattern in patterns)
