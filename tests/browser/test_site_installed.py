"""The real wheel, away from the checkout. pip needs its index."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from engine.base.paths import ASSETS, ROOT
from engine.publish.files import unzipped
from tests.audio.listening import OGG, pitch_of, write_wav
from tests.browser.test_sound import EAR
from tests.games import GAMES
from tests.maker import Maker
from tests.tutorial import follow_tutorial

NAMES = [game.name for game in GAMES]

# One file that uses a little of everything which a build has to find and carry.
SAMPLER = """
import json, statistics
import numpy as np
from scanline_arcade import *
import engine

class Sampler(Game):
    def __init__(self, context):
        self.speaker = context.speaker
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

    def key_pressed(self, name):
        self.speaker.music({"o": "theme.ogg", "w": "sounds/jump.wav"}.get(name))

    def scene(self):
        return Scene(Camera((1, 2, 4)), background="navy", meshes=self.meshes)

    def hud(self, ui):
        for x, name in enumerate(["coin.png", "coin.jpg", "coin.bmp", "palette.png"]):
            ui.draw(Picture(name, 80, 80), (60 + 90 * x, 150))
        ui.text("Åsa 42", TextStyle("title.ttf", 60, "orange"), center=(195, 680))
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


def test_a_one_file_game_is_the_same_in_a_page_as_on_the_desktop(maker, new_phone):
    maker.write(
        {
            "main.py": SAMPLER,
            "engine.py": "POWER = 9",
            "level.txt": "one",
            "assets/sail.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
            "locale/pt_BR.mo": (ASSETS / "common/locale/pt_BR.mo").read_bytes(),
            "sounds/jump.wav": b"",
            "assets/theme.ogg": OGG.read_bytes(),
            "assets/title.ttf": (ASSETS / "tarnvugge/fredoka-600.ttf").read_bytes(),
        }
    )
    write_wav(maker.folder / "sounds" / "jump.wav", 440)
    coin = Image.open(ROOT / "favicon.png").convert("RGB")
    for name in ("coin.png", "coin.jpg", "coin.bmp"):
        coin.save(maker.folder / name)
    coin.quantize(16).save(maker.folder / "palette.png")
    maker.succeed("main.py", "build", "--runtime", "bundled")
    phone = new_phone(density=1)
    phone.host.folder = maker.folder / "build" / "site"
    phone.open("sampler", lang="pt-BR")
    assert phone.texts == maker.texts("main.py", "--language", "pt-BR")
    assert "Paused" not in phone.texts

    options = ("--size", "390x844", "--language", "pt-BR", "--replay", "-")
    maker.succeed("main.py", *options, input='{"t": 1, "screenshot": "desktop.png"}')
    phone.page.screenshot(path=maker.folder / "page.png")
    # The two builds of FreeType set some glyphs a pixel apart, so blocks of pixels are compared.
    desktop, page = (
        np.asarray(Image.open(maker.folder / name).convert("RGB").reduce(10), int)
        for name in ("desktop.png", "page.png")
    )
    assert np.abs(desktop - page).max() < 64

    phone.tap((195, 500))
    phone.wait_until("host.audio?.state === 'running'")
    phone.page.evaluate(EAR)
    rate = phone.page.evaluate("host.audio.sampleRate")
    for key, pitch in ("o", 880), ("w", 440):
        phone.page.keyboard.press(key)
        phone.wait_frames(4)
        phone.page.evaluate("heard.length = 0")
        # Each file lasts half a second, so only a loop is heard for longer.
        phone.wait_until(f"heard.filter(Boolean).length > {1.5 * rate}")
        heard = phone.page.evaluate("heard.filter(Boolean).slice(-16384)")
        assert pitch_of(np.array(heard), rate) == pytest.approx(pitch, abs=10)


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
