import importlib

import main

GAMES = [importlib.import_module(name).INFO for name in main.GAMES]
