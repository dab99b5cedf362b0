"""Reading model files through trimesh. Nothing in this folder reaches a browser.

gltf.py or obj.py → nodes of primitives → assembly.py → a Model
"""

import logging
from pathlib import Path

import numpy as np

from ....base.errors import UserError
from ..model import Model
from .assembly import assemble
from .files import ModelFiles, Refusal
from .gltf import read_gltf
from .obj import read_obj


def read_model(path: Path, *, needs_every_texture: bool) -> Model:
    """Read a model, and log a line for each thing in it that will not look as its maker meant."""
    files = ModelFiles(path, needs_every_texture)
    read = read_obj if path.suffix.lower() == ".obj" else read_gltf
    try:
        with np.errstate(all="ignore"):  # `assemble` refuses numbers that are not finite
            model = assemble(read(files))
    except (Refusal, OSError) as error:
        raise UserError(_one_line(f"{path.name}: {error}")) from None
    except Exception as error:  # trimesh validates nothing, so damage can raise anything
        cause = str(error) or "its arrays do not fit together"  # trimesh's checks are bare asserts
        raise UserError(_one_line(f"{path.name}: the file is damaged ({cause})")) from error
    for note in files.notes:
        logging.getLogger(__name__).warning(_one_line(f"{path.name}: {note}"))
    return model


def _one_line(message: str) -> str:
    """Names in a message come from the file, and may be long or hold control characters."""
    return "".join(each if each.isprintable() else " " for each in message[:400])
