"""Another commit's site, to time beside this checkout's in the same run."""

import contextlib
import io
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from engine.base.errors import UserError
from engine.base.paths import ROOT
from engine.publish.bundled.cache import cached


def site_of(commit: str) -> Path:
    """Return the bundled site that a commit builds with its own code. It is built only once."""
    full_hash = _full_hash(commit)

    def build(folder: Path) -> None:
        archive = io.BytesIO(_git("archive", "--format=zip", full_hash))
        with tempfile.TemporaryDirectory() as source, zipfile.ZipFile(archive) as files:
            files.extractall(source)
            command = ["main.py", "build", "--runtime", "bundled", "--out", str(folder / "site")]
            subprocess.run([sys.executable, *command], cwd=source, check=True, stdout=sys.stderr)

    with contextlib.redirect_stdout(sys.stderr):  # which keeps progress out of the results
        return cached(f"commit-{full_hash}", f"Building {commit}...", build) / "site"


def _full_hash(commit: str) -> str:
    try:
        found = _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}")
    except subprocess.CalledProcessError:
        raise UserError(f"this repository has no commit called {commit!r}") from None
    return found.decode().strip()


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
