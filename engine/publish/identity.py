"""How a page presents itself: to a browser's tab, a home screen and a link preview."""

import json
import os
from dataclasses import dataclass

import pygame

from ..app import portraits
from ..base.project import current_project
from ..game import GameInfo
from .files import Files, add_fingerprinted
from .pictures import cover_jpeg, icon_png
from .templates import Markup, fill


@dataclass(frozen=True)
class Identity:
    """What a page says of itself. `display` is the manifest's: how it opens once installed."""

    title: str
    description: str
    language: str
    background: str
    ink: str
    accent: str
    icon: pygame.Surface
    cover: pygame.Surface
    display: str


@dataclass(frozen=True)
class Head:
    """The tags for a page's head, and the files beside the page that they name."""

    tags: Markup
    files: Files
    icon: str


def game_identity(game: GameInfo) -> Identity:
    """Return the identity of a game's own page."""
    return Identity(
        title=game.title,
        description=game.description or game.tagline,
        language=game.language,
        background=game.background,
        ink=game.ink,
        accent=game.accent,
        icon=portraits.icon(game),
        cover=portraits.cover(game),
        display="fullscreen",
    )


def arcade_identity(first_game: GameInfo) -> Identity:
    """Return the identity of the front page."""
    project = current_project()
    return Identity(
        title=project.title,
        description=project.description,
        language="en",
        background=project.background,
        ink=project.ink,
        accent=project.accent,
        icon=portraits.project_icon([first_game]),
        cover=portraits.cover(first_game),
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
