"""The standard library, numpy and pygame as a site carries them, in the order a start needs them.

python    what Pyodide imports in order to start
numpy     what `import numpy` adds
library   pygame, and whatever else the games import at the top of a module
extras    the rest that a game can reach, which is fetched after the first frame
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..files import Files, under
from .bytecode import Compiled, compile_modules
from .in_pyodide import run_in_pyodide
from .trimming import extension_imports, module_name, needed_modules

TRACER = Path(__file__).with_name("tracer.py")
DEFERRER = Path(__file__).with_name("deferred_imports.py")
WINDOW_ICON = "pygame/pygame_icon.bmp"  # pygame opens it by its path

# Modules that would only slow the start, and what is shipped in their place.
REPLACED = {
    # These attach docstrings.
    "numpy/_core/_add_newdocs.py": b"",
    "numpy/_core/_add_newdocs_scalars.py": b"",
    # This starts an asyncio loop, and the engine is driven by animation frames.
    "pyodide/__init__.py": b"",
    # This installs packages. Pyodide uses these three names as it starts.
    "pyodide/_package_loader.py": (
        b"from pathlib import Path\n"
        b"SITE_PACKAGES = DSO_DIR = Path('/library')\n"
        b"def init_loaded_packages(): pass\n"
    ),
    # This finds the window's icon through importlib.resources, tempfile and shutil.
    "pygame/pkgdata.py": b"def getResource(name): return open('/library/pygame/' + name, 'rb')\n",
}

# What it takes to show a traceback, which has to work before anything else has arrived.
FOR_TRACEBACKS = ("_colorize", "tokenize")

# Imported inside some function, but before most games' first frame.
USED_AT_START = (
    "encodings.utf_8_sig",
    "pygame",
    "pygame.sndarray",
    "pygame.surfarray",
    "struct",  # gettext reads a catalogue with it
)


def library_parts(sources: Files, games: Sequence[Compiled]) -> dict[str, Files]:
    """Divide the modules that the games can reach into the four parts above."""
    modules = _trimmed(sources | REPLACED | {"sitecustomize.py": DEFERRER.read_bytes()}, games)
    known = {module_name(path) for path in modules}
    eager = {name for game in games for name in game.eager_imports}
    eager |= {name.rpartition(".")[0] for name in eager}  # `from json import loads`
    stages = {
        "python": [*FOR_TRACEBACKS],
        "numpy": ["numpy"],
        "library": sorted({*USED_AT_START, *eager} & known),
    }

    parts: dict[str, Files] = {}
    for part, imported in zip(stages, _imported_by(stages.values(), modules), strict=True):
        paths = [path for path in modules if module_name(path) in imported]
        parts[part] = {path: modules.pop(path) for path in paths}
    parts["library"][WINDOW_ICON] = sources[WINDOW_ICON]
    return parts | {"extras": modules}


def _trimmed(sources: Files, games: Sequence[Compiled]) -> Files:
    """The modules that the games can reach, as bytecode and extension modules."""
    compiled = compile_modules(sources, "runtime")
    extensions = {path: binary for path, binary in sources.items() if path.endswith(".so")}
    imports = {module_name(path): module.imports for path, module in compiled.items()}
    imports |= {module_name(path): extension_imports(data) for path, data in extensions.items()}

    wanted = [name for game in games for name in game.imports]
    needed = needed_modules(["sitecustomize", *wanted], imports)
    modules = extensions | {f"{path}c": module.bytecode for path, module in compiled.items()}
    return {path: content for path, content in modules.items() if module_name(path) in needed}


def _imported_by(stages: Iterable[list[str]], modules: Files) -> list[set[str]]:
    """The modules that are loaded after each stage, found by importing them."""
    listing = "".join(" ".join(stage) + "\n" for stage in stages)
    inputs = under("library", modules) | {"stages.txt": listing.encode()}
    result = run_in_pyodide("trace the imports", TRACER, inputs)
    return [set(line.split()) for line in result.decode().splitlines()]
