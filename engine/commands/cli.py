"""The command line: playing, and the commands `new`, `build`, `serve` and `view`."""

import argparse
import io
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from ..base.errors import UserError
from ..base.events import Size
from ..base.paths import script_folder, script_name
from ..base.version import VERSION
from ..game import GameInfo, game_to_start
from ..host.play import Options, play
from ..host.replay import script
from .mistakes import check_game

SITE = Path("build/site")
COMMANDS = """other commands, each of which takes --help:
  new DIR               start a project of your own
  build                 make the web site
  serve                 show that site in a browser
  view MODEL            look at a 3D model
"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def main(
    games: Sequence[GameInfo],
    arguments: Sequence[str],
    modules: Mapping[str, str | None] | None = None,
) -> int:
    """Run one command, and return its exit status. `modules` is as in `publish.sources.Origin`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a name's letters
    try:
        for game in games:
            check_game(game)
        match arguments:
            case ["build", *rest]:
                _build(games, modules or dict.fromkeys(game.name for game in games), rest)
            case ["new", *rest]:
                _new(rest)
            case ["serve", *rest]:
                _serve(rest)
            case ["view", *rest]:
                _view(rest)
            case _:
                _play(games, arguments)
    except (UserError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _play(games: Sequence[GameInfo], arguments: Sequence[str]) -> None:
    parser = _Parser(
        description="Play a game, or pick one in the launcher.",
        epilog=COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("game", nargs="?", choices=[game.name for game in games], default=game_to_start(games))
    add("--version", action="version", version=f"scanline-arcade {VERSION}")
    _add_play_options(parser)
    play(games, Options(**vars(parser.parse_args(arguments))))


def _add_play_options(parser: _Parser) -> None:
    add = parser.add_argument
    add("--size", type=_size, metavar="WxH", help="logical pixels (default: 1280x720)")
    add("--density", type=_density, metavar="D", help="device pixels to a logical pixel")
    add("--language", metavar="CODE", help='"en", "original" or another code, for this run')
    add("--seed", type=int, metavar="N", help="repeatable randomness")
    add("--data-dir", type=_path, metavar="DIR", help="for saves (default: your data folder)")
    add("--record", type=_path, metavar="FILE", help="write the inputs, for --replay")
    add("--replay", type=_path, metavar="FILE", help='run with no window; "-" is standard input')


def _view(arguments: Sequence[str]) -> None:
    from .viewer import viewer

    parser = _Parser(usage="%(prog)s view MODEL [options]", description="Turn a model by dragging.")
    parser.add_argument("model", type=_path, metavar="MODEL", help="a .glb, .gltf or .obj file")
    _add_play_options(parser)
    options = vars(parser.parse_args(arguments))
    game = viewer(options.pop("model"))
    play([game], Options(game=game.name, **options))


def _new(arguments: Sequence[str]) -> None:
    from ..publish.new_project import write_project

    parser = _Parser(usage="%(prog)s new DIR", description="Start a project of your own.")
    parser.add_argument("folder", type=_path, metavar="DIR", help="absent or empty")
    write_project(parser.parse_args(arguments).folder)


def _build(
    games: Sequence[GameInfo], modules: Mapping[str, str | None], arguments: Sequence[str]
) -> None:
    from ..publish.site import build_site
    from ..publish.sources import Origin

    names = [game.name for game in games]
    parser = _Parser(usage="%(prog)s build [GAME ...] [options]", description="Build the site.")
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", help=f"any of {', '.join(names)} (default: all)")
    add("--runtime", choices=["pygbag", "bundled"], default="pygbag", help="default: pygbag")
    add("--out", type=_path, default=SITE, metavar="DIR", help=f"default: {SITE}")
    add("--zip", action="store_true", help="also write DIR/GAME.zip, for itch.io")
    add("--pygame-wheel", type=_path, metavar="FILE", help="use this instead of compiling one")
    options = parser.parse_intermixed_args(arguments)
    if unknown := [name for name in options.games if name not in names]:
        parser.error(f"there is no game called {unknown[0]!r} (choose from {', '.join(names)})")
    build_site(
        [game for game in games if game.name in (options.games or names)],
        Origin(script_folder(), script_name(), modules),
        options.out,
        runtime=options.runtime,
        make_zips=options.zip,
        pygame_wheel=options.pygame_wheel,
    )


def _serve(arguments: Sequence[str]) -> None:
    from ..publish.server import serve

    parser = _Parser(usage="%(prog)s serve [options]", description="Serve the built site.")
    add = parser.add_argument
    add("--dir", type=_path, default=SITE, help=f"default: {SITE}")
    add("--host", default="127.0.0.1", help="0.0.0.0 lets a phone on your network in")
    add("--port", type=int, default=8000, help="default: 8000")
    options = parser.parse_args(arguments)
    serve(options.dir, options.host, options.port)


def _size(text: str) -> Size:
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) != 2 or not all(side.strip().isdecimal() for side in sides):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 390x844")
    try:
        return script.checked_size([int(side) for side in sides])
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from error


def _density(text: str) -> float:
    try:
        return script.checked_density(float(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from error


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(text).expanduser() if text.startswith("~/") else Path(text)
