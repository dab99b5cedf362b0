"""pygbag's own command, and what its runtime demands of the code that is shipped to it."""

import ast
import re
import sys

import pytest

import main
from engine.base.paths import ROOT
from engine.publish.archive import read_packed
from engine.publish.bundled.compiler import imports
from tests.publish.pygbag_command import run_pygbag_on_a_copy

GAMES = [module.partition(".")[0] for module in main.GAMES]
MISSING_OR_BROKEN = {"cProfile", "decimal", "statistics", "threading", "timeit", "unittest"}
MISSING_OR_BROKEN |= {"http", "socketserver", "wave", "zoneinfo"}
MISSING_OR_BROKEN |= {"fractions"}  # which imports decimal


def package_of(module):
    return module if (ROOT / module.replace(".", "/")).is_dir() else module.rpartition(".")[0]


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    return read_packed(run_pygbag_on_a_copy(tmp_path_factory.mktemp("pygbag") / "arcade"))


@pytest.fixture(scope="module")
def browser_sources(packed):
    """The source of each module that a browser can come to import."""
    modules = {
        re.sub(r"^assets/|(/__init__)?\.py$", "", path).replace("/", "."): content.decode()
        for path, content in packed.contents.items()
        if path.endswith(".py")
    }
    del modules["engine.commands.cli"]  # the desktop's way in
    del modules["engine.render.models.readers"]  # a site holds its models already converted
    reached, pending = {}, ["main", *main.GAMES]
    while pending:
        name = pending.pop()
        if name and name not in reached:
            pending.append(name.rpartition(".")[0])
            if name in modules:
                reached[name] = modules[name]
                pending += imports(ast.parse(modules[name]), package_of(name))
    return reached


def test_the_archive_holds_the_launcher_the_games_and_nothing_else(packed):
    top_level = {path.split("/")[1] for path in packed.contents}
    assert top_level == {"main.py", "engine", "assets", *GAMES}
    assert not [path for path in packed.contents if re.search("/publish/|__pycache__", path)]
    assert {f"assets/assets/covers/{game}.png" for game in GAMES} <= packed.contents.keys()


def test_the_page_is_ours(packed):
    assert "window.splash" in packed.page
    assert 'fopen("arcade.apk"' in packed.page


def test_the_dependency_block_is_exactly_what_the_loader_can_install(browser_sources):
    block = '# /// script\n# dependencies = ["numpy", "pygame-ce"]\n# ///\n'
    assert browser_sources["main"].replace("\r\n", "\n").startswith(block)


def test_shipped_code_imports_only_what_the_runtime_has(browser_sources):
    available = sys.stdlib_module_names - MISSING_OR_BROKEN | {"numpy", "pygame", "engine", *GAMES}
    assert "engine.host.browser" in browser_sources
    for module, source in browser_sources.items():
        used = {name.partition(".")[0] for name in imports(ast.parse(source), package_of(module))}
        assert used <= available, module


@pytest.mark.parametrize(
    "trap",
    [
        r"get_relative_mode|bytes\((pygame\.)?Color",  # kill the interpreter
        r"pygame\.(time\.)?Clock|time\.(wait|delay|sleep)\(",  # block the page
        r"open\(.*encoding=.ascii",  # broken
        r"(?m)^import random|^from random import (?!Random$)",  # seeded with 1 at every launch
        r"SysFont|pygame\.freetype|set_timer|surfarray\.array_",  # absent, or wrong
    ],
)
def test_shipped_code_avoids_the_runtimes_traps(browser_sources, trap):
    assert [module for module, source in browser_sources.items() if re.search(trap, source)] == []
