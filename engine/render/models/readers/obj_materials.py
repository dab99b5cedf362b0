"""OBJ's material files, which are made of the same kind of statements as the model itself."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from ....base.arrays import Array
from ...texture import Texture
from .assembly import Material
from .files import ModelFiles, as_texture

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_MAP_OPTIONS = re.compile(r"(?:-\w+(?:\s+(?:on|off|[rgbmlz]|[-+.\d]+)(?=\s))+\s+)*")


def statements(data: bytes) -> Iterator[tuple[str, str]]:
    """Yield the keyword and the rest of each statement in an OBJ or MTL file."""
    is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
    for line in text.replace(" \\\n", " ").split("\n"):
        keyword, _, rest = (_COMMENT.sub("", line) if "#" in line else line).strip().partition(" ")
        yield keyword, rest.strip()


def read_materials(files: ModelFiles, libraries: list[str], used: set[str]) -> dict[str, Material]:
    """Read those of the materials in these files that are `used`, by name."""

    @cache
    def texture(name: str, beside: Path) -> Texture | None:
        picture = files.picture(name, beside)
        return as_texture(picture, name) if picture else None

    materials = {}
    for path in _find_libraries(files, libraries):
        for name, values in _entries(files.read(path)).items():
            if name in used:
                picture = _picture_name(values.get("map_kd", ""), files)
                materials[name] = _material(values, texture(picture, path) if picture else None)
    return materials


def _find_libraries(files: ModelFiles, libraries: list[str]) -> Iterator[Path]:
    for line in dict.fromkeys(libraries):
        # One line may name several files, or one file with spaces in its name.
        paths = [
            path for name in dict.fromkeys([line, *line.split()]) if (path := files.find(name))
        ]
        if not paths:
            files.note(f"its material file {line} is missing, so it is drawn white")
        yield from paths


def _entries(data: bytes) -> dict[str, dict[str, str]]:
    entries: dict[str, dict[str, str]] = defaultdict(dict)
    name = None
    for keyword, rest in statements(data):
        if keyword == "newmtl":
            name = rest
        elif name is not None:
            entries[name][keyword.lower()] = rest
    return entries


def _picture_name(statement: str, files: ModelFiles) -> str:
    name = _MAP_OPTIONS.sub("", statement, count=1)
    if {"-s", "-o"} & {*statement.removesuffix(name).split()}:
        files.note("a texture's -s and -o options are not supported, so they are ignored")
    return name.strip('"')


def _material(values: dict[str, str], texture: Texture | None) -> Material:
    opacity = float(values["d"].split()[-1]) if "d" in values else 1 - float(values.get("tr", 0))
    return Material(
        # Exporters write black or grey beside a texture, and mean the texture alone.
        colour=_colour("1" if texture else values.get("kd", "1")),
        emissive=_colour(values.get("ke", "0")),
        opacity=opacity,
        texture=texture,
    )


def _colour(text: str) -> Array:
    """Read three numbers from 0 to 1, or one for a grey."""
    return np.broadcast_to(np.array(text.split()[:3], float).clip(0, 1), 3)
