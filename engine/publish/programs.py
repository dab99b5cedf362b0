"""Runs the other programs that a build needs."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ..base.errors import UserError


def require(program: str, advice: str) -> str:
    """The full path of a program, or an error that says how to get it."""
    path = shutil.which(program)
    if path is None:
        raise UserError(f"{program} was not found: {advice}")
    return path


def run(task: str, *command: str | Path, folder: Path, show_output: bool = False) -> None:
    """Run a command in a folder. If it fails, its error output is kept in a log.

    In CI, whose machine is gone before anyone could open the log, it is printed too.
    """
    output = None if show_output else subprocess.DEVNULL
    result = subprocess.run(command, cwd=folder, stdout=output, stderr=subprocess.PIPE)
    if result.returncode:
        with tempfile.NamedTemporaryFile(prefix="scanline-", suffix=".log", delete=False) as log:
            log.write(result.stderr)
        messages = result.stderr.decode(errors="replace").strip()
        if os.environ.get("CI"):
            print(messages, file=sys.stderr, flush=True)
        last_line = messages.rpartition("\n")[2]
        raise UserError(f"could not {task}: {last_line} (the whole output is in {log.name})")
