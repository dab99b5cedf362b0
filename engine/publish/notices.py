"""Gathers the licences of everything that a site carries into one text."""

from pathlib import Path, PurePosixPath

from ..base.paths import ROOT
from .bundled import ingredients
from .bundled.runtime import Runtime
from .files import Files

LICENCES = Path(__file__).with_name("licences")
LICENCE_WORDS = ("licen", "ofl", "copying")

RUNTIME_NOTICES = {
    "pyodide.txt": f"Pyodide {ingredients.PYODIDE}. Source: https://github.com/pyodide/pyodide",
    "cpython.txt": f"CPython {ingredients.PYTHON}. Source: https://www.python.org",
    "emscripten.txt": "Emscripten. Source: https://github.com/emscripten-core/emscripten",
    "pygame-ce.txt": (
        "pygame-ce, under the GNU LGPL 2.1. Source: https://github.com/pygame-community/pygame-ce\n"
        "It is a separate module, which the site's builder can replace with --pygame-wheel."
    ),
    "sdl.txt": "SDL, SDL_image, SDL_mixer and SDL_ttf. Source: https://github.com/libsdl-org",
    "freetype.txt": (
        "Portions of this software are copyright The FreeType Project (https://freetype.org).\n"
        "All rights reserved."
    ),
}


def notices(game_files: Files, runtime: Runtime | None) -> bytes:
    texts = {"Scanline Arcade": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    for path, content in sorted(game_files.items()):
        if any(word in PurePosixPath(path).name.lower() for word in LICENCE_WORDS):
            texts[path.removeprefix("assets/")] = content.decode()
    if runtime:
        for name, heading in RUNTIME_NOTICES.items():
            texts[heading] = (LICENCES / name).read_text(encoding="utf-8")
        texts[f"numpy {ingredients.NUMPY}. Source: https://numpy.org"] = runtime.numpy_licence

    rule = "=" * 79
    sections = [f"{rule}\n{heading}\n{rule}\n\n{text.strip()}\n" for heading, text in texts.items()]
    # The byte-order mark names the encoding on hosts that do not.
    return "\n\n".join(sections).encode("utf-8-sig")
