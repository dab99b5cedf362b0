"""Scanline Arcade: 3D games in pure Python, for desktops and phone browsers.

    from scanline_arcade import Game, Scene, shapes, start

The wheel holds this file as `scanline_arcade/__init__.py`, with the tree of a checkout beside it.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .engine import *
    from .engine import _ as _
    from .engine.start import start as start
else:

    def __getattr__(name):
        engine = importlib.import_module(".engine", __name__)
        if name == "start":  # in the engine, this name is the function's module
            return importlib.import_module(".start", engine.__name__).start
        if name == "__all__":
            return [*engine.__all__, "start"]
        if name.startswith("_") and name != "_":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(engine, name)

    def __dir__():
        return __getattr__("__all__")
