"""Chooses which modules of the standard library, numpy and pygame a site carries.

Every import is followed, even one inside a function that hardly ever runs, starting from the
games' own. So a rare path cannot lose its module, unless that module is in ONLY_ON_REQUEST.
"""

import re
from collections.abc import Iterable, Mapping

from ..modules import with_parents

# What C code and Pyodide's JavaScript import, where no import statement can be read.
ALWAYS_NEEDED = (
    "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind",
    "pyodide._package_loader", "pyodide.code", "pyodide.ffi", "pyodide.webloop",
    "_pylong", "_strptime", "_sysconfigdata__emscripten_wasm32-emscripten", "annotationlib",
    "copyreg", "ctypes._layout", "runpy", "string.templatelib", "traceback", "typing", "warnings",
    "encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.raw_unicode_escape",
    "encodings.unicode_escape", "encodings.utf_8", "encodings.utf_8_sig",
    "encodings.utf_16", "encodings.utf_16_be", "encodings.utf_16_le",
    "encodings.utf_32", "encodings.utf_32_be", "encodings.utf_32_le",
)  # fmt: skip

# Large packages that the rest of the library imports for features that few games use: debugging
# and help, tests, other processes, rarer compression, the network, and numpy beyond arrays and
# linear algebra. Each is carried only if a game itself uses it.
ONLY_ON_REQUEST = (
    "_pyrepl", "doctest", "pdb", "pydoc", "unittest",
    "concurrent.futures.interpreter", "concurrent.futures.process", "multiprocessing",
    "bz2", "compression.zstd", "lzma",
    "email", "ftplib", "http", "ssl", "urllib.request", "xml",
    "numpy._pyinstaller", "numpy.ctypeslib", "numpy.f2py", "numpy.fft", "numpy.matlib",
    "numpy.polynomial", "numpy.random", "numpy.testing",
)  # fmt: skip

# numpy.random is compiled from Cython, which hides the names that it imports.
HIDDEN_IMPORTS = {"numpy.random": ("numpy.random._common", "random", "secrets", "threading")}


def module_name(path: str) -> str:
    """`numpy/linalg/__init__.py` gives `numpy.linalg`, and an extension's path likewise."""
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def extension_imports(binary: bytes) -> list[str]:
    """A compiled module spells out the names of those that it imports."""
    return [name.decode() for name in re.findall(rb"(?:numpy|pygame)(?:\.\w+)+", binary)]


def needed_modules(wanted: Iterable[str], imports: Mapping[str, list[str]]) -> set[str]:
    """Return the modules that the `wanted` names lead to, given what each known module imports."""
    pending = [*ALWAYS_NEEDED, *wanted]
    left_out = set(ONLY_ON_REQUEST) - _requested(pending, imports)
    needed: set[str] = set()
    while pending:
        for module in with_parents(pending.pop()):
            is_new = module in imports and module not in needed
            if is_new and left_out.isdisjoint(with_parents(module)):
                needed.add(module)
                pending += [*imports[module], *HIDDEN_IMPORTS.get(module, ())]
    return needed


def _requested(wanted: list[str], imports: Mapping[str, list[str]]) -> set[str]:
    """Return the packages of ONLY_ON_REQUEST that are wanted, and those that these import."""
    requested: set[str] = set()
    pending = list(wanted)
    while pending:
        for package in set(with_parents(pending.pop())).intersection(ONLY_ON_REQUEST) - requested:
            requested.add(package)
            for module, names in imports.items():
                if package in with_parents(module):
                    pending += names
    return requested
