"""The installed command, in a fresh environment away from the checkout. pip needs its index."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from engine.base.paths import ROOT
from engine.publish.files import unzipped
from main import GAMES


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_claims_one_name(wheel):
    top_level = {name.partition("/")[0] for name in unzipped(wheel.read_bytes())}
    assert {name for name in top_level if not name.endswith(".dist-info")} == {"scanline_arcade"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_plays_each_game_and_builds_a_working_site(source, wheel, phone, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "venv"}))
    run(scripts / "pip", "install", wheel if source == "wheel" else f"git+{ROOT.as_uri()}")

    command = scripts / "scanline-arcade"
    for game in GAMES:
        report = run(command, game, "--replay", "-", input='{"t": 1, "report": true}', cwd=tmp_path)
        assert json.loads(report)["texts"]

    run(command, "build", "--runtime", "bundled", cwd=tmp_path)
    phone.host.folder = tmp_path / "build" / "site"
    for game in GAMES:
        phone.open(game)
        assert phone.texts
