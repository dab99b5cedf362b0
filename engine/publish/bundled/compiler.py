"""Compiles modules and lists their imports. A script: it runs in Pyodide, on its own.

Only the runtime's own Python can write its bytecode, or parse all of its standard library.
From `sources.zip` it writes `compiled.zip`, with a `.pyc` and an `.imports` for each `.py`.
"""

import ast
import importlib.util
import marshal
import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath

UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
NEVER_TRUE_ON_IMPORT = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}


def reachable(node: ast.AST) -> Iterator[ast.AST]:
    """Every node that can run once the module is imported, inside functions too."""
    yield node
    skip_body = isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE_ON_IMPORT
    for child in node.orelse if skip_body else ast.iter_child_nodes(node):  # type: ignore[attr-defined]
        yield from reachable(child)


def imports(tree: ast.Module, package: str) -> set[str]:
    """Every dotted name that may be a module which this one needs."""
    nodes = list(reachable(tree))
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
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as out:
        for path in sources.namelist():
            tree = ast.parse(sources.read(path), path)
            code = compile(tree, path, "exec", optimize=2)
            package = ".".join(PurePosixPath(path).parent.parts)
            out.writestr(f"{path}c", UNCHECKED_PYC_HEADER + marshal.dumps(code))
            out.writestr(f"{path}.imports", "\n".join(sorted(imports(tree, package))))


if __name__ == "__main__":
    main()
