"""Chooses which modules of the standard library, numpy and pygame a site carries.

Every import is followed, even one inside a function that hardly ever runs, starting from the
games' own. So a rare path cannot lose its module, unless that module is named in LEFT_OUT.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from ...base.errors import UserError

# What C code and Pyodide's JavaScript import, where no import statement can be read.
ALWAYS_NEEDED = (
    "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind",
    "pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyodide.webloop",
    "_pylong", "_strptime", "_sysconfigdata__emscripten_wasm32-emscripten", "annotationlib",
    "copyreg", "ctypes._layout", "string.templatelib", "traceback", "typing", "warnings",
    "encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.raw_unicode_escape",
    "encodings.unicode_escape", "encodings.utf_8", "encodings.utf_8_sig",
    "encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le",
    "encodings.utf_32", "encodings.utf_32_be", "encodings.utf_32_le",
)  # fmt: skip

# Reached only by features that no game in a page uses: debugging and help, tests, other
# processes, rarer compression, the network, and numpy beyond arrays and linear algebra.
LEFT_OUT = (
    "_pyrepl", "doctest", "pdb", "pydoc", "unittest",
    "concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing",
    "bz2", "compression.zstd", "lzma",
    "email", "ftplib", "http", "ssl", "urllib.request", "xml",
    "numpy._pyinstaller", "numpy.ctypeslib", "numpy.f2py", "numpy.fft", "numpy.matlib",
    "numpy.polynomial", "numpy.random", "numpy.testing", "numpy.typing",
)  # fmt: skip


def module_name(path: str) -> str:
    """`numpy/linalg/__init__.py` gives `numpy.linalg`, and an extension's path likewise."""
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def extension_imports(binary: bytes) -> list[str]:
    """A compiled module spells out the names of those that it imports."""
    return [name.decode() for name in re.findall(rb"(?:numpy|pygame)(?:\.\w+)+", binary)]


def needed_modules(wanted: Iterable[str], imports: Mapping[str, list[str]]) -> set[str]:
    """The modules that the `wanted` names lead to, given what each known module imports."""
    pending = [*ALWAYS_NEEDED, *wanted]
    for name in pending:
        if package := _left_out_package(name):
            raise UserError(
                f"a game uses {package}, which the bundled runtime leaves out:"
                " see LEFT_OUT in engine/publish/bundled/trimming.py"
            )

    needed: set[str] = set()
    while pending:
        for module in _with_parents(pending.pop()):
            if module in imports and module not in needed and not _left_out_package(module):
                needed.add(module)
                pending += imports[module]
    return needed


def _left_out_package(name: str) -> str | None:
    return next((parent for parent in _with_parents(name) if parent in LEFT_OUT), None)


def _with_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
