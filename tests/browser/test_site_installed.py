"""The real wheel, away from the checkout. pip needs its index."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from engine.base.paths import ASSETS, ROOT
from engine.publish.files import unzipped
from tests.audio.listening import write_wav
from tests.games import GAMES
from tests.maker import Maker
from tests.tutorial import follow_tutorial

NAMES = [game.name for game in GAMES]

# One file that uses a little of everything which a build has to find and carry.
SAMPLER = """
import json, statistics
import numpy as np
from scanline_arcade import Camera, Game, Picture, Scene, _, find_asset, load_model, shapes, start
import engine

class Sampler(Game):
    def __init__(self, context):
        context.speaker.play("sounds/jump.wav")
        self.meshes = [load_model("sail.obj"), shapes.box(1, 1, 1).textured("coin.png")]
        self.facts = json.dumps([
            engine.POWER,
            find_asset("level.txt").read_text(),
            np.random.default_rng(1).integers(1000, size=3, dtype=np.int32).tolist(),
            np.random.RandomState(1).randint(1000, dtype=np.int32).item(),
            round(abs(np.fft.rfft([1, 2, 3, 4])[1]), 3),
            np.polynomial.Polynomial([1, 2])(3),
            statistics.median([1, 2, 9]),
        ])

    def scene(self):
        return Scene(Camera((1, 2, 4)), background="navy", meshes=self.meshes)

    def hud(self, ui):
        ui.draw(Picture("coin.png", 40, 40), ui.room.center)
        ui.text(self.facts, fit=ui.room.width)
        ui.text(_("Paused"), midbottom=ui.room.midbottom)

start(Sampler)
"""


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture
def maker(wheel, tmp_path):
    site_packages = tmp_path / "site-packages"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site_packages, wheel)
    return Maker(tmp_path / "work", site_packages)


def test_the_wheel_claims_one_name_and_is_typed(wheel):
    names = unzipped(wheel.read_bytes())
    top_level = {name.partition("/")[0] for name in names}
    assert {name for name in top_level if not name.endswith(".dist-info")} == {"scanline_arcade"}
    assert "scanline_arcade/py.typed" in names


def test_the_tutorials_game_boots_plays_and_keeps_its_saves_apart(maker, phone):
    follow_tutorial(maker)
    maker.succeed("main.py", "build", "--runtime", "bundled")
    phone.host.folder = maker.folder / "build" / "site"
    phone.open("comet")
    assert phone.page.title() == "Comet Dash"
    assert "Shields 2" in phone.texts

    phone.tap((200, 600))
    phone.wait_until("!report.texts.some(({ text }) => text === 'Best 0')")
    keys = phone.page.evaluate("Object.keys(localStorage)")
    assert keys
    assert all(key.startswith("scanline-games/comet-") for key in keys)


def test_a_one_file_game_is_the_same_in_a_page_as_on_the_desktop(maker, phone):
    maker.write(
        {
            "main.py": SAMPLER,
            "engine.py": "POWER = 9",
            "level.txt": "one",
            "assets/sail.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
            "locale/pt_BR.mo": (ASSETS / "common/locale/pt_BR.mo").read_bytes(),
            "sounds/jump.wav": b"",
        }
    )
    write_wav(maker.folder / "sounds" / "jump.wav", 440)
    shutil.copy(ROOT / "favicon.png", maker.folder / "coin.png")
    maker.succeed("main.py", "build", "--runtime", "bundled")
    phone.host.folder = maker.folder / "build" / "site"
    phone.open("sampler", lang="pt-BR")
    assert phone.texts == maker.texts("main.py", "--language", "pt-BR")
    assert "Paused" not in phone.texts


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_plays_each_game_and_builds_a_working_site(source, wheel, phone, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "venv"}))
    run(scripts / "pip", "install", wheel if source == "wheel" else f"git+{ROOT.as_uri()}")

    command = scripts / "scanline-arcade"
    for game in NAMES:
        report = run(command, game, "--replay", "-", input='{"t": 1, "report": true}', cwd=tmp_path)
        assert json.loads(report)["texts"]

    run(command, "build", "--runtime", "bundled", cwd=tmp_path)
    phone.host.folder = tmp_path / "build" / "site"
    for game in NAMES:
        phone.open(game)
        assert phone.texts
