"""Assembles the bundled runtime's files for a set of packed games."""

import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ...base.paths import ENGINE_PACKAGE
from ..archive import is_shared
from ..files import Download, Files, under, unzipped
from . import ingredients
from .bundle import bundle, compressed
from .bytecode import Compiled, compile_modules
from .library import library_parts
from .module_packs import with_pack
from .trimming import module_name

BOOT = Path(__file__).with_name("boot.py")
MAIN = "assets/main.py"
NUMPY_LICENCES = f"numpy-{ingredients.NUMPY}.dist-info/licenses/"
# For each part of the runtime, the module to import as soon as it has arrived.
IMPORTED_AHEAD = {"numpy": "numpy", "library": "pygame", "engine": f"{ENGINE_PACKAGE}.host.browser"}


@dataclass(frozen=True)
class BundledRuntime:
    """Python, its libraries and the engine: all that the games of a site share."""

    parts: dict[str, Download]
    """Its files, by the roles that `web/python.js` knows them by."""
    settings: dict[str, object]
    """What `web/python.js` starts it with."""
    game_modules: dict[str, Compiled]
    numpy_licences: Files
    pygame_version: str
    pygame_recipe: str
    """The script that compiled pygame, or nothing if the site's builder gave a wheel."""

    def game_bundle(self, game_files: Files) -> bytes:
        """What one game's archive holds beyond the engine, which is part of the runtime."""
        own = {path: content for path, content in game_files.items() if not is_shared(path)}
        return _with_bytecode(own, self.game_modules)


def assemble(game_files: Files, pygame_wheel: Path | None) -> BundledRuntime:
    """Make the runtime for the files of these archives, compiling pygame unless given a wheel."""
    if pygame_wheel:
        ingredients.check_pygame_wheel(pygame_wheel)
    pyodide = ingredients.pyodide_folder()
    sources = unzipped((pyodide / "python_stdlib.zip").read_bytes())
    sources |= unzipped(ingredients.numpy_wheel().read_bytes())
    sources |= unzipped((pygame_wheel or ingredients.compiled_pygame_wheel()).read_bytes())

    games = compile_modules(game_files | {"boot.py": BOOT.read_bytes()})
    library = library_parts(sources, list(games.values()))
    extra_modules = " ".join(sorted(module_name(path) for path in library["extras"]))
    library["python"] |= {
        "_boot.pyc": games["boot.py"].bytecode,
        "extras.txt": extra_modules.encode(),
    }
    del games[MAIN]  # it differs from game to game, and a script is always compiled afresh

    scripts = {name: (pyodide / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    shared = {path: content for path, content in game_files.items() if is_shared(path)}
    contents = {
        "glue": bundle(scripts),
        "interpreter": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "python": bundle(under("library", library["python"])),  # `boot.py` is not running yet
        "numpy": bundle(with_pack("numpy", "library", library["numpy"])),
        "library": bundle(with_pack("library", "library", library["library"])),
        "extras": bundle(under("library", library["extras"])),
        "engine": _engine_bundle(shared, games),
    }
    index = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return BundledRuntime(
        parts={part: compressed(f"runtime/{part}", content) for part, content in contents.items()},
        settings={
            "lock": {"info": index["info"], "packages": {}},  # a site installs nothing
            "imports": IMPORTED_AHEAD,
        },
        game_modules=games,
        numpy_licences={
            path.removeprefix(NUMPY_LICENCES): text
            for path, text in sources.items()
            if path.startswith(NUMPY_LICENCES)
        },
        pygame_version=_pygame_version(sources),
        pygame_recipe="" if pygame_wheel else ingredients.recipe(),
    )


def _pygame_version(sources: Files) -> str:
    """A wheel's metadata lies in a folder called NAME-VERSION.dist-info."""
    folders = {path.partition(".dist-info/")[0] for path in sources if ".dist-info/" in path}
    return ", ".join(name.partition("-")[2] for name in folders if name.startswith("pygame"))


def _engine_bundle(files: Files, compiled: dict[str, Compiled]) -> bytes:
    """The sources come along, for tracebacks to quote."""
    bytecode = {f"{path}c": compiled[path].bytecode for path in compiled.keys() & files.keys()}
    inside = {path.removeprefix("assets/"): data for path, data in (files | bytecode).items()}
    return bundle(with_pack("engine", "game/assets", inside))


def _with_bytecode(files: Files, compiled: dict[str, Compiled]) -> bytes:
    """A bundle with each module's bytecode beside its source, which tracebacks quote."""
    paths = compiled.keys() & files.keys()
    bytecode = {_bytecode_path(path): compiled[path].bytecode for path in paths}
    return bundle(under("game", files | bytecode))


def _bytecode_path(source_path: str) -> str:
    source = PurePosixPath(source_path)
    return str(source.parent / "__pycache__" / f"{source.stem}.{ingredients.CACHE_TAG}.pyc")
