"""Writes a new project: the game in `starter/`, named after its folder."""

import re
import secrets
import unicodedata
from importlib.util import find_spec
from pathlib import Path
from string import Template

from ..base.errors import UserError
from ..base.paths import ROOT
from ..base.version import VERSION
from .files import Files, write_files

STARTER = Path(__file__).with_name("starter")
TEMPLATES = ("main.py", "README.md", "requirements.txt")
LONGEST_NAME = 40  # characters
TAKEN_NAMES = ("build", "new", "runtime", "serve", "view")  # by commands, and a folder of the site

# Under their real names, git and packaging tools would act on these or skip them.
REAL_NAMES = {
    "gitignore": ".gitignore",
    "pages.yml": ".github/workflows/pages.yml",
    "assets/gitkeep": "assets/.gitkeep",
}


def write_project(folder: Path) -> None:
    """Fill a folder that is absent or empty."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} already exists, and is not an empty folder")
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", folder.resolve().name))
    title = " ".join(word[0].upper() + word[1:] for word in words) or "Untitled"
    name = _plain_name(title)
    values = {"title": title, "name": name, "id": f"{name}-{secrets.token_hex(4)}"}

    files: Files = {}
    for path in STARTER.rglob("*"):
        if path.is_file() and path.suffix != ".pyc":
            place, text = path.relative_to(STARTER).as_posix(), path.read_text(encoding="utf-8")
            if place in TEMPLATES:
                text = Template(text).substitute(values, version=VERSION)
            files[REAL_NAMES.get(place, place)] = text.encode()
    write_files(files, folder)
    print(f"Made {title} in {folder}. To play it, run `python main.py` there.")
    if not find_spec("scanline_arcade"):  # run from a checkout
        print(f'It needs the engine installed, which `pip install "{ROOT}"` does.')


def _plain_name(title: str) -> str:
    """Return a name that suits a web address, such as `cafe-racer` for `Café Racer`."""
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    name = "-".join(re.findall("[a-z0-9]+", letters.lower()))[:LONGEST_NAME]
    return name if name and name not in TAKEN_NAMES else "game"
