"""What a build takes from a project's folder, and what it refuses."""

import pytest

from engine.base.errors import UserError
from engine.publish.files import write_files
from engine.publish.sources import Origin, gather


@pytest.fixture
def carried(tmp_path):
    """Writes a project whose main.py has this code, and returns the other files that it needs."""

    def carried(code, files=(), runtime="pygbag"):
        files = {"main.py": code} | (files if isinstance(files, dict) else dict.fromkeys(files, ""))
        write_files({name: text.encode() for name, text in files.items()}, tmp_path)
        sources = gather("gem", Origin(tmp_path, "main", {"gem": None}), runtime)
        return {path.relative_to(tmp_path).as_posix() for path in sources.paths} - {"main.py"}

    return carried


PRIVATE = ["notes.txt", "deploy.py", ".env", "docs/shot.png", "assets/.hidden", "assets/a.blend"]


@pytest.mark.parametrize(
    ("code", "needed"),
    [
        ("import rules", ["rules.py"]),
        ("def later():\n  from parts import hud", ["parts/hud.py"]),
        ("import gem.hud", ["gem/__init__.py", "gem/hud.py", "gem/levels/1.json"]),
        ("import importlib; importlib.import_module('rules')", ["rules.py"]),
        ("if __name__ == '__main__':\n  import rules", ["rules.py"]),
        ("", ["assets/any.dat", "assets/deep/er.png", "locale/de.mo", "LICENSE"]),
        ("play('jump.wav')", ["jump.wav"]),
        ("play('звуки/прыжок [1].ogg')", ["звуки/прыжок [1].ogg"]),
        ("font('fonts/a.ttf')", ["fonts/a.ttf", "fonts/OFL.txt"]),
        ("play(f'sounds/hit{n}.wav')", ["sounds/hit1.wav", "sounds/hit2.wav"]),
        ("play(name + '_hit.wav')", ["sword_hit.wav"]),
        ("open('level' + str(n) + '.json')", ["level1.json"]),
        ("print('Could not load hero.png'); raise OSError(f'no {name}.wav')", []),
        ("print(sprint('jump.wav') + 1)", ["jump.wav"]),
        ("open('level%d.json' % n)", ["level1.json"]),
        ("play(Path(__file__).parent / 'sounds' / 'a.wav')", ["sounds/a.wav", "sounds/b.wav"]),
        ("print('docs', f'{a}/{b}', f'{name}.txt', '.', '', '..', '**', '/')", []),
        ("pygame.image.save(picture, 'out.png')", []),
        ("Picture('common/back.png')", []),
    ],
)
def test_a_game_gets_what_it_uses_and_nothing_else_is_published(carried, code, needed):
    assert carried(code, [*needed, *PRIVATE]) == set(needed)


def test_a_linked_folder_is_followed_once(carried, tmp_path, link):
    write_files({"art/a.png": b"", "assets/b.png": b""}, tmp_path)
    link(tmp_path / "assets" / "art", tmp_path / "art")
    link(tmp_path / "assets" / "loop", tmp_path / "assets")
    assert carried("") == {"assets/art/a.png", "assets/b.png"}


def test_a_source_with_a_byte_order_mark_and_crlf_reads_like_a_clean_one(carried):
    assert carried("\ufeffimport rules\r\nplay('a.wav')\r\n", ["rules.py", "a.wav"]) == {
        "rules.py",
        "a.wav",
    }


@pytest.mark.parametrize("name", ["jump.ogg", "Hit.wav", "/usr/share/hit.wav", "../hit.png"])
def test_a_file_that_the_site_would_lack_is_named_with_its_line(carried, name):
    with pytest.raises(UserError, match=f"main.py, line 2: the site would lack '{name}'"):
        carried(f"\nplay({name!r})", ["hit.wav"])


def test_a_file_of_any_kind_that_find_asset_would_miss_is_named(carried):
    with pytest.raises(UserError, match=r"line 1: the site would lack 'levels\.json'"):
        carried("def later(): find_asset('levels.json')")


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("import requests", "cannot import requests .* only numpy, pygame"),
        ("from statistics import mean", "statistics .* does not have it"),
        ("import fractions", "fractions .* imports decimal"),
        ("import logging.config", "imports socketserver"),
        ("from unittest import mock", "unittest.mock"),
        ("def rare(): import threading", "cannot start threads"),
        ("def broken(:", "syntax"),
    ],
)
def test_an_import_that_a_browser_lacks_is_found_however_indirect(carried, statement, cause):
    files = {"rules.py": "from util import maths", "util/maths.py": f"\n\n{statement}"}
    with pytest.raises(UserError, match=f"^util/maths.py, line 3: .*{cause}"):
        carried("import rules", files)


def test_a_format_that_only_a_desktop_reads_is_refused(carried):
    with pytest.raises(UserError, match=r"line 1: .*theme\.mp3.* Ogg Vorbis"):
        carried("music('theme.mp3')", ["theme.mp3"])


def test_each_runtime_has_its_own_gaps(carried):
    assert carried("import statistics, fractions", runtime="bundled") == set()
    with pytest.raises(UserError, match="freetype"):
        carried("import pygame.freetype", runtime="bundled")


@pytest.mark.parametrize("call", ["pygame.font.Font(None, 9)", "pygame.Font()", "SysFont('a', 9)"])
def test_pygames_own_font_is_refused_where_it_is_not_shipped(carried, call):
    assert carried(call) == carried("pygame.Font(find_asset(INTER), 9)", runtime="bundled")
    with pytest.raises(UserError, match=r"line 1: .*default font"):
        carried(call, runtime="bundled")


@pytest.mark.parametrize(
    "code",
    [
        "try:\n  import rich\nexcept ImportError:\n  pass",
        "try:\n  import rich\nexcept:\n  pass",
        "if sys.platform != 'emscripten':\n  import rich",
        "if sys.platform == 'emscripten':\n  pass\nelse:\n  import rich",
        "if TYPE_CHECKING:\n  import rich",
        "if __name__ == '__main__':\n  import rich",
    ],
)
def test_an_import_that_a_browser_never_needs_is_allowed(carried, code):
    assert carried("import rules", {"rules.py": code}) == {"rules.py"}


def test_a_catalogue_is_carried_compiled(carried):
    with pytest.raises(UserError, match=r"de\.po has no \.mo"):
        carried("", ["locale/de.po"])
    assert carried("", ["locale/de.mo"]) == {"locale/de.mo"}


def test_a_game_from_outside_the_project_is_refused(tmp_path):
    with pytest.raises(UserError, match="the module elsewhere is not in"):
        gather("gem", Origin(tmp_path, "main", {"gem": "elsewhere"}), "pygbag")
