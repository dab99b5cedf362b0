"""The Python side of `web/python.js`. It runs in the page, as the module `_boot`."""

import _lzma
import gc
import importlib
import marshal
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from typing import Any

GAME_FOLDER = Path("/game/assets")
EXTRA_MODULES = Path("/library/extras.txt")
PACKS = Path("/packs")  # see module_packs.py

UnpackExtras = Callable[[str, Callable[[Any], bytes]], None]
"""The page's function, which takes the module's name and a way to decompress a Uint8Array."""


_packed: dict[str, tuple[str, bytes]] = {}  # each module's path and bytecode, by its name


class PackImporter(SourcelessFileLoader):
    """Imports the modules that came in packs, from memory."""

    @classmethod
    def find_spec(cls, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in _packed:
            return None
        origin, _ = _packed[name]
        return spec_from_file_location(name, origin, loader=cls(name, origin))

    def get_data(self, path: str) -> bytes:
        return _packed[self.name][1] if path == self.path else super().get_data(path)


class ExtrasFinder:
    """Has the page unpack the rarely used modules when the first of them is imported."""

    def __init__(self, unpack_extras: UnpackExtras) -> None:
        self._unpack_extras = unpack_extras
        self._names = set(EXTRA_MODULES.read_text().split())

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._names:
            return None
        self._unpack_extras(name, _decompress)
        self._names.clear()
        _notice_new_files()
        return PathFinder.find_spec(name, path)


def prepare(unpack_extras: UnpackExtras) -> None:
    """Set the interpreter up for a quick start."""
    gc.disable()  # importing makes no garbage worth the time that looking for it takes
    sys.path.insert(0, str(GAME_FOLDER))
    sys.meta_path.insert(0, PackImporter)
    sys.meta_path.append(ExtrasFinder(unpack_extras))


def preload(module: str) -> None:
    """Import a library whose files have just arrived, while the next ones download."""
    _notice_new_files()
    importlib.import_module(module)


def run_main() -> None:
    """Run the game's main.py as a script, from its folder."""
    _notice_new_files()
    os.chdir(GAME_FOLDER)
    main = GAME_FOLDER / "main.py"
    exec(compile(main.read_bytes(), main, "exec"), {"__name__": "__main__", "__file__": str(main)})
    gc.enable()


def _decompress(packed: Any) -> bytes:
    return _lzma.LZMADecompressor().decompress(packed.to_bytes())


def _notice_new_files() -> None:
    """Unlike `importlib.invalidate_caches`, this does not import a dozen modules itself."""
    sys.path_importer_cache.clear()
    for pack in PACKS.iterdir():
        _packed.update(marshal.loads(pack.read_bytes()))
        pack.unlink()
