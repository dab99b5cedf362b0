"""Runs pygbag's own command as a user would, but on a copy of the checkout, which it may change."""

import shutil
import subprocess
import sys

from engine.base.paths import ROOT
from engine.publish.files import write_files

CLUTTER = [".venv/lib/numpy.py", "venv/pyvenv.cfg", "build/site/index.html", "dist/arcade.whl"]


def run_pygbag_on_a_copy(copy):
    """Returns the folder that pygbag filled."""
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git", "*venv", "env", "build"))
    write_files(dict.fromkeys(CLUTTER, b""), copy)
    command = [sys.executable, "-m", "pygbag", "--build", "main.py"]
    subprocess.run(command, cwd=copy, check=True, capture_output=True)
    return copy / "build" / "web"
