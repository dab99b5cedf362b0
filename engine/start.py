"""The way in, on a desktop and in a browser."""

import importlib
import sys
from collections.abc import Sequence


def start(packages: Sequence[str]) -> None:
    """Run the games in these modules, each of which has an `INFO`."""
    games = [importlib.import_module(package).INFO for package in packages]
    if sys.platform == "emscripten":
        from .host import browser

        browser.start(games)
    else:
        from .commands import cli

        sys.exit(cli.main(games, sys.argv[1:]))
