import ast
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import platformdirs
import pytest

from engine.base.errors import UserError
from engine.publish.bundled import compiler, ingredients
from engine.publish.bundled.cache import VERSIONS_KEPT, cached
from engine.publish.files import write_files, zipped
from engine.publish.programs import run


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path)


def imports_of(source):
    return compiler.imports(ast.parse(source), package="game.parts")


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("def rare():\n  try: pass\n  except OSError: import difflib", "difflib"),
        ("from ..rules import Tower", "game.rules.Tower"),
        ("import numpy as np\ndef rare(a): return np.ma.is_masked(a)", "numpy.ma"),
        ("if TYPE_CHECKING: pass\nelse: import json", "json"),
    ],
)
def test_imports_are_found_wherever_they_hide(source, name):
    assert name in imports_of(source)


@pytest.mark.parametrize("guard", ["TYPE_CHECKING", '__name__ == "__main__"'])
def test_imports_that_never_run_are_ignored(guard):
    assert imports_of(f"if {guard}: import doctest") == set()


def test_a_slow_step_runs_once_and_a_failed_one_is_not_kept():
    def fail(folder):
        (folder / "half").touch()
        raise UserError("no network")

    with pytest.raises(UserError):
        cached("step", "", fail)
    cached("step", "", lambda folder: (folder / "whole").touch())
    assert [path.name for path in cached("step", "", fail).iterdir()] == ["whole"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "a").write_bytes(b"fir"),
        lambda folder: (folder / "deep" / "b").write_bytes(b"sekond"),
        lambda folder: (folder / "a").unlink(),
        lambda folder: (folder / "stray").touch(),
        lambda folder: (shutil.rmtree(folder), folder.touch()),
    ],
    ids=["cut", "changed", "missing", "added", "a file in its place"],
)
def test_a_damaged_result_is_made_again_after_one_line(damage, capsys):
    files = {"a": b"first", "deep/b": b"second"}
    damage(cached("step-1", "", lambda folder: write_files(files, folder)))
    folder = cached("step-1", "", lambda folder: write_files(files, folder))
    assert {name: (folder / name).read_bytes() for name in files} == files
    assert not (folder / "stray").exists()
    assert capsys.readouterr().out == "The cached step-1 is damaged, and will be made again.\n"


def test_builds_side_by_side_share_a_cache_that_does_not_grow_for_ever(tmp_path):
    def build(version):
        cached(f"step-{version // 2}", "", lambda folder: (folder / "result").touch())

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(build, range(6 * VERSIONS_KEPT)))
    assert len(list(tmp_path.glob("step-*"))) == VERSIONS_KEPT


@pytest.mark.skipif(sys.platform != "linux", reason="pygame-ce is compiled on Debian")
@pytest.mark.parametrize("in_ci", [False, True])
def test_the_recipe_runs_from_a_crlf_checkout_and_ci_sees_its_log(
    tmp_path, monkeypatch, capfd, in_ci
):
    failing_tool = b"#!/bin/sh\necho the cause; echo the last line; exit 1\n"
    write_files(dict.fromkeys(["apt-get", "xz", "micromamba"], failing_tool), tmp_path / "bin")
    for tool in (tmp_path / "bin").iterdir():
        tool.chmod(0o755)
    checked_out = tmp_path / "compile_pygame.sh"
    checked_out.write_text(ingredients.recipe(), encoding="utf-8", newline="\r\n")
    monkeypatch.setattr(ingredients, "RECIPE", checked_out)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    monkeypatch.setenv("CI", "true" if in_ci else "")

    with pytest.raises(UserError, match="could not compile pygame-ce: the last line"):
        ingredients.compiled_pygame_wheel()
    assert ("the cause" in capfd.readouterr().err) == in_ci


@pytest.mark.parametrize(
    ("obtain", "advice"),
    [(ingredients.pyodide_folder, "nodejs.org"), (ingredients.compiled_pygame_wheel, "-wheel")],
)
def test_a_missing_tool_comes_with_advice(monkeypatch, obtain, advice):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match=f"was not found: .*{advice}"):
        obtain()


def test_a_failing_tool_is_quoted_in_one_line(tmp_path):
    with pytest.raises(UserError, match=r"^could not divide: ZeroDivisionError.*\.log\)$"):
        run("divide", sys.executable, "-c", "1 / 0", folder=tmp_path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"not a zip", "cannot read the wheel"),
        (zipped({"pygame/base.cpython-311-x86_64-linux-gnu.so": b""}), "not a pygame-ce wheel for"),
    ],
    ids=["damaged", "for a desktop"],
)
def test_a_wrong_pygame_wheel_is_refused(tmp_path, content, cause):
    (tmp_path / "pygame.whl").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        ingredients.check_pygame_wheel(tmp_path / "pygame.whl")
