"""A model's file and those that it refers to, and the limits on their sizes."""

import io
from pathlib import Path, PureWindowsPath

import numpy as np
from PIL import Image

from ...texture import MAX_TEXTURE_SIDE, Texture

MAX_FILE_MEGABYTES = 64
MAX_TRIANGLES = 200_000


class Refusal(Exception):
    """Why a model cannot be loaded, worded to follow its file's name."""


def check_triangles(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise Refusal(f"it has more triangles than the limit of {MAX_TRIANGLES:,}")


class ModelFiles:
    """Reads what one model needs, and collects notes on what had to be left out."""

    def __init__(self, path: Path, needs_every_texture: bool) -> None:
        self.path = path
        self.notes: list[str] = []
        self._needs_every_texture = needs_every_texture

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def find(self, name: str, beside: Path | None = None) -> Path | None:
        """Find a file that the model refers to.

        Exporters often write a path that was right only on their own machine, so the file is also
        looked for by its bare name.
        """
        folder, written = (beside or self.path).parent, PureWindowsPath(name)
        candidates = folder / written.as_posix(), folder / written.name
        return next((path for path in candidates if path.is_file()), None)

    def read(self, path: Path) -> bytes:
        if path.stat().st_size > MAX_FILE_MEGABYTES << 20:
            name = "it" if path == self.path else path.name
            raise Refusal(f"{name} is larger than the limit of {MAX_FILE_MEGABYTES} MB")
        return path.read_bytes()

    def picture(self, name: str, beside: Path | None = None) -> Image.Image | None:
        """Open a texture's file. It is not decoded until its size has been checked."""
        path = self.find(name, beside)
        if not path:
            if self._needs_every_texture:
                raise Refusal(f"its texture {name} is missing")
            self.note(f"its texture {name} is missing, so it is drawn without it")
            return None
        try:
            return Image.open(io.BytesIO(self.read(path)))
        except (OSError, Image.DecompressionBombError):
            raise Refusal(f"its texture {name} is damaged, or of a kind not supported") from None


def as_texture(picture: Image.Image, name: str) -> Texture:
    if max(picture.size) > MAX_TEXTURE_SIDE:
        size = f"{picture.width}×{picture.height}"
        raise Refusal(f"its texture {name} is {size}, over the limit of {MAX_TEXTURE_SIDE} a side")
    try:
        return Texture(np.asarray(picture.convert("RGBA")))
    except (OSError, SyntaxError):  # Pillow raises either
        raise Refusal(f"its texture {name} is damaged") from None
