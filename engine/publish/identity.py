"""How a page presents itself: to a browser's tab, a home screen and a link preview."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from ..base.paths import ASSETS, ROOT
from ..game import GameInfo
from .files import Files, add_fingerprinted
from .pictures import cover_jpeg, icon_png
from .templates import Markup, fill


@dataclass(frozen=True)
class Identity:
    title: str
    description: str
    language: str
    background: str
    ink: str
    accent: str
    icon: Path
    cover: Path
    display: str


@dataclass(frozen=True)
class Head:
    """The tags for a page's head, and the files beside the page that they name."""

    tags: Markup
    files: Files
    icon: str


def game_identity(game: GameInfo) -> Identity:
    return Identity(
        *(game.title, game.description, game.language, game.background, game.ink, game.accent),
        icon=ASSETS / "covers" / f"{game.name}-icon.png",
        cover=ASSETS / "covers" / f"{game.name}.png",
        display="fullscreen",
    )


def arcade_identity(first_game: GameInfo) -> Identity:
    return Identity(
        title="Scanline Arcade",
        description="3D games in pure Python, drawn row by row with numpy. Nothing to install.",
        language="en",
        background="#0d1020",
        ink="#f2f4ff",
        accent="#ffc857",
        icon=ROOT / "favicon.png",
        cover=game_identity(first_game).cover,
        display="standalone",
    )


def head(identity: Identity, folder: str, root: str) -> Head:
    """The head of the page in `folder` ("" or "name/"), from which `root` leads back up."""
    files = {"preview.jpg": cover_jpeg(identity.cover), "icon.png": icon_png(identity.icon, 512)}
    icon = add_fingerprinted(files, "icon.png", icon_png(identity.icon, 192))
    files["manifest.webmanifest"] = _manifest(identity, {192: icon, 512: "icon.png"})
    tags = fill(
        "identity.html",
        title=identity.title,
        description=identity.description,
        background=identity.background,
        ink=identity.ink,
        accent=identity.accent,
        icon=icon,
        preview=_public_address(folder) + "preview.jpg",
        root=root,
    )
    return Head(tags, files, icon)


def _public_address(folder: str) -> str:
    """Most chat apps show a link's picture only if its address is absolute."""
    site = os.environ.get("SCANLINE_URL")
    return f"{site.rstrip('/')}/{folder}" if site else ""


def _manifest(identity: Identity, icons: dict[int, str]) -> bytes:
    manifest = {
        "name": identity.title,
        "description": identity.description,
        "lang": identity.language,
        "start_url": "index.html",
        "display": identity.display,
        "background_color": identity.background,
        "theme_color": identity.background,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png"}
            for size, name in icons.items()
        ],
    }
    return json.dumps(manifest, indent=2).encode()
