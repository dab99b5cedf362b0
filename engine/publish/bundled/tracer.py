"""Finds which modules each stage of a start imports. A script: it runs in Pyodide, on its own.

Each line of `stages.txt` names the modules that one stage asks for. Each line of `result` names
all that have been imported by the end of that stage.
"""

import sys


def _is_loaded(module: object) -> bool:
    return type(module).__name__ != "DeferredModule"


def main() -> None:
    with open("stages.txt") as stages, open("result", "w") as result:  # noqa: PTH123
        for stage in stages:
            for name in stage.split():
                try:
                    __import__(name)
                    hasattr(sys.modules[name], "__path__")  # which loads a deferred module
                except ImportError:  # it is for a desktop only
                    pass
            loaded = [name for name, module in sys.modules.items() if _is_loaded(module)]
            print(*loaded, file=result)


if __name__ == "__main__":
    main()
