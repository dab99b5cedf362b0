"""Compiles modules and lists their imports. A script: it runs in Pyodide, on its own.

Only the runtime's own Python can write its bytecode, or parse all of its standard library.
From `sources.zip` it writes the zip `result`, with a `.pyc`, an `.imports` and an `.eager` for
each `.py`.
"""

import ast
import importlib.util
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
TYPE_CHECKING_GUARDS = {"TYPE_CHECKING", "typing.TYPE_CHECKING"}
SCRIPT_GUARD = "__name__ == '__main__'"
GAMES_PACKAGE = "assets"  # pygbag's archive has everything there; any of it may run as a script


def reachable(node: ast.AST, false_tests: set[str], eager: bool) -> Iterator[ast.AST]:
    """Every node that can run once the module is imported or, if `eager`, while it is imported."""
    yield node
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    if isinstance(node, ast.If) and ast.unparse(node.test) in false_tests:
        children = node.orelse
    elif eager and isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        children = []
    for child in children:
        yield from reachable(child, false_tests, eager)


def imports(tree: ast.Module, package: str, *, eager: bool = False) -> set[str]:
    """Every dotted name that may be a module which this one needs."""
    may_be_script = package.partition(".")[0] == GAMES_PACKAGE
    false_tests = TYPE_CHECKING_GUARDS | (set() if may_be_script else {SCRIPT_GUARD})
    nodes = list(reachable(tree, false_tests, eager))
    names: set[str] = set()
    aliases: dict[str, str] = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
            aliases |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            origin = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            names |= {f"{origin}.{alias.name}" for alias in node.names}
    # numpy imports some of its packages only when they are touched, as in np.ma.
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id=owner), attr=attribute) if owner in aliases:
                names.add(f"{aliases[owner]}.{attribute}")
    return names


def main() -> None:
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("result", "w") as out:
        for path in sources.namelist():
            tree = ast.parse(sources.read(path), path)
            # Games keep their docstrings, or each dataclass would spend time making itself one.
            is_game = PurePosixPath(path).parts[0] == GAMES_PACKAGE
            place = f"/game/{path}" if is_game else path  # where a traceback finds the source
            code = compile(tree, place, "exec", optimize=1 if is_game else 2)
            package = ".".join(PurePosixPath(path).parent.parts)
            out.writestr(f"{path}c", UNCHECKED_PYC_HEADER + marshal.dumps(code))
            out.writestr(f"{path}.imports", "\n".join(sorted(imports(tree, package))))
            out.writestr(f"{path}.eager", "\n".join(sorted(imports(tree, package, eager=True))))


if __name__ == "__main__":
    main()
