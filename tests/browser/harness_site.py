"""Variations on a built site, for tests of failures and updates."""

import io
import json
import shutil
import zlib
from pathlib import Path

from engine.publish.bundled.bundle import bundle, deflated
from engine.publish.files import Files, add_fingerprinted, write_files

MAIN = "game/assets/main.py"


def rebuilt_with(site: Path, folder: Path, statement: str) -> Path:
    """A copy of the site, as if rebuilt with one more statement in Tårnvugge's main.py."""
    shutil.copytree(site, folder, dirs_exist_ok=True)
    game = folder / "tarnvugge"
    [old_bundle] = game.glob("game.*")
    index, _, rest = zlib.decompress(old_bundle.read_bytes()).partition(b"\n")
    stream = io.BytesIO(rest)
    contents = {path: stream.read(size) for path, size in json.loads(index).items()}
    contents[MAIN] = f"{statement}\n".encode() + contents[MAIN]
    old_bundle.unlink()

    files: Files = {}
    new_bundle = add_fingerprinted(files, "game.zlib", deflated(bundle(contents)))
    page = (game / "index.html").read_bytes()
    files["index.html"] = page.replace(old_bundle.name.encode(), new_bundle.encode())
    write_files(files, game)
    return folder
