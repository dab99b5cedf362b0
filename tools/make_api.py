"""Write docs/api.md from the docstrings of the public API.

    python -m tools.make_api

It reads the source, and not the live objects, so the page is the same on every version of Python.
"""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import resolve_name
from itertools import zip_longest
from pathlib import Path

import engine
from engine.base.paths import ROOT

PAGE = ROOT / "docs" / "api.md"
LINE_WIDTH = 100  # characters
MISSING = "**Undocumented.**"
INTERNAL = ("For the engine:", "For hosts:")  # a member whose description begins so is left out
MADE_BY_THE_ENGINE = {"Pointers", "Save", "Saves", "Speaker", "Ui"}  # a game calls no constructor

INTRODUCTION = """\
# API reference

Every name here is imported from one place: `from scanline_arcade import Scene, shapes`, or, in a
checkout, `from engine import Scene, shapes`. [Writing a game](writing-a-game.md) shows how they fit
together. `python -m tools.make_api` writes this page from the docstrings.
"""

# The heading for the names that each module of the engine exports.
SECTIONS = {
    "Games": ("start", "game", "base.project", "base.view", "base.device", "base.paths"),
    "Scenes": ("render", "particles", "base.colour"),
    "The HUD": ("ui",),
    "Sound": ("audio", "synth"),
    "Saves": ("saves",),
    "Languages": ("base.language",),
}
LAST_SECTION = "Time, motion, arrays and caches"  # whatever else is public


@dataclass(frozen=True)
class Definition:
    """A function, class, constant or field, with the lines of the file that it is in."""

    name: str
    node: ast.stmt
    following: ast.stmt | None
    lines: list[str]

    @property
    def text(self) -> str:
        """Its docstring. A constant or a field may have a comment beside or above it instead."""
        if isinstance(self.node, ast.FunctionDef | ast.ClassDef):
            return ast.get_docstring(self.node) or ""
        match self.following:
            case ast.Expr(value=ast.Constant(value=str(docstring))):
                return inspect.cleandoc(docstring)
        comments = re.findall(r"  # (?!noqa|type:)(.*)", self.lines[self.node.lineno - 1])
        for line in reversed(self.lines[: self.node.lineno - 1]):
            if not line.lstrip().startswith("# "):
                break
            comments.insert(0, line.lstrip().removeprefix("# "))
        return " ".join(comments)

    @property
    def is_public(self) -> bool:
        """Whether it is meant for games."""
        return not self.name.startswith("_") and not self.text.startswith(INTERNAL)

    def members(self) -> list["Definition"]:
        """The public fields and methods of a class."""
        body = self.node.body if isinstance(self.node, ast.ClassDef) else []
        return [each for each in _definitions(body, self.lines) if each.is_public]


def page() -> str:
    """Return the whole reference."""
    sections = SECTIONS | {LAST_SECTION: engine._PUBLIC_MODULES}
    listed: set[str] = set()
    contents, bodies = [], []
    for heading, modules in sections.items():
        names = {name: f"engine.{module}" for module in modules for name in _exports(module)}
        ordered = sorted(names.keys() - listed, key=lambda name: (name.lower(), name))
        listed.update(ordered)
        links = ", ".join(f"[`{name}`](#{name.lower()})" for name in ordered)
        contents.append(f"| {heading} | {links} |")
        bodies.append(f"## {heading}")
        bodies += [block for name in ordered for block in _entry(name, names[name])]
    table = "\n".join(["| Part | Names |", "|---|---|", *contents])
    return "\n\n".join([INTRODUCTION.strip(), table, *bodies]) + "\n"


def _exports(module: str) -> list[str]:
    if module == "synth":
        return ["synth"]
    [names] = (each.node for each in _module(f"engine.{module}")[1] if each.name == "__all__")
    assert isinstance(names, ast.Assign)
    return list(ast.literal_eval(names.value))


