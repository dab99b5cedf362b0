"""Another commit's site, to time beside this checkout's in the same run."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

from engine.base.errors import UserError
from engine.base.paths import ROOT

WORK = ROOT / "build" / "benchmarks"


def site_of(commit: str) -> Path:
    """Return the bundled site that a commit builds with its own code. It is built only once."""
    folder = WORK / "commits" / _full_hash(commit)
    site = folder / "site"
    if not site.exists():
        source, unfinished = folder / "source", folder / "unfinished"
        with zipfile.ZipFile(io.BytesIO(_git("archive", "--format=zip", folder.name))) as archive:
            archive.extractall(source)
        build = [sys.executable, "main.py", "build", "--runtime", "bundled", "--out", unfinished]
        subprocess.run([*map(str, build)], cwd=source, check=True, stdout=sys.stderr)
        unfinished.rename(site)
    return site


def _full_hash(commit: str) -> str:
    try:
        found = _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}")
    except subprocess.CalledProcessError:
        raise UserError(f"this repository has no commit called {commit!r}") from None
    return found.decode().strip()


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
