"""The engine's layers, from the bottom up. A module may import its own layer and those below."""

import ast
from importlib.util import resolve_name

import pytest

from engine.base.paths import ROOT

LAYERS = [
    "base",
    "saves",
    "synth",
    "audio",
    "render",
    "particles",
    "ui",
    "game",
    "app",
    "host",
    "publish",
    "commands",
    "start",
]
MODULES = [
    path.relative_to(ROOT)
    for path in sorted((ROOT / "engine").rglob("*.py"))
    if path != ROOT / "engine" / "__init__.py"
]


def imported_layers(path):
    package = ".".join(path.parent.parts)
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            if module.partition(".")[0] == "engine":
                assert node.level, "installed, the engine has another name: import it relatively"
                yield from (f"{module}.{alias.name}".split(".")[1] for alias in node.names)


@pytest.mark.parametrize("path", MODULES, ids=str)
def test_imports_point_only_downward(path):
    own_layer = path.parts[1].removesuffix(".py")
    assert set(imported_layers(path)) <= set(LAYERS[: LAYERS.index(own_layer) + 1])
