"""The installed `scanline-arcade` command. The wheel holds this as `scanline_arcade/__init__.py`.

The wheel keeps the project's whole tree inside that one package, so that names as common as
`engine` and `main` are importable only while the command runs.
"""

import runpy
import sys
from pathlib import Path


def run() -> None:
    sys.path.insert(0, str(Path(__file__).parent))
    runpy.run_module("main", run_name="__main__")
