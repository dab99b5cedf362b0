"""What is measured: the arcade's games and the free-camera cases, and the sites that hold them."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from benchmarks import free_camera
from engine.base.paths import ROOT
from tests.games import GAMES

ARCADE = [game.name for game in GAMES]
CASES = [*ARCADE, *free_camera.MODULES]
WORK = ROOT / "build" / "benchmarks"  # sites, exported scenes and every side's picture


def site_with(case: str) -> Path:
    """Return this checkout's bundled site of a case. $SCANLINE_SITE may name the arcade's."""
    if case not in ARCADE:
        return _built(free_camera.__name__)
    ready_made = os.environ.get("SCANLINE_SITE")
    return Path(ready_made).resolve() if ready_made else _built("main")


@cache
def _built(script: str) -> Path:
    site = WORK / "sites" / script
    command = [sys.executable, "-m", script, "build", "--runtime", "bundled", "--out", str(site)]
    subprocess.run(command, cwd=ROOT, check=True, stdout=sys.stderr)
    return site
