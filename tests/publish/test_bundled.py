import ast
import sys

import platformdirs
import pytest

from engine.base.errors import UserError
from engine.publish.bundled import compiler, ingredients
from engine.publish.bundled.cache import cached
from engine.publish.files import zipped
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
