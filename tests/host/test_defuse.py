"""The cure for pygbag's numpy must be in place before a game's module loads a model."""

import subprocess
import sys

from engine.base.paths import ROOT

AS_ON_PYGBAG = """
import sys, numpy as np, pygame
sys.platform, np.__version__ = "emscripten", "2.0.2"
from engine import load_model
print(type(vars(type(np.dtype))["_legacy"]).__name__, repr(np.zeros(1, "f4")))
"""


def test_importing_the_engine_is_enough_to_defuse_numpy():
    printed = subprocess.check_output([sys.executable, "-c", AS_ON_PYGBAG], cwd=ROOT, text=True)
    assert printed.splitlines()[-1] == "property array([0.], dtype=float32)"