def _entry(name: str, module: str) -> Iterator[str]:
    """Yield the paragraphs for one public name."""
    yield f"### {name}"
    found = module if name == "synth" else _find(name, module)
    if isinstance(found, str):
        tree, definitions = _module(found)
        yield _prose(ast.get_docstring(tree) or MISSING)
        for each in definitions:
            if isinstance(each.node, ast.FunctionDef) and each.is_public:
                yield from _function(each, f"{name}.")
    elif isinstance(found.node, ast.ClassDef):
        yield from _class(found)
    elif isinstance(found.node, ast.FunctionDef):
        yield from _function(found, "")
    else:
        yield _code(ast.unparse(found.node))
        yield _prose(found.text or MISSING)


def _class(definition: Definition) -> Iterator[str]:
    assert isinstance(definition.node, ast.ClassDef)
    for node in [] if definition.name in MADE_BY_THE_ENGINE else definition.node.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            yield _code(_signature(definition.name, node, with_result=False))
    yield _prose(definition.text or MISSING)
    members = definition.members()
    fields = [each for each in members if not isinstance(each.node, ast.FunctionDef)]
    if fields:
        rows = [(f"`{_field(each.node)}`", " ".join(each.text.split())) for each in fields]
        cells = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in rows)
        yield "\n".join(["| Field | Meaning |", "|---|---|", *(f"| {row} |" for row in cells)])
    for each in members:
        if isinstance(each.node, ast.FunctionDef):
            yield from _function(each, f"{definition.name}.")


def _field(node: ast.stmt) -> str:
    """Return a field's declaration, with its default as a caller would write it."""
    text = re.sub(r"field\(default_factory=(\w+)\)$", r"\1()", ast.unparse(node))
    return re.sub(r"field\(default(?:=|_factory=lambda: )(.*)\)$", r"\1", text)


def _function(definition: Definition, owner: str) -> Iterator[str]:
    node = definition.node
    assert isinstance(node, ast.FunctionDef)
    decorators = [ast.unparse(each) for each in node.decorator_list]
    if any(each.endswith((".setter", "overload")) for each in decorators):
        return
    if node.returns and any(each.endswith("property") for each in decorators):
        yield _code(f"{owner}{node.name}: {ast.unparse(node.returns)}")
    else:
        yield _code(_signature(owner + node.name, node, with_result=True))
    yield _prose(definition.text or MISSING)


def _signature(name: str, node: ast.FunctionDef, *, with_result: bool) -> str:
    arguments = re.sub(r"^(self|cls)(, |$)", "", ast.unparse(node.args)).replace("=", " = ")
    result = ast.unparse(node.returns) if with_result and node.returns else "None"
    line = f"{name}({arguments})" + ("" if result == "None" else f" -> {result}")
    if len(line) <= LINE_WIDTH:
        return line
    # Break before each argument: a comma that a name and its annotation, or a star, follows.
    return line.replace("(", "(\n    ", 1).replace(
        arguments, re.sub(r", (?=\*|\w+: )", ",\n    ", arguments) + ",\n", 1
    )


def _find(name: str, module: str) -> Definition | str:
    """Follow imports to where a name is defined. For a module, return its full name."""
    tree, definitions = _module(module)
    if matching := [each for each in definitions if each.name == name]:
        return matching[-1]  # after any overloads
    package = module if _path(module).stem == "__init__" else module.rpartition(".")[0]
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and name in (alias.name for alias in node.names):
            source = resolve_name("." * node.level + (node.module or ""), package)
            return _find(name, source) if node.module else f"{source}.{name}"
    raise LookupError(f"{module} exports {name}, but does not define or import it")


@cache
def _module(name: str) -> tuple[ast.Module, list[Definition]]:
    source = _path(name).read_text(encoding="utf-8")
    tree = ast.parse(source)
    return tree, list(_definitions(tree.body, source.splitlines()))


def _path(module: str) -> Path:
    stem = ROOT.joinpath(*module.split("."))
    return stem / "__init__.py" if (stem / "__init__.py").is_file() else stem.with_suffix(".py")


def _definitions(body: list[ast.stmt], lines: list[str]) -> Iterator[Definition]:
    for node, following in zip_longest(body, body[1:]):
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ):
                yield Definition(name, node, following, lines)


def _code(text: str) -> str:
    return f"```python\n{text}\n```"


def _prose(docstring: str) -> str:
    """Return a docstring or a comment with a capital, as a paragraph has."""
    return docstring[0].upper() + docstring[1:] if docstring.split()[0].islower() else docstring


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
