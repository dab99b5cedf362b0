"""Chooses the files of a project that one game's page needs.

A project's folder may hold anything, so nothing is published merely for lying in it. A page gets
the modules that the game imports, with their packages; the folders `assets` and `locale`; and
any other file or folder that a string in those modules names.
"""

import ast
import fnmatch
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..base.errors import UserError
from ..base.paths import ASSETS, ROOT
from ..render.models import MODEL_SUFFIXES
from .modules import Module, reachable_modules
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
    *(".*", "__pycache__", "tests", "node_modules", "sources.toml", "Thumbs.db"),
    *(
        "*.pyc",
        "*.pyi",
        "*.pot",
        "*.mtl",
        "*.bak",
        "*.log",
        "*.blend",
        "*.blend1",
        "*.psd",
        "*.xcf",
    ),
)
"""What is left behind when a whole folder is taken."""

LICENCE_FILES = ("*licen[cs]e*", "ofl*", "copying*")
PATH_FUNCTIONS = ("Path", "path.join", "listdir", "scandir")
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\d*[ds]")
LONGEST_FILE_NAME = 200  # characters; a longer string is prose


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
    for each in modules:
        paths.update(_named_files(each, folder))
    paths.update(_licences({path.parent for path in paths}))

    available = ["/" + path.as_posix() for path in [*paths, *files_in(ASSETS / "common")]]
    for each in modules:
        _check_media(each, available, folder)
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


def _named_files(module: Module, folder: Path) -> Iterator[Path]:
    """Yield the files that the module's strings name, and those in folders used as paths."""
    bases = {folder / "assets", folder, module.path.parent}
    path_parts = {part for node in module.nodes for part in _path_parts(node)}
    for node, pattern in _file_patterns(module):
        name = PurePosixPath(pattern)
        is_vague = pattern.startswith("*") and ("/" in pattern or name.suffix not in MEDIA_SUFFIXES)
        if is_vague or name.is_absolute() or not name.parts:
            continue
        for path in (match for base in bases for match in base.glob(pattern)):
            path = Path(os.path.normpath(path))
            if folder not in path.parents or _matches(path, [".*"]):
                continue
            if path.is_file():
                yield path
            elif (node in path_parts or "/" in pattern) and path != folder / "assets":
                yield from files_in(path)


def _path_parts(node: ast.AST) -> list[ast.expr]:
    """Return the operands of `/`, or the arguments of a function that takes a path."""
    match node:
        case ast.BinOp(op=ast.Div()):
            return [node.left, node.right]
        case ast.Call() if ast.unparse(node.func).endswith(PATH_FUNCTIONS):
            return node.args
    return []


def _file_patterns(module: Module) -> Iterator[tuple[ast.expr, str]]:
    """Yield each string that may name a file, as a glob with `*` for any computed part."""
    fragments: set[ast.AST] = set()
    for node in module.nodes:
        match node:
            case ast.JoinedStr(values=parts):
                fragments.update(parts)
                text = "".join(
                    str(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts
                )
            case ast.Constant(value=str(text)) if node not in fragments:
                pass
            case _:
                continue
        if text.isprintable() and len(text.encode()) <= LONGEST_FILE_NAME:
            yield node, re.sub(r"\*+", "*", PLACEHOLDER.sub("*", text.replace("[", "[[]")))


def _check_media(module: Module, available: list[str], folder: Path) -> None:
    """Refuse a name that matches no file. Case counts, as it does in a browser."""
    written = {
        argument
        for node in module.nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("save")
        for argument in node.args
    }
    for node, pattern in _file_patterns(module):
        name = PurePosixPath(pattern)
        if name.suffix.lower() not in MEDIA_SUFFIXES or node in written or "://" in pattern:
            continue
        place = f"{module.place}, line {node.lineno}"
        if formats := UNREADABLE.get(name.suffix.lower()):
            raise UserError(f"{place}: a browser cannot load {pattern!r}: convert it to {formats}")
        tail = "/".join(part for part in name.parts if part != "..")
        if name.is_absolute() or not any(
            fnmatch.fnmatchcase(path, f"*/{tail}") for path in available
        ):
            raise UserError(
                f"{place}: the site would lack {pattern!r}:"
                f" put it in {folder / 'assets'}, and name it relative to there"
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
    return any(fnmatch.fnmatchcase(path.name, pattern) for pattern in patterns)
