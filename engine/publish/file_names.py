"""Finds the strings in a module that may name files, without running it."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from .modules import Module

PATH_FUNCTIONS = r"Path|path\.join|listdir|scandir"
OTHER_FUNCTIONS = r"print|text|warn|warning|\w*Error|save"  # given a message, or a file to write
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\d*[ds]")
LONGEST_FILE_NAME = 200  # characters; a longer string is prose


class FileName(NamedTuple):
    """A string that may name a file."""

    pattern: str  # a glob, with `*` for any part that is computed
    place: str  # the module and the line, for messages
    is_path: bool  # it is used as a path, so it may name a folder
    is_asset: bool  # it is given to `find_asset`, so it names a file whatever its suffix


def file_names(module: Module) -> Iterator[FileName]:
    """Yield each string of a module that could be the name of a file for it to read."""
    paths = {*_arguments_of(PATH_FUNCTIONS, module), *_operands_of_slashes(module)}
    assets = set(_arguments_of("find_asset", module))
    skipped: set[ast.AST] = set(_arguments_of(OTHER_FUNCTIONS, module))
    for node in module.nodes:  # each comes before its parts
        text = _template(node)
        is_name = text.isprintable() and len(text.encode()) <= LONGEST_FILE_NAME
        if isinstance(node, ast.expr) and node not in skipped and is_name and text.strip("{}"):
            pattern = re.sub(r"\*+", "*", PLACEHOLDER.sub("*", text.replace("[", "[[]")))
            place = f"{module.place}, line {node.lineno}"
            yield FileName(pattern, place, node in paths, node in assets)
        skipped.update(_joined_parts(node))


def _template(node: ast.AST) -> str:
    """Return the text that an expression makes, with `{}` for whatever is computed."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    return "".join(map(_template, _joined_parts(node))) or "{}"


def _joined_parts(node: ast.AST) -> list[ast.expr]:
    """Return the parts of an f-string, or the operands of `+`."""
    match node:
        case ast.JoinedStr(values=parts):
            return parts
        case ast.BinOp(op=ast.Add()):
            return [node.left, node.right]
    return []


def _arguments_of(functions: str, module: Module) -> Iterator[ast.expr]:
    """Yield the arguments of each call to a function whose name matches this pattern."""
    for node in module.nodes:
        if isinstance(node, ast.Call) and re.search(rf"\b({functions})$", ast.unparse(node.func)):
            yield from node.args


def _operands_of_slashes(module: Module) -> Iterator[ast.expr]:
    for node in module.nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            yield from (node.left, node.right)
