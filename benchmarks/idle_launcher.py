"""What the desktop launcher costs while nobody touches it."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine.base.paths import ROOT

SETTLING_SECONDS, SECONDS = 4, 10
WINDOWLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def idle_launcher() -> float:
    """Its share of one core, the sound mixer's thread included."""
    with tempfile.TemporaryDirectory() as saves:
        command = [sys.executable, "main.py", "--data-dir", saves]
        with subprocess.Popen(command, cwd=ROOT, env=os.environ | WINDOWLESS) as launcher:
            time.sleep(SETTLING_SECONDS)
            before = _cpu_seconds(launcher.pid)
            time.sleep(SECONDS)
            used = _cpu_seconds(launcher.pid) - before
            launcher.terminate()
    return used / SECONDS


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
