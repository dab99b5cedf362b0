"""Follows a game's imports through its project, and refuses those that a browser cannot serve."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from ..base.errors import UserError
from ..base.paths import ENGINE_PACKAGE

PROVIDED = {"numpy", "pygame", ENGINE_PACKAGE.partition(".")[0], *sys.stdlib_module_names}


def _because(cause: str, modules: str) -> dict[str, str]:
    return dict.fromkeys(modules.split(), cause)


_NEVER = {
    **_because("a page cannot start threads", "threading _thread concurrent.futures"),
    **_because("a page cannot start processes", "multiprocessing subprocess"),
    **_because(
        "a page cannot open sockets",
        "socket socketserver ssl http.client http.server urllib.request wsgiref xmlrpc"
        " ftplib imaplib poplib smtplib",
    ),
    **_because(
        "browsers' runtimes do not have it",
        "curses dbm readline shelve tkinter turtle venv zoneinfo"
        " grp pwd resource syslog msvcrt nt winreg winsound"
        " numpy.f2py numpy.matlib pygame.midi pygame.scrap",
    ),
    **_because(
        "newer versions of Python have dropped it",
        "aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap"
        " msilib nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib",
    ),
}
UNAVAILABLE = {
    "bundled": _NEVER | {"pygame.freetype": "the bundled runtime has only pygame.font"},
    "pygbag": _NEVER
    | {
        module: f"{cause}; --runtime bundled can run it"
        for module, cause in {
            **_because(
                "pygbag's runtime does not have it",
                "bdb cmd cProfile doctest fileinput getopt graphlib lzma pdb profile pstats"
                " sched statistics timeit tracemalloc unittest.mock wave",
            ),
            "decimal": "it is broken on pygbag's runtime",
            "fractions": "it imports decimal, which is broken on pygbag's runtime",
            "logging.config": "it imports socketserver, which pygbag's runtime does not have",
        }.items()
    },
}
"""For each runtime, the modules that fail there although a desktop has them, and why."""

DEFAULT_FONT = re.compile(r"(pygame\.|font\.)*(SysFont\(|Font\((None|size=|\)))")
IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception"}
DESKTOP_ONLY = {
    "TYPE_CHECKING",
    "typing.TYPE_CHECKING",
    "sys.platform != 'emscripten'",
    "__name__ == '__main__'",
}
"""Conditions that are false in a browser. The last is true there only for the script."""


class Module(NamedTuple):
    """One of the project's own modules."""

    path: Path
    place: str  # its path within the project, for messages
    nodes: list[ast.AST]  # all of its syntax that can run in a browser


def reachable_modules(
    folder: Path, roots: Iterable[str], script: str | None, runtime: str
) -> list[Module]:
    """Return the project's modules that the `roots` lead to, even by imports inside functions.

    `script` is the name of the module that will run as `__main__`, if one does.
    """
    found: dict[str, Module] = {}
    pending = list(roots)
    for root in pending:
        if not _source_of(root, folder):
            raise UserError(f"the module {root} is not in {folder}, so the site would lack it")
    while pending:
        for name in with_parents(pending.pop()):
            path = _source_of(name, folder)
            if path is None or name in found or name.partition(".")[0] == ENGINE_PACKAGE:
                continue
            module = found[name] = _parse(path, folder, is_script=name == script)
            if runtime == "bundled":
                _check_fonts(module)
            package = name if path.name == "__init__.py" else name.rpartition(".")[0]
            for line, imported, optional in _imports(module.nodes, package):
                if _is_local(imported, folder):
                    pending.append(imported)
                elif not optional:
                    _check_available(imported, runtime, f"{module.place}, line {line}")
    return list(found.values())


def with_parents(name: str) -> Iterator[str]:
    """Yield `a.b.c`, `a.b` and `a`, since importing a module imports the packages above it."""
    while name:
        yield name
        name = name.rpartition(".")[0]


def _source_of(name: str, folder: Path) -> Path | None:
    stem = folder.joinpath(*name.split("."))
    candidates = [stem / "__init__.py", stem.with_name(f"{stem.name}.py")]
    return next((path for path in candidates if path.is_file()), None)


def _is_local(name: str, folder: Path) -> bool:
    top = name.partition(".")[0]
    # A folder without __init__.py is a package too, unless something installed has its name.
    return bool(_source_of(top, folder)) or (top not in PROVIDED and (folder / top).is_dir())


def _parse(path: Path, folder: Path, is_script: bool) -> Module:
    place = path.relative_to(folder).as_posix()
    try:
        tree = ast.parse(path.read_bytes(), place)
    except SyntaxError as error:
        raise UserError(f"{place}, line {error.lineno}: {error.msg}") from error
    never_true = DESKTOP_ONLY - {"__name__ == '__main__'"} if is_script else DESKTOP_ONLY
    return Module(path, place, list(_running_in_a_browser(tree, never_true)))


def _running_in_a_browser(node: ast.AST, never_true: set[str]) -> Iterator[ast.AST]:
    yield node
    children: Iterable[ast.AST]
    match node:
        case ast.If(test=test) if ast.unparse(test) in never_true:
            children = node.orelse
        case ast.If(test=test) if ast.unparse(test) == "sys.platform == 'emscripten'":
            children = node.body
        case ast.Expr(value=ast.Constant()):  # a docstring
            children = []
        case _:
            children = ast.iter_child_nodes(node)
    for child in children:
        yield from _running_in_a_browser(child, never_true)


def _imports(nodes: list[ast.AST], package: str) -> Iterator[tuple[int, str, bool]]:
    """Yield each import's line and dotted name, and whether the code copes if it fails."""
    optional = {
        inner
        for node in nodes
        if isinstance(node, ast.Try) and _catches_import_errors(node)
        for statement in node.body
        for inner in ast.walk(statement)
    }
    for node in nodes:
        match node:
            case ast.Import(names=aliases):
                names = [alias.name for alias in aliases]
            case ast.ImportFrom(module=module, names=aliases, level=level) if package or not level:
                origin = resolve_name("." * level + (module or ""), package)
                names = [f"{origin}.{alias.name}" for alias in aliases]
            case ast.Call(func=function, args=[ast.Constant(value=str(name))]) if ast.unparse(
                function
            ).endswith(("import_module", "__import__")):
                names = [name]
            case _:
                continue
        yield from ((node.lineno, name, node in optional) for name in names)


def _catches_import_errors(node: ast.Try) -> bool:
    kinds = [handler.type or ast.Name("Exception") for handler in node.handlers]
    caught = (part for kind in kinds for part in ast.walk(kind))
    return any(isinstance(part, ast.Name) and part.id in IMPORT_ERRORS for part in caught)


def _check_fonts(module: Module) -> None:
    """Refuse pygame's default font, which `SysFont` falls back on: its licence keeps it out."""
    for node in module.nodes:
        if isinstance(node, ast.Call) and DEFAULT_FONT.match(ast.unparse(node)):
            raise UserError(
                f"{module.place}, line {node.lineno}: the bundled runtime has no system or default"
                " font: write pygame.Font(find_asset(INTER), size), or name a font of your own"
            )


def _check_available(name: str, runtime: str, place: str) -> None:
    top = name.partition(".")[0]
    if top not in PROVIDED:
        raise UserError(
            f"{place}: cannot import {top} in a browser, which has only numpy, pygame and the"
            " standard library; if it is pure Python, copy it into the project"
        )
    for module in with_parents(name):
        if cause := UNAVAILABLE[runtime].get(module):
            raise UserError(f"{place}: cannot import {module} in a browser: {cause}")
