"""Follows docs/tutorial.md as a reader would: its commands, its changes and its new files."""

import re
import shlex
import shutil

from engine.base.paths import ASSETS, ROOT
from tests.audio.listening import OGG

INTERACTIVE = {
    "python main.py": ["main.py", "--replay", "-"],
    "python main.py serve": ["main.py", "serve", "--help"],
}


def code_blocks(page):
    """Each fenced block of a page of the manual, as its language and its text."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def follow_tutorial(maker):
    """Leaves the maker in the finished project, with its site built."""
    for language, text in code_blocks("tutorial.md"):
        heading, _, body = text.partition("\n")
        if language == "sh":
            for line in text.splitlines():
                _run(maker, line)
        elif language == "diff":
            _change(maker.folder / heading.removeprefix("--- "), body.splitlines(keepends=True))
        elif language == "python":
            maker.write({heading.removeprefix("# "): body})


def _run(maker, line):
    program, *arguments = shlex.split(line)
    if program == "cd":
        maker.folder /= arguments[0]
        # The files that the reader brings.
        shutil.copy(ASSETS / "tarnvugge" / "fredoka-600.ttf", maker.folder / "assets/title.ttf")
        shutil.copy(OGG, maker.folder / "assets/theme.ogg")
    elif program == "scanline-arcade":
        maker.succeed("-m", "scanline_arcade", *arguments)
    else:
        assert program == "python"
        maker.succeed(*INTERACTIVE.get(line, arguments))


def _change(path, lines):
    before = "".join(line[1:] for line in lines if line[0] != "+")
    after = "".join(line[1:] for line in lines if line[0] != "-")
    source = path.read_text(encoding="utf-8")
    assert source.count(before) == 1, f"the tutorial's change does not fit {path.name}: {before}"
    path.write_text(source.replace(before, after), encoding="utf-8")
