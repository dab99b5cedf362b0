"""Has Pyodide, under Node.js, compile Python ahead of time so that phones need not."""

from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_STORED

from ..files import Files, unzipped, zipped
from .in_pyodide import run_in_pyodide

COMPILER = Path(__file__).with_name("compiler.py")


@dataclass(frozen=True)
class Compiled:
    """One module."""

    bytecode: bytes
    imports: list[str]
    """Every dotted name that may be a module which it needs, at any time."""
    eager_imports: list[str]
    """Those among them that are outside its functions, and so run when it is imported."""


def compile_modules(files: Files, title: str = "game") -> dict[str, Compiled]:
    """Compile the `.py` files among these, without assertions, or libraries' docstrings."""
    sources = {path: text for path, text in files.items() if path.endswith(".py")}
    inputs = {"sources.zip": zipped(sources, ZIP_STORED)}
    results = unzipped(run_in_pyodide(f"compile the {title} modules", COMPILER, inputs))
    return {
        path: Compiled(
            bytecode=results[f"{path}c"],
            imports=results[f"{path}.imports"].decode().split(),
            eager_imports=results[f"{path}.eager"].decode().split(),
        )
        for path in sources
    }
