"""Packs one game with pygbag, from a staging copy: pygbag rewrites the folder that it packs.

main.py       written here: it lists the dependencies and starts the one game
engine/       under scanline_arcade/ if the project imports it from there
assets/       the engine's `common`, in the same folder as the engine
...           the project's files; in project/ if its script is among them
"""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_STORED

from ..audio import files as sound_files
from ..base.errors import UserError
from ..base.paths import ASSETS, ENGINE_PACKAGE, ROOT
from ..base.project import ONLY_GAME, current_project
from ..render.models import MODEL_SUFFIXES, convert_model
from .bundled.cache import cached
from .files import Files, digest, under, unzipped, write_files, zipped
from .programs import run
from .sources import Origin, Sources, files_in

TEMPLATE = ROOT / "default.tmpl"
LARGEST_GAME = 200_000_000  # bytes; a page holds all of its files in memory
ENGINE_HOME = ENGINE_PACKAGE.removesuffix("engine").replace(".", "/")  # "" or "scanline_arcade/"
SHARED_FOLDERS = (ENGINE_HOME,) if ENGINE_HOME else ("engine/", "assets/common/")
DESKTOP_PARTS = ("publish", "render/models/readers")
TRIAL_SCRIPT = b'{"t": 1, "screenshot": "trial.png"}\n'

# How each kind of file begins. A desktop reads a WebP that was saved as .png, and a page does not.
_PICTURE = "a PNG, JPEG or BMP picture", (b"\x89PNG", b"\xff\xd8\xff", b"BM")
_FONT = "a TTF or OTF font", (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
SIGNATURES: dict[str, tuple[str, tuple[bytes, ...]]] = {
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".bmp"), _PICTURE),
    **dict.fromkeys((".ttf", ".otf"), _FONT),
}

# pygbag's loader installs what this block lists, and fails on anything but these two names.
DEPENDENCIES = '# /// script\n# dependencies = ["numpy", "pygame-ce"]\n# ///\n'

START_MODULE = """\
from {engine}.base.project import Project
from {engine}.start import start

start([{module!a}], {project!a})
"""

# The script may be called main.py too, so it gets a folder of its own.
RUN_SCRIPT = """\
import os
import runpy
import sys

os.environ[{variable!a}] = {game!a}
os.chdir(os.path.join(os.path.dirname(__file__), "project"))
sys.path.insert(0, os.getcwd())
runpy.run_module({script!a}, run_name="__main__", alter_sys=True)
"""


@dataclass(frozen=True)
class Packed:
    """What pygbag makes of a folder."""

    page: str
    archive_name: str
    contents: Files
    """The files in its archive, where pygbag puts everything under `assets/`."""


def is_shared(path_in_archive: str) -> bool:
    """Return whether every game's archive holds this same file."""
    return path_in_archive.removeprefix("assets/").startswith(SHARED_FOLDERS)


def pack(game: str, origin: Origin, sources: Sources) -> Packed:
    """Pack a game and prove that it starts. Both are skipped if nothing has changed."""
    files = _engine_files() | _project_files(game, origin, sources)
    fingerprint = digest(zipped(files, ZIP_STORED) + TEMPLATE.read_bytes())

    def make_page(folder: Path) -> None:
        (folder / "index.html").write_bytes(_pack_and_try(game, files).page.encode())

    folder = cached(f"page-{game}-{fingerprint}", f"Packing {game}...", make_page)
    return Packed(
        (folder / "index.html").read_bytes().decode(), f"{game}.apk", under("assets", files)
    )


def read_packed(folder: Path) -> Packed:
    """Read the `build/web` folder that pygbag leaves."""
    [archive] = folder.glob("*.apk")
    page = (folder / "index.html").read_text(encoding="utf-8")
    return Packed(page, archive.name, unzipped(archive.read_bytes()))


def _engine_files() -> Files:
    paths = [*files_in(ROOT / "engine"), *files_in(ASSETS / "common")]
    if ENGINE_HOME:
        paths.append(ROOT / "__init__.py")
    return {
        ENGINE_HOME + path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in paths
        if not any(path.is_relative_to(ROOT / "engine" / part) for part in DESKTOP_PARTS)
    }


def _project_files(game: str, origin: Origin, sources: Sources) -> Files:
    sizes = {path: path.stat().st_size for path in sources.paths}
    if sum(sizes.values()) > LARGEST_GAME:
        raise UserError(
            f"{game} needs {sum(sizes.values()) // 10**6} MB of files, and the limit is"
            f" {LARGEST_GAME // 10**6} MB; the largest is {max(sizes, key=sizes.__getitem__)}"
        )
    files = dict(_for_a_browser(path, origin.folder) for path in sorted(sources.paths))
    if sources.runs_script:
        files = under("project", files)
        main = RUN_SCRIPT.format(variable=ONLY_GAME, game=game, script=origin.script)
    else:
        module = origin.modules[game]
        main = START_MODULE.format(engine=ENGINE_PACKAGE, module=module, project=current_project())
    return files | {"main.py": (DEPENDENCIES + main).encode()}


def _for_a_browser(path: Path, folder: Path) -> tuple[str, bytes]:
    """Return a file's name and content in the archive."""
    name = path.relative_to(folder).as_posix()
    if path.suffix.lower() in MODEL_SUFFIXES:
        return f"{name}.npz", convert_model(path)
    if path.suffix.lower() in sound_files.SUFFIXES:
        sound_files.check(path)
    content = path.read_bytes()
    formats, signatures = SIGNATURES.get(path.suffix.lower(), ("", (b"",)))
    if not content.startswith(signatures):
        raise UserError(f"{path} is not {formats}, whatever its name says: export it as one")
    return name, content


def _pack_and_try(game: str, files: Files) -> Packed:
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, game)
        write_files(files, stage)
        run(
            f"pack {game} with pygbag",
            *(sys.executable, "-X", "utf8", "-m", "pygbag", "--build", "--no_opt"),
            *("--disable-sound-format-error", "--template", TEMPLATE),
            *("--icon", ROOT / "favicon.png", stage),
            folder=Path(scratch),
        )
        packed = read_packed(stage / "build" / "web")
        if dropped := sorted(under("assets", files).keys() - packed.contents.keys()):
            name = dropped[0].removeprefix("assets/").removeprefix("project/")
            raise UserError(f"pygbag leaves {name} out of its archive: give it another name")

        # This finds what reading the code cannot, such as a file whose name is computed.
        trial = Path(scratch, "trial.jsonl")
        trial.write_bytes(TRIAL_SCRIPT)
        run(
            f"start {game} from the files that the site would hold",
            *(sys.executable, "main.py", "--replay", trial),
            folder=stage,
        )
        return packed
