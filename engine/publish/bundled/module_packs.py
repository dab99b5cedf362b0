"""Joins the bytecode of many modules into one file, which `boot.py` imports them from.

A page's file system is written in JavaScript. Writing, finding and reading a file for each module
would be a fourteenth of a start.
"""

import marshal

from ..files import Files, under
from .trimming import module_name

MARSHAL_VERSION = 2  # which every Python writes alike


def with_pack(name: str, folder: str, files: Files) -> Files:
    """Put these files in a folder on the import path, with their packages' bytecode in a pack.

    Top-level modules stay files, so that a game's own of the same name still comes first.
    """
    packed = [path for path in sorted(files) if path.endswith(".pyc") and "." in module_name(path)]
    pack = {module_name(path): (f"/{folder}/{path}", files[path]) for path in packed}
    loose = {path: content for path, content in files.items() if path not in packed}
    return under(folder, loose) | {f"packs/{name}": marshal.dumps(pack, MARSHAL_VERSION)}
