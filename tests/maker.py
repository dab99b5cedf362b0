"""A game maker's own folder, away from the checkout, with only the installed package."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from engine.base.paths import ROOT
from engine.publish.files import unzipped, write_files


def install(site_packages: Path) -> Path:
    """Lay the package out as its wheel does, which needs neither pip nor a network."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
    package = site_packages / "scanline_arcade"
    package.mkdir()
    for name in wheel["only-include"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, package / name)
    for source, name in wheel["force-include"].items():
        shutil.copy(ROOT / source, package / name)
    for name in wheel["exclude"]:
        shutil.rmtree(package / name)
    return site_packages


@dataclass
class Maker:
    folder: Path
    site_packages: Path

    def write(self, files):
        encoded = {
            name: content.encode() if isinstance(content, str) else content
            for name, content in files.items()
        }
        write_files(encoded, self.folder)

    def python(self, *arguments, input="", **environment):
        """Run Python in the folder, and return the finished process."""
        self.folder.mkdir(exist_ok=True)
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(self.site_packages)} | environment,
            input=input,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )

    def succeed(self, *arguments, **options):
        """Return what a command prints, having checked that it works."""
        result = self.python(*arguments, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def refusal(self, *arguments):
        """Return the one line with which a command refuses."""
        result = self.python(*arguments)
        assert result.returncode == 2, result.stdout + result.stderr
        [line] = result.stderr.splitlines()
        return line

    def texts(self, *arguments):
        """Return the labels on the screen after a second of play."""
        report = self.succeed(*arguments, "--replay", "-", input='{"t": 1, "report": true}')
        return [label["text"] for label in json.loads(report)["texts"]]

    def archive(self, game):
        """Return the files that the built site holds for a game."""
        [archive] = (self.folder / "build" / "site" / game).glob("*.apk")
        files = unzipped(archive.read_bytes())
        return {name.removeprefix("assets/"): content for name, content in files.items()}
