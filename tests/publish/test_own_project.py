"""A maker's first day: the installed package, and a folder of their own."""

import io
import json
import shutil

import pygame
import pytest

import engine
from engine.base.paths import ASSETS, ROOT
from engine.base.version import VERSION
from engine.publish.files import unzipped, write_files
from tests.maker import Maker, install
from tests.tutorial import code_blocks, follow_tutorial

COMMAND = ("-m", "scanline_arcade")
ONE_FILE = """
from dataclasses import dataclass
from scanline_arcade import *

@dataclass(frozen=True)
class Visits:
    count: int = 0

class RedBox(Game):
    def __init__(self, context):
        self.visits = context.saves.open(Visits)
        self.visits.update(lambda old: Visits(old.count + 1))

    def scene(self):
        box = shapes.box(1, 1, 1).painted("black", emissive="red")
        return Scene(Camera((0, 0, 4)), Lighting([]), "#0000ff", [box])

    def hud(self, ui):
        ui.text(f"Visit {self.visits.value.count}")
"""


@pytest.fixture(scope="module")
def site_packages(tmp_path_factory):
    return install(tmp_path_factory.mktemp("site-packages"))


@pytest.fixture
def maker(site_packages, tmp_path):
    return Maker(tmp_path / "gem", site_packages)


def played_from_its_archive(maker, game):
    """The labels of a built game, run with nothing but the files that its page has."""
    unpacked = maker.folder.parent / f"unpacked-{game}"
    write_files(maker.archive(game), unpacked)
    return Maker(unpacked, site_packages=unpacked / "nothing").texts("main.py")


def test_one_import_gives_the_whole_api_and_rules_need_no_pygame(maker):
    maker.write({"engine.py": "raise SystemExit('mine')", "main.py": "raise SystemExit('mine')"})
    code = """if True:
        import sys
        from scanline_arcade import STEP, clamp
        assert "pygame" not in sys.modules
        import scanline_arcade.engine
        from scanline_arcade import *
        assert callable(start) and Scene is scanline_arcade.engine.Scene
        print(*dir(scanline_arcade))
    """
    assert set(maker.succeed("-c", code).split()) == {"start", *engine.__all__}
    assert maker.succeed(*COMMAND, "--version") == f"scanline-arcade {VERSION}\n"
    assert maker.texts(*COMMAND, "tarnvugge")


def test_a_new_project_plays_passes_its_tests_and_builds(maker):
    maker.succeed(*COMMAND, "new", ".")
    assert (maker.folder / ".github" / "workflows" / "pages.yml").is_file()
    maker.succeed("-m", "pytest")
    maker.succeed(*COMMAND, "build", "--zip")

    assert played_from_its_archive(maker, "gem") == maker.texts("main.py")
    site = maker.folder / "build" / "site"
    assert "index.html" in unzipped((site / "gem.zip").read_bytes())
    for page in site.rglob("index.html"):
        assert "<title>Gem</title>" in page.read_text(encoding="utf-8")
    assert "Packing" not in maker.succeed("main.py", "build")


def test_the_tutorial_works_as_written(maker):
    follow_tutorial(maker)
    assert "Shields 2" in played_from_its_archive(maker, "comet")


def test_the_manuals_whole_game_works_as_written(maker):
    _, source = code_blocks("writing-a-game.md")[0]
    maker.write({"gem.py": source})
    maker.succeed("gem.py", "build")
    assert played_from_its_archive(maker, "gem") == ["Spins: 0", "Spin"]


def test_a_new_project_is_well_typed(maker):
    pytest.importorskip("mypy")
    maker.succeed(*COMMAND, "new", ".")
    maker.write({"wrong.py": "from scanline_arcade import shapes\nshapes.box('wide', 1, 1)"})
    errors = maker.python("-m", "mypy", "--strict", "main.py", "wrong.py").stdout.splitlines()
    assert {line.partition(":")[0] for line in errors[:-1]} == {"wrong.py"}, errors


@pytest.mark.parametrize(
    ("folder", "name"), [("Café Racer", "cafe-racer"), ("Игры", "game"), ('a"$b\\', "a-b")]
)
def test_any_folders_name_makes_a_working_project(maker, folder, name):
    maker.succeed(*COMMAND, "new", folder, PYTHONIOENCODING="cp1252")
    assert maker.texts(f"{folder}/main.py", name)


