"""Variations on a built site and scripts to inject into it, for tests of failures and updates."""

import json
import lzma
import shutil
from pathlib import Path

from engine.publish.bundled.bundle import bundle, unbundle
from engine.publish.files import Download, digest, files_of, write_files
from engine.publish.listing import describe
from engine.publish.templates import replace_once

MAIN = "game/assets/main.py"
SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"

RECORD_PROGRESS = """
  window.progress = [];
  new MutationObserver(([change]) => progress.push(+change.target.ariaValueNow))
    .observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });
"""

# What a script that an in-app browser injects can do, again and again while the game downloads.
MEDDLE = """
  window.meddling = setInterval(() => {
    Promise.reject(new Error("injected"));
    document.head?.append(Object.assign(document.createElement("script"), { src: "/injected.js" }));
    throw new Error("injected");
  }, 200);
  window.failureShown = false;
  new MutationObserver(() => { failureShown ||= window.retry?.hidden === false; })
    .observe(document, { subtree: true, attributeFilter: ["hidden"] });
"""


def rebuilt_with(site: Path, folder: Path, statement: str) -> Path:
    """A copy of the site, as if rebuilt with one more statement in Tårnvugge's main.py."""
    shutil.copytree(site, folder, dirs_exist_ok=True)
    [old_file] = folder.glob("tarnvugge/game.*")
    old_content = lzma.decompress(old_file.read_bytes())
    old = Download(f"tarnvugge/{old_file.name}", old_file.read_bytes(), len(old_content))
    old_file.unlink()

    files = unbundle(old_content)
    content = bundle(files | {MAIN: f"{statement}\n".encode() + files[MAIN]})
    packed = lzma.compress(content, check=lzma.CHECK_CRC32, preset=0)
    new = Download(f"tarnvugge/game.{digest(content)}.xz", packed, len(content))
    page = (folder / "tarnvugge/index.html").read_text(encoding="utf-8")
    page = replace_once(page, json.dumps(describe(old)), json.dumps(describe(new)))
    write_files(files_of([new]) | {"tarnvugge/index.html": page.encode()}, folder)
    return folder
