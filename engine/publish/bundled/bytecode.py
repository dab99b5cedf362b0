"""Has Pyodide, under Node.js, compile Python ahead of time so that phones need not."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_STORED

from ..files import Files, digest, unzipped, zipped
from ..programs import require, run
from .cache import cached
from .ingredients import NODE_ADVICE, PYODIDE, pyodide_folder

COMPILER = Path(__file__).with_name("compiler.py")
RUNNER = Path(__file__).with_name("run_in_pyodide.mjs")


@dataclass(frozen=True)
class Compiled:
    bytecode: bytes
    imports: list[str]


def compile_modules(files: Files) -> dict[str, Compiled]:
    """Compile the `.py` files among these, without docstrings or assertions."""
    with tempfile.TemporaryDirectory() as scratch:
        _compile(_sources(files), Path(scratch))
        return _read(Path(scratch))


def compile_library(files: Files) -> dict[str, Compiled]:
    """The same for the runtime's thousand modules, which are worth caching."""
    sources = _sources(files)
    name = f"bytecode-{PYODIDE}-{digest(sources + COMPILER.read_bytes())}"
    announcement = "Compiling the runtime's Python modules..."
    return _read(cached(name, announcement, lambda folder: _compile(sources, folder)))


def _sources(files: Files) -> bytes:
    return zipped({path: text for path, text in files.items() if path.endswith(".py")}, ZIP_STORED)


def _compile(sources: bytes, folder: Path) -> None:
    (folder / "sources.zip").write_bytes(sources)
    node = require("node", NODE_ADVICE)
    run("compile the Python modules", node, RUNNER, pyodide_folder(), COMPILER, folder=folder)
    (folder / "sources.zip").unlink()


def _read(folder: Path) -> dict[str, Compiled]:
    results = unzipped((folder / "compiled.zip").read_bytes())
    paths = [name.removesuffix("c") for name in results if name.endswith(".pyc")]
    return {
        path: Compiled(results[f"{path}c"], results[f"{path}.imports"].decode().split())
        for path in paths
    }
