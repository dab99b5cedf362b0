"""A cure for a fault of numpy 2.0 that kills the interpreter of pygbag's runtime."""

import gc
import sys

import numpy as np


def defuse_numpy() -> None:
    """Replace a C getter whose WebAssembly signature is wrong.

    Anything that puts a dtype into words calls it, as `np.load` and an array's `repr` do.
    """
    if sys.platform == "emscripten" and np.__version__.startswith("2.0."):
        (attributes,) = gc.get_referents(vars(type(np.dtype)))
        attributes["_legacy"] = property(lambda cls: cls.__name__ not in ("dtype", "StringDType"))
        sys._clear_type_cache()
