"""The installed `scanline-arcade` command. The wheel holds this as `scanline_arcade/__main__.py`.

The arcade's games import names as common as `engine`, which are therefore importable only while
the command runs.
"""

import runpy
import sys
from pathlib import Path


def run() -> None:
    """Run the arcade's `main.py`, or, to build in a project of one's own, that project's."""
    folder = Path(__file__).parent
    if sys.argv[1:2] == ["build"] and (scripts := _own_scripts()):
        if "main.py" not in scripts:
            print(f"error: to build your game, run `python {scripts[0]} build`", file=sys.stderr)
            sys.exit(2)
        folder = Path.cwd()
    sys.path.insert(0, str(folder))
    runpy.run_module("main", run_name="__main__", alter_sys=True)


def _own_scripts() -> list[str]:
    """Return the names of the files in the current folder that start a game with this package."""
    sources = {path.name: path.read_bytes() for path in sorted(Path().glob("*.py"))}
    return [
        name for name, code in sources.items() if b"scanline_arcade" in code and b"start(" in code
    ]


if __name__ == "__main__":
    run()
