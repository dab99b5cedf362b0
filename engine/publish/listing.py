"""What a page tells its own scripts: where it is, which files it needs, and its words.

The worker that stores a page for offline play reads the same listing, so the two cannot disagree.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from ..base.project import current_project
from .bundled import ingredients
from .bundled.runtime import BundledRuntime
from .files import Download
from .templates import Markup, script_value, scripts, source
from .words import Words

FRONT = ""  # the path of the front page, or of a game's that stands alone


@dataclass(frozen=True)
class Layout:
    """What all the pages of one site have in common."""

    pages: Sequence[str]
    """The path of each page from the top of the site: "" or "name/"."""
    has_front_page: bool
    runtime: BundledRuntime | None
    """The bundled runtime, or None for pygbag's."""


def way_up(path: str) -> str:
    """The relative address that leads from a page to the top of its site."""
    return "../" * path.count("/")


def describe(download: Download) -> dict[str, object]:
    """A file's entry in a listing."""
    return {
        "path": quote(download.path),
        "size": len(download.content),
        "unpackedSize": download.unpacked_size,
    }


def opening(
    layout: Layout, path: str, languages: Sequence[str], words: Words, **more: object
) -> Markup:
    """The listing and the script that reads it, which go before any link in a page's head.

    `languages` are those that the page may be asked for, with its own first.
    """
    listing = {
        "root": way_up(path),
        "path": quote(path),
        "pages": [quote(page) for page in layout.pages],
        "home": "index.html" if layout.has_front_page and path != FRONT else None,
        "languageKey": f"{current_project().saves_place}/language",
        "languages": list(dict.fromkeys(languages)),
        "words": words,
        **more,
    }
    return Markup(f"{_data('listing', listing)}\n{scripts('address.js')}")


def storing_scripts(layout: Layout) -> Markup:
    """What a page needs in order to download, check and store files."""
    worker = source("downloader.js") + (ingredients.xz_script() if layout.runtime else "")
    return Markup(f"{_data('downloader', worker)}\n{scripts('files.js')}")


def _data(name: str, value: object) -> str:
    return f'<script id="{name}" type="application/json">{script_value(value)}</script>'
