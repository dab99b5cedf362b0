"""The engine of Scanline Arcade. Its whole public API can be imported from here.

A name is loaded when it is first asked for, so rules that import only `STEP` load no pygame.
"""

import importlib
import os
from functools import cache
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # standard output carries only reports

# The modules whose `__all__` make up the API, with those that need no pygame first.
_PUBLIC_MODULES = (
    "base.cache",
    "base.clock",
    "base.motion",
    "base.language",
    "base.device",
    "base.paths",
    "base.project",
    "saves",
    "base.arrays",
    "base.colour",
    "base.view",
    "render",
    "particles",
    "audio",
    "ui",
    "game",
)

if TYPE_CHECKING:
    from . import synth as synth
    from .audio import *
    from .base.arrays import *
    from .base.cache import *
    from .base.clock import *
    from .base.colour import *
    from .base.device import *
    from .base.language import *
    from .base.language import _ as _
    from .base.motion import *
    from .base.paths import *
    from .base.project import *
    from .base.view import *
    from .game import *
    from .particles import *
    from .render import *
    from .saves import *
    from .ui import *
else:

    @cache
    def _public_module(name):
        return importlib.import_module(f".{name}", __name__)

    def __getattr__(name):
        if name == "synth":  # its names, such as `tone`, read better with their module's
            return importlib.import_module(".synth", __name__)
        modules = map(_public_module, _PUBLIC_MODULES)
        if name == "__all__":
            return sorted({"synth", *(each for module in modules for each in module.__all__)})
        if not name.startswith("__"):
            for module in modules:
                if name in module.__all__:
                    return globals().setdefault(name, getattr(module, name))  # found only once
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __getattr__("__all__")
