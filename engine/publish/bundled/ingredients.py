"""Obtains what the runtime is made from, once."""

import sys
import tempfile
import zipfile
from pathlib import Path

from ...base.errors import UserError
from ..files import digest, unzipped
from ..programs import require, run
from .cache import cached

# 314.0.8 lets iPhones compile wasm-gc, which crashes iOS 18.2 to 18.5. A browser test checks this.
PYODIDE = "314.0.7"
XZ_DECOMPRESS = "0.2.3"
NUMPY = "2.6.0"
PYGAME = "2.5.7"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
CACHE_TAG = "cpython-314"
EXTENSION_SUFFIX = f".{CACHE_TAG}-wasm32-emscripten.so"

NODE_ADVICE = "the bundled runtime needs Node.js 20 or later with npm, from https://nodejs.org"
RECIPE = Path(__file__).with_name("compile_pygame.sh")


def npm_package(title: str, name: str, version: str, advice: str) -> Path:
    """The folder of a package from npm. `advice` is for someone who has no npm."""

    def install(folder: Path) -> None:
        run(
            f"download {title}",
            *(require("npm", advice), "install", "--ignore-scripts", "--no-audit"),
            *("--prefix", folder, f"{name}@{version}"),
            folder=folder,
        )

    folder = cached(f"{name}-{version}", f"Downloading {title} {version}...", install)
    return folder / "node_modules" / name


def pyodide_folder() -> Path:
    """The interpreter, its JavaScript and its standard library."""
    return npm_package("Pyodide", "pyodide", PYODIDE, NODE_ADVICE)


def xz_script() -> str:
    """JavaScript that defines `self["xz-decompress"]`: browsers have no decoder of their own."""
    folder = npm_package("xz-decompress", "xz-decompress", XZ_DECOMPRESS, NODE_ADVICE)
    return (folder / "dist/package/xz-decompress.min.js").read_text(encoding="utf-8")


def numpy_wheel() -> Path:
    """numpy's own wheel for Pyodide."""

    def download(folder: Path) -> None:
        run(
            "download numpy",
            *(sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--no-deps"),
            *("--platform", PLATFORM, "--python-version", PYTHON, f"numpy=={NUMPY}"),
            folder=folder,
        )

    folder = cached(f"numpy-{NUMPY}-{PLATFORM}", f"Downloading numpy {NUMPY}...", download)
    return next(folder.glob("*.whl"))


def compiled_pygame_wheel() -> Path:
    """pygame-ce as `compile_pygame.sh` makes it."""
    name = f"pygame-ce-{PYGAME}-{digest(recipe().encode())}"
    announcement = f"Compiling pygame-ce {PYGAME} to WebAssembly, which takes a minute or two..."
    return next(cached(name, announcement, _compile_pygame).glob("*.whl"))


def recipe() -> str:
    """The script that compiles pygame-ce, with Unix line ends whatever a checkout gave it."""
    return RECIPE.read_text(encoding="utf-8")


def check_pygame_wheel(wheel: Path) -> None:
    """Raise UserError unless this is pygame for the runtime's Python."""
    try:
        names = unzipped(wheel.read_bytes())
    except (OSError, zipfile.BadZipFile) as error:
        raise UserError(f"cannot read the wheel {wheel}: {error}") from error
    if not any(name.startswith("pygame") and name.endswith(EXTENSION_SUFFIX) for name in names):
        raise UserError(f"{wheel} is not a pygame-ce wheel for Python {PYTHON} on {PLATFORM}")


def _compile_pygame(folder: Path) -> None:
    way_round = "or pass a wheel compiled elsewhere with --pygame-wheel"
    require("apt-get", f"compile pygame-ce on Debian (a container will do), {way_round}")
    require("xz", f"install Debian's xz-utils, {way_round}")
    require("micromamba", f"install it from https://mamba.readthedocs.io, {way_round}")
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, RECIPE.name).write_bytes(recipe().encode())
        # The recipe prints its steps, and keeps the compiler's chatter for standard error.
        run(
            "compile pygame-ce",
            *("bash", RECIPE.name, PYGAME, PLATFORM, folder),
            folder=Path(scratch),
            show_output=True,
        )
