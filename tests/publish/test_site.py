"""The site on pygbag's runtime, which builds in a moment and without a network."""

import ast
import dataclasses
import html
import json
import re
import subprocess
import sys

import pytest

from engine.base.errors import UserError
from engine.base.language import translations
from engine.base.paths import ROOT
from engine.publish.bundled.compiler import imports
from engine.publish.bundled.trimming import ONLY_ON_REQUEST
from engine.publish.files import unzipped, write_files
from engine.publish.modules import with_parents
from engine.publish.site import build_site
from tests.games import GAMES, ORIGIN

INFO = {game.name: game for game in GAMES}


def build(out, games, **options):
    defaults = {"runtime": "pygbag", "make_zips": False, "pygame_wheel": None}
    build_site(games, ORIGIN, out, **defaults | options)
    return out


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def archive_of(site, game):
    [archive] = (site / game).glob("*.apk")
    return unzipped(archive.read_bytes())


def local_links(page):
    links = re.findall(r'(?:href=|src=|fopen\(|"og:image" content=)"([^"]+)"', page)
    return [link for link in links if not link.endswith("/pythons.js")]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"), GAMES, make_zips=True)


@pytest.mark.parametrize("folder", ["", *INFO])
def test_every_link_is_relative_and_leads_to_a_file(site, folder):
    page = (site / folder / "index.html").read_text(encoding="utf-8")
    manifest = json.loads((site / folder / "manifest.webmanifest").read_bytes())
    for link in [*local_links(page), *(icon["src"] for icon in manifest["icons"])]:
        assert not link.startswith("/")
        assert (site / folder / link).is_file()
    assert "cookiecutter" not in page


@pytest.mark.parametrize("game", GAMES, ids=list(INFO))
def test_a_games_page_is_its_own(site, game):
    page = html.unescape((site / game.name / "index.html").read_text(encoding="utf-8"))
    assert f'<html lang="{game.language}">' in page
    assert re.findall("<title>(.*)</title>", page) == [game.title]
    description = translations(game.name, game.language).gettext(game.description)
    assert f'"og:description" content="{description}"' in page
    assert f"--accent: {game.accent}" in page


@pytest.mark.parametrize("game", INFO)
def test_an_archive_holds_one_game_the_engine_and_their_assets(site, game):
    allowed = rf"assets/(main\.py$|engine/(?!publish)|{game}/|assets/(common|{game})/)"
    assert [name for name in archive_of(site, game) if not re.match(allowed, name)] == []


@pytest.mark.parametrize("game", INFO)
def test_an_archive_plays_from_its_unpacked_files_alone(site, game, tmp_path):
    write_files(archive_of(site, game), tmp_path)
    result = subprocess.run(
        [sys.executable, "-E", "main.py", game, "--replay", "-"],
        input='{"t": 1, "report": true}\n',
        cwd=tmp_path / "assets",
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["texts"]


@pytest.mark.parametrize("game", INFO)
def test_no_game_of_ours_makes_the_bundled_runtime_carry_a_large_package(site, game):
    for path, source in archive_of(site, game).items():
        if path.endswith(".py"):
            names = imports(ast.parse(source), path.rpartition("/")[0].replace("/", "."))
            used = {package for name in names for package in with_parents(name)}
            assert used.isdisjoint(ONLY_ON_REQUEST), path


def test_an_upload_is_complete_in_itself(site):
    upload = unzipped((site / "tarnvugge.zip").read_bytes())
    assert set(local_links(upload["index.html"].decode())) <= upload.keys()


def test_the_notices_cover_the_fonts(site):
    assert "SIL OPEN FONT LICENSE" in (site / "licences.txt").read_text(encoding="utf-8").upper()


def test_a_game_built_alone_leaves_no_trace_of_the_others(tmp_path):
    build(tmp_path, [INFO["faca_hit"]])
    build(tmp_path, [INFO["tarnvugge"]])
    for name, content in (contents(tmp_path) | archive_of(tmp_path, "tarnvugge")).items():
        assert "faca" not in name
        assert b"faca_hit" not in content, name


def test_the_same_sources_give_the_same_site_and_stay_untouched(site, tmp_path):
    sources = contents(ROOT / "tarnvugge"), (ROOT / "main.py").read_bytes()
    assert contents(build(tmp_path, GAMES, make_zips=True)) == contents(site)
    assert sources == (contents(ROOT / "tarnvugge"), (ROOT / "main.py").read_bytes())


def test_a_title_stays_text(tmp_path):
    title = '</title><script>alert("$title")</script>'
    build(tmp_path, [dataclasses.replace(INFO["tarnvugge"], title=title)])
    for page in tmp_path.rglob("index.html"):
        assert title not in page.read_text(encoding="utf-8")
        assert html.escape(title) in page.read_text(encoding="utf-8")


def test_a_public_address_makes_link_previews_absolute(tmp_path, monkeypatch):
    monkeypatch.setenv("SCANLINE_URL", "https://example.org/arcade/")
    page = (build(tmp_path, [INFO["tarnvugge"]]) / "tarnvugge" / "index.html").read_bytes()
    assert b'"https://example.org/arcade/tarnvugge/preview.jpg"' in page


def test_a_failed_build_leaves_the_previous_site_whole(tmp_path):
    before = contents(build(tmp_path, [INFO["tarnvugge"]]))
    with pytest.raises(UserError, match=r"missing\.whl"):
        build(tmp_path, GAMES, runtime="bundled", pygame_wheel=tmp_path / "missing.whl")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("out", [ROOT, ROOT / "engine" / "site", ROOT / "assets"])
def test_the_site_is_never_built_among_the_sources(out):
    with pytest.raises(UserError, match="mix the site with the sources"):
        build(out, [INFO["tarnvugge"]])
