"""Gathers the licences of everything that a site carries into one text."""

from pathlib import Path, PurePosixPath

from ..base.paths import ROOT
from .bundled import ingredients
from .bundled.runtime import BundledRuntime
from .files import Files

LICENCES = Path(__file__).with_name("licences")
LICENCE_WORDS = ("licen", "ofl", "copying")  # a game's file with one in its name is a licence
RULE = "=" * 79

# The heading for each file of licences/.
RUNTIME_NOTICES = {
    "pyodide.txt": f"Pyodide {ingredients.PYODIDE}. Source: https://github.com/pyodide/pyodide",
    "cpython.txt": f"CPython {ingredients.PYTHON}. Source: https://www.python.org",
    "emscripten.txt": "Emscripten. Source: https://github.com/emscripten-core/emscripten",
    "libffi.txt": "libffi, in the interpreter",
    "expat.txt": "expat, in the interpreter",
    "mpdecimal.txt": "mpdecimal, in the interpreter",
    "zstd.txt": "zstd (Zstandard), in the interpreter",
    "bzip2.txt": "bzip2, in the interpreter",
    "zlib.txt": "zlib, in the interpreter and in FreeType",
    "xz-decompress.txt": f"xz-decompress {ingredients.XZ_DECOMPRESS}, in each page",
    "sdl.txt": "SDL, SDL_image, SDL_mixer and SDL_ttf. Source: https://github.com/libsdl-org",
    "yuv2rgb.txt": "yuv2rgb, in SDL",
    "fdlibm.txt": "fdlibm, in SDL",
    "stb.txt": "stb_image and stb_vorbis, in SDL_image and SDL_mixer",
    "sdl_gfx.txt": (
        "SDL_gfx, in pygame-ce. The files that pygame-ce includes are marked\n"
        "'LGPL (c) A. Schiffler', and that licence is given under pygame-ce."
    ),
    "freetype.txt": (
        "Portions of this software are copyright The FreeType Project (https://freetype.org).\n"
        "All rights reserved."
    ),
}


def licences_text(game_files: Files, runtime: BundledRuntime | None) -> bytes:
    """The content of licences.txt, for the files of these archives and the bundled runtime."""
    texts = {"The Scanline Arcade engine": (ROOT / "LICENSE").read_bytes()}
    for path, content in sorted(game_files.items()):
        if any(word in PurePosixPath(path).name.lower() for word in LICENCE_WORDS):
            texts[path.removeprefix("assets/")] = content
    if runtime:
        texts |= _runtime_notices(runtime)

    sections = [f"{RULE}\n{heading}\n{RULE}\n\n{_plain(text)}\n" for heading, text in texts.items()]
    # The byte-order mark names the encoding on hosts that do not.
    return "\n\n".join(sections).encode("utf-8-sig")


def _runtime_notices(runtime: BundledRuntime) -> dict[str, bytes]:
    texts = {heading: (LICENCES / name).read_bytes() for name, heading in RUNTIME_NOTICES.items()}
    for path, text in sorted(runtime.numpy_licences.items()):
        texts[f"numpy {ingredients.NUMPY}, {path}. Source: https://numpy.org"] = text
    pygame = (
        f"pygame-ce {runtime.pygame_version}, under the GNU LGPL 2.1.\n"
        "Source: https://github.com/pygame-community/pygame-ce\n"
        "It is a separate module, which the site's builder can replace with --pygame-wheel."
    )
    texts[pygame] = (LICENCES / "pygame-ce.txt").read_bytes()
    if runtime.pygame_recipe:
        heading = "compile_pygame.sh: the recipe by which this pygame-ce was compiled"
        texts[heading] = runtime.pygame_recipe.encode()
    return texts


def _plain(text: bytes) -> str:
    return "\n".join(text.decode("utf-8-sig", errors="replace").splitlines()).strip()