@pytest.mark.parametrize("target", [".", "notes.txt"])
def test_new_overwrites_nothing(maker, target):
    maker.write({"notes.txt": "mine"})
    assert "not an empty folder" in maker.refusal(*COMMAND, "new", target)
    assert [path.name for path in maker.folder.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize(
    ("script", "ending"),
    [
        ("main.py", "INFO = GameInfo('red_box', 'Red Box', RedBox)\nstart([__name__])"),
        ("red-box.py", "import engine\nif __name__ == '__main__':\n    start(RedBox)"),
    ],
)
def test_a_one_file_game_builds_with_pictures_drawn_from_it(maker, script, ending):
    maker.write({script: ONE_FILE + ending, "engine.py": "POWER = 9"})
    maker.succeed(script, "build")
    assert played_from_its_archive(maker, "red_box") == ["Visit 1"]
    icon = pygame.image.load(maker.folder / "build/site/red_box/icon.png")
    assert (icon.get_at((256, 256))[:3], icon.get_at((9, 9))[:3]) == ((255, 0, 0), (0, 0, 255))


def test_each_game_of_a_project_gets_its_own_page_and_assets(maker):
    font = (ASSETS / "common" / "inter-800.ttf").read_bytes()
    second = "class Second(RedBox):\n def hud(self, ui): ui.text('Two', TextStyle('second/a.ttf'))"
    maker.write(
        {
            "first/__init__.py": ONE_FILE + "INFO = GameInfo('first', 'First', RedBox)",
            "main.py": f"from first import *\n{second}\nstart(['first', Second], Project('Both'))",
            "assets/second/a.ttf": font,
        }
    )
    assert {"Both", "First", "Second"} <= set(maker.texts("main.py"))
    maker.succeed("main.py", "build")
    assert played_from_its_archive(maker, "first") == ["Visit 1"]
    assert played_from_its_archive(maker, "second") == ["Two"]
    assert font not in [data for name, data in maker.archive("first").items() if "second" in name]


def test_a_given_icon_is_used_and_a_missing_one_is_named(maker):
    maker.write({"main.py": ONE_FILE + "start(GameInfo('gem', 'Gem', RedBox, icon='my.png'))"})
    assert "my.png" in maker.refusal("main.py", "build")
    picture, file = pygame.Surface((30, 20)), io.BytesIO()
    picture.fill("#00ff00")
    pygame.image.save(picture, file, "my.png")
    maker.write({"my.png": file.getvalue()})
    maker.succeed("main.py", "build", "--out", "Игры", PYTHONIOENCODING="cp1252")
    icon = pygame.image.load(maker.folder / "Игры" / "gem" / "icon.png")
    assert icon.size == (512, 512)
    assert icon.get_at((256, 256)).g > 250


def test_a_file_whose_name_is_computed_fails_the_build_and_not_the_page(maker):
    reader = "find_asset('.'.join(['level', 'dat'])).read_text()\n"
    maker.write({"main.py": ONE_FILE + reader + "start(RedBox)", "level.dat": "1"})
    assert maker.texts("main.py")
    assert "level.dat" in maker.refusal("main.py", "build")
    assert not (maker.folder / "build").exists()


@pytest.mark.parametrize("name", ["coin.png", "title.ttf", "jump.wav"])
def test_a_file_that_is_not_what_its_name_says_fails_the_build(maker, name):
    maker.write({"main.py": ONE_FILE + "start(RedBox)", f"assets/{name}": "RIFF....WEBPVP8 "})
    assert name in maker.refusal("main.py", "build")


def test_the_installed_command_never_builds_the_arcade_in_place_of_a_makers_game(maker):
    maker.write({"gem.py": ONE_FILE + "start(RedBox)"})
    assert "python gem.py build" in maker.refusal(*COMMAND, "build")


def test_projects_keep_their_saves_apart_from_each_other_and_from_the_arcade(maker):
    def place(ending):
        report = "import atexit, scanline_arcade.engine.base.project as p\n"
        report += "atexit.register(lambda: print(p.current_project().saves_place))\n"
        maker.write({"main.py": ONE_FILE + report + ending})
        return maker.succeed("main.py", "--replay", "-").strip()

    places = [
        place("start(RedBox)"),
        place("start(RedBox, Project(id='mine'))"),
        place("start(GameInfo('other', 'Red Box', RedBox))"),
    ]
    assert len({*places, "scanline-arcade"}) == 4
    assert place("start(RedBox, Project('Renamed', id='mine'))") == places[1]


def test_a_game_added_to_a_checkout_as_in_the_first_release_plays_and_builds(tmp_path):
    checkout = Maker(install(tmp_path) / "scanline_arcade", tmp_path / "nothing")
    (checkout.folder / "__init__.py").unlink()
    (checkout.folder / "spinner").mkdir()
    shutil.copy(ROOT / "tests/publish/spinner-0.1.0.txt", checkout.folder / "spinner/__init__.py")
    main = (checkout.folder / "main.py").read_text(encoding="utf-8")
    checkout.write({"main.py": main.replace("GAMES = (", 'GAMES = ("spinner", ')})

    assert "Spinner" in checkout.texts("main.py")
    checkout.succeed("main.py", "build", "spinner")
    assert "Spins: 0" in played_from_its_archive(checkout, "spinner")

    tap = [{"t": 1, phase: [640, 676]} for phase in ("down", "up")]
    play = ("spinner/__init__.py", "--data-dir", "saves", "--replay", "-")
    checkout.succeed(*play, input="\n".join(map(json.dumps, tap)), PYTHONPATH=".")
    assert json.loads((checkout.folder / "saves/spinner.json").read_bytes())["spins"] == 1


def test_a_model_can_be_viewed_and_reaches_the_page_as_arrays(maker):
    maker.write(
        {
            "models/sail.obj": "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
            "main.py": ONE_FILE + "SAIL = load_model('models/sail.obj')\nstart(RedBox)",
        }
    )
    assert "1 triangle" in maker.texts("main.py", "view", "models/sail.obj")
    maker.succeed("main.py", "build")
    assert "project/models/sail.obj" not in maker.archive("red_box")
    assert played_from_its_archive(maker, "red_box")
