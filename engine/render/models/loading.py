"""Loading a model: from its own file on the desktop, and from plain arrays in a browser.

`build` packs `kart.glb` as `kart.glb.npz`, which holds the finished mesh and its textures. So a
browser needs no parser, and both draw the same model.
"""

import io
import json
from dataclasses import asdict
from pathlib import Path

import numpy as np

from ...base.errors import UserError
from ...base.paths import asset_folders, find_asset
from ..texture import Texture
from .model import Model, Part

MODEL_SUFFIXES = (".glb", ".gltf", ".obj")
CONVERTED_SUFFIX = ".npz"


def load_model(path: str | Path) -> Model:
    """Read a glTF, GLB or OBJ file, with its materials and textures. Do it once, not each frame.

    `path` is relative to the project or its `assets` folder. A file that is damaged, too large or
    not supported is refused in one line that names the cause.
    """
    for folder in asset_folders():
        if (folder / path).is_file():
            break
        if (converted := folder / f"{path}{CONVERTED_SUFFIX}").is_file():
            return _from_arrays(converted)
    return _read(find_asset(path), needs_every_texture=False)


def convert_model(path: Path) -> bytes:
    """Return the file that stands in for this model in a browser, under its name plus ".npz"."""
    model = _read(path, needs_every_texture=True)
    # Text is stored as bytes, since pygbag's numpy cannot be trusted with other kinds of array.
    details = {
        "parts": [asdict(part) for part in model.parts],
        "triangles": model.triangles,
        "textures": len(model.textures),
    }
    arrays = {f"texture{number}": each.texels for number, each in enumerate(model.textures)}
    arrays["details"] = np.frombuffer(json.dumps(details).encode(), np.uint8)
    arrays["corners"] = model.corners
    arrays["sizes"] = model.sizes.astype(np.uint8)
    if model.mapping is not None:
        arrays["mapping"] = model.mapping
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)  # type: ignore[arg-type]
    return file.getvalue()


def _from_arrays(path: Path) -> Model:
    with np.load(path) as arrays:
        details = json.loads(arrays["details"].tobytes())
        return Model(
            arrays["corners"],
            arrays["sizes"].astype(np.intp),
            arrays.get("mapping"),
            tuple(Texture(arrays[f"texture{number}"]) for number in range(details["textures"])),
            parts=tuple(
                Part(**{**part, "pivot": tuple(part["pivot"])}) for part in details["parts"]
            ),
            triangles=details["triangles"],
        )


def _read(path: Path, *, needs_every_texture: bool) -> Model:
    if path.suffix.lower() not in MODEL_SUFFIXES:
        raise UserError(f"{path.name}: only .glb, .gltf and .obj files are supported")
    from .readers import read_model  # It needs trimesh, which is slow to import and desktop-only.

    return read_model(path, needs_every_texture=needs_every_texture)
