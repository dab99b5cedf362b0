"""The installed `scanline-arcade` command. The wheel holds this as `scanline_arcade/__main__.py`.

The arcade's games import names as common as `engine`, which are therefore importable only while
the command runs.
"""

import runpy
import sys
from pathlib import Path


def run() -> None:
    """Run the arcade's `main.py`, or, to build in a project of one's own, that project's."""
    folder, own_script = Path(__file__).parent, Path("main.py")
    builds_own_project = (
        sys.argv[1:2] == ["build"]
        and own_script.is_file()
        and b"scanline_arcade" in own_script.read_bytes()
    )
    sys.path.insert(0, str(Path.cwd() if builds_own_project else folder))
    runpy.run_module("main", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    run()
