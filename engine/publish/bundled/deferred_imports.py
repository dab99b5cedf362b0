"""Puts off some imports until the module is used. It runs in the page, as `sitecustomize`.

Pyodide, numpy and the standard library import these as they start, for features that few games
use. Together they are a tenth of the download and of the time to start. `importlib`'s LazyLoader
cannot do this, since it needs the module's file, which may not have arrived.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

DEFERRED = (
    "_colorize",
    "asyncio",
    "ctypes",
    "difflib",
    "ipaddress",
    "numpy.linalg._umath_linalg",
    "pickle",
    "platform",
    "tokenize",
)
ASKED_BY_IMPORT = ("__all__", "__path__")


class DeferredModule(ModuleType):
    """Stands in `sys.modules` until an attribute is read, and then forwards to the real module."""

    def __getattr__(self, name: str) -> Any:
        # Code that looks through all modules, for a `__file__` say, has no need of this one.
        if name.startswith("__") and name not in ASKED_BY_IMPORT:
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        __import__(self.__name__)
        return getattr(sys.modules[self.__name__], name)


class Deferrer:
    """A finder and loader that answers the first import of each deferred module with a stand-in."""

    def __init__(self) -> None:
        self._waiting = set(DEFERRED)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._waiting:
            return None
        self._waiting.remove(name)
        return ModuleSpec(name, self)  # type: ignore[arg-type]  # a loader need not subclass Loader

    def create_module(self, spec: ModuleSpec) -> None:
        """Ask for a plain module, whose attributes the import system can read freely."""

    def exec_module(self, module: ModuleType) -> None:
        module.__class__ = DeferredModule


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, Deferrer())
