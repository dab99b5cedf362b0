"""Assembles the bundled runtime's files for a set of packed games.

The large ones are deflated here and inflated by the page, so they are small on any host.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..archive import is_shared
from ..files import Files, add_fingerprinted, digest, under, unzipped
from . import ingredients
from .bundle import bundle, deflated
from .bytecode import Compiled, compile_library, compile_modules
from .cache import cached
from .trimming import extension_imports, module_name, needed_modules

# pygame opens these by path: its default font and its window icon.
PYGAME_DATA = ("pygame/freesansbold.ttf", "pygame/pygame_icon.bmp")
# These only attach docstrings, which takes time, so they are shipped empty.
NUMPY_DOCUMENTATION = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")
NUMPY_LICENCE = f"numpy-{ingredients.NUMPY}.dist-info/licenses/LICENSE.txt"


@dataclass(frozen=True)
class Runtime:
    files: Files
    parts: dict[str, str]
    """The name of each file, by the role that the page's boot section knows it by."""
    lock: dict[str, object]
    """Pyodide's package index, emptied: a site installs nothing."""
    game_modules: dict[str, Compiled]
    numpy_licence: str

    @property
    def download_size(self) -> int:
        """The bytes that the loading bar counts: a page cannot watch its scripts arrive."""
        return sum(len(data) for name, data in self.files.items() if not name.endswith(".js"))

    def game_bundle(self, game_files: Files) -> bytes:
        """What one game's archive holds beyond the engine, which is part of the runtime."""
        own = {path: content for path, content in game_files.items() if not is_shared(path)}
        return _with_bytecode(own, self.game_modules)


def assemble(game_files: Files, pygame_wheel: Path | None) -> Runtime:
    if pygame_wheel:
        ingredients.check_pygame_wheel(pygame_wheel)
    pyodide = ingredients.pyodide_folder()
    stdlib = unzipped((pyodide / "python_stdlib.zip").read_bytes())
    packages = unzipped(ingredients.numpy_wheel().read_bytes())
    packages |= unzipped((pygame_wheel or ingredients.compiled_pygame_wheel()).read_bytes())

    # main.py differs from game to game, and Python compiles a script afresh in any case.
    modules = {path: text for path, text in game_files.items() if path != "assets/main.py"}
    games = compile_modules(modules)
    library = _trimmed(stdlib | packages, games.values())
    shared = {path: content for path, content in game_files.items() if is_shared(path)}
    contents = {
        "loader.js": (pyodide / "pyodide.mjs").read_bytes(),
        "glue.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "interpreter.zlib": _deflated_once((pyodide / "pyodide.asm.wasm").read_bytes()),
        "library.zlib": _deflated_once(bundle(under("library", library))),
        "engine.zlib": _with_bytecode(shared, games),
    }
    files: Files = {}
    parts = {
        PurePosixPath(name).stem: add_fingerprinted(files, f"runtime/{name}", content)
        for name, content in contents.items()
    }
    index = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return Runtime(
        files,
        parts,
        lock={"info": index["info"], "packages": {}},
        game_modules=games,
        numpy_licence=packages[NUMPY_LICENCE].decode(),
    )


def _with_bytecode(files: Files, compiled: dict[str, Compiled]) -> bytes:
    """A bundle with each module's bytecode beside its source, which tracebacks quote."""
    paths = compiled.keys() & files.keys()
    bytecode = {_bytecode_path(path): compiled[path].bytecode for path in paths}
    return deflated(bundle(under("game", files | bytecode)))


def _bytecode_path(source_path: str) -> str:
    source = PurePosixPath(source_path)
    return str(source.parent / "__pycache__" / f"{source.stem}.{ingredients.CACHE_TAG}.pyc")


def _trimmed(library: Files, games: Iterable[Compiled]) -> Files:
    """The part of the library that the games can reach, as bytecode and extension modules."""
    compiled = compile_library(library | dict.fromkeys(NUMPY_DOCUMENTATION, b""))
    extensions = {path: binary for path, binary in library.items() if path.endswith(".so")}
    imports = {module_name(path): module.imports for path, module in compiled.items()}
    imports |= {module_name(path): extension_imports(data) for path, data in extensions.items()}

    needed = needed_modules((name for game in games for name in game.imports), imports)
    modules = extensions | {f"{path}c": module.bytecode for path, module in compiled.items()}
    kept = {path: content for path, content in modules.items() if module_name(path) in needed}
    return kept | {path: library[path] for path in PYGAME_DATA}


def _deflated_once(content: bytes) -> bytes:
    def compress(folder: Path) -> None:
        (folder / "content").write_bytes(deflated(content))

    announcement = f"Compressing {len(content) / 1e6:.1f} MB of the runtime..."
    return (cached(f"deflated-{digest(content)}", announcement, compress) / "content").read_bytes()
