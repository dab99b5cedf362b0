"""Runs a script on the runtime's own Python, under Node.js."""

import tempfile
from pathlib import Path

from ..files import Files, digest, write_files
from ..programs import require, run
from .bundle import bundle
from .cache import cached
from .ingredients import NODE_ADVICE, PYODIDE, pyodide_folder

RUNNER = Path(__file__).with_name("run_in_pyodide.mjs")


def run_in_pyodide(task: str, script: Path, inputs: Files) -> bytes:
    """Run the script in a folder that holds the inputs, and return the `result` file it writes.

    Modules under `library/` come before the standard ones. Results are cached.
    """
    job = inputs | {"script.py": script.read_bytes()}

    def fill(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            write_files(job, Path(scratch))
            node = require("node", NODE_ADVICE)
            run(task, node, RUNNER, pyodide_folder(), "script.py", folder=Path(scratch))
            (folder / "result").write_bytes(Path(scratch, "result").read_bytes())

    name = f"{task.replace(' ', '_')}-{digest(PYODIDE.encode() + bundle(job))}"
    return (cached(name, f"Running Pyodide to {task}...", fill) / "result").read_bytes()
