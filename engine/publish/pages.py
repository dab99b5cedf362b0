"""All the files of a site, given its packed games: pages, runtime, service worker and licences."""

import html
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import quote

from ..base.language import languages, translations
from ..game import GameInfo
from . import words
from .archive import TEMPLATE, Packed
from .bundled.bundle import compressed
from .bundled.runtime import BundledRuntime
from .credits import licences_text
from .files import Download, Files, files_of, fingerprinted, zipped
from .front_page import front_page
from .identity import Identity, arcade_identity, game_identity, head
from .listing import FRONT, Layout, describe, opening, storing_scripts, way_up
from .templates import (
    Markup,
    fill,
    replace_once,
    replace_section,
    script_value,
    scripts,
    section,
    source,
)

SERVICE_WORKER = "service_worker.js"


def website(games: Mapping[GameInfo, Packed], runtime: BundledRuntime | None) -> Files:
    """A front page, and a folder for each game. Without a runtime they use pygbag's."""
    paths = {game: f"{game.name}/" for game in games}
    layout = Layout([FRONT, *paths.values()], has_front_page=True, runtime=runtime)
    identities = {FRONT: arcade_identity(next(iter(games)))}
    identities |= {path: _identity(game) for game, path in paths.items()}

    files = front_page(layout, identities[FRONT], {game: identities[paths[game]] for game in games})
    for game, path in paths.items():
        files |= _game_page(layout, path, game, identities[path], games[game])
    return files | _shared_files(layout, identities, contents_of(games))


def lone_game(game: GameInfo, packed: Packed, runtime: BundledRuntime | None) -> Files:
    """A site of one game with its page at the top, as itch.io wants it."""
    layout = Layout([FRONT], has_front_page=False, runtime=runtime)
    identity = _identity(game)
    page = _game_page(layout, FRONT, game, identity, packed)
    return page | _shared_files(layout, {FRONT: identity}, packed.contents)


def contents_of(games: Mapping[GameInfo, Packed]) -> Files:
    """The files of all these archives together."""
    return {path: data for packed in games.values() for path, data in packed.contents.items()}


def _identity(game: GameInfo) -> Identity:
    """A link's preview is in the language that the link opens in."""
    identity = game_identity(game)
    description = identity.description
    translate = translations(game.name, game.language).gettext
    return replace(identity, description=description and translate(description))


def _game_page(
    layout: Layout, path: str, game: GameInfo, identity: Identity, packed: Packed
) -> Files:
    """pygbag's page, given the game's identity and made to boot on the site's runtime."""
    page = packed.page
    site_scripts = [scripts("language.js"), storing_scripts(layout), scripts("game.js")]
    if runtime := layout.runtime:
        own = compressed(f"{path}game", runtime.game_bundle(packed.contents))
        downloads = runtime.parts | {"game": own}
        page = replace_section(page, "boot", scripts("python.js", "boot_bundled.js"))
    else:
        own = fingerprinted(path + packed.archive_name, zipped(packed.contents))
        downloads = {"archive": own}
        archive_name = quote(own.path.removeprefix(path))
        page = replace_once(page, f'"{packed.archive_name}"', f'"{archive_name}"')
        site_scripts.append(scripts("archive.js"))
    page = replace_section(page, "site", Markup("\n".join(site_scripts)))
    page = replace_once(page, '<html lang="en">', f'<html lang="{html.escape(game.language)}">')

    page_head = head(identity, folder=path, root=way_up(path))
    icon = page_head.files[page_head.icon]
    listing = opening(
        layout,
        path,
        [game.language, *words.site_languages(), *sorted(languages(game.name))],
        words.site_words(words.GAME_PAGE),
        files={role: describe(download) for role, download in downloads.items()},
        pictures=[describe(Download(path + page_head.icon, icon, len(icon)))],
        python=runtime.settings if runtime else None,
    )
    page = replace_section(page, "identity", Markup(f"{listing}\n{page_head.tags}"))
    beside = page_head.files | {"index.html": page.encode()}
    return {path + name: content for name, content in beside.items()} | files_of([own])


def _shared_files(layout: Layout, identities: Mapping[str, Identity], game_files: Files) -> Files:
    offline = {quote(path): _offline_page(layout, path, identities[path]) for path in layout.pages}
    worker = f"const OFFLINE_PAGES = {script_value(offline)};\n\n{source(SERVICE_WORKER)}"
    files = {
        SERVICE_WORKER: worker.encode(),
        "licences.txt": licences_text(game_files, layout.runtime),
    }
    return files | files_of(layout.runtime.parts.values() if layout.runtime else [])


def _offline_page(layout: Layout, path: str, identity: Identity) -> str:
    """What the service worker shows for a page that it can neither fetch nor find stored."""
    page_languages = [identity.language, *words.site_languages()]
    return fill(
        "offline.html",
        opening=opening(layout, path, page_languages, words.site_words(words.OFFLINE_PAGE)),
        language=identity.language,
        title=identity.title,
        background=identity.background,
        ink=identity.ink,
        accent=identity.accent,
        splash_style=section(TEMPLATE.read_text(encoding="utf-8"), "splash style"),
        scripts=scripts("language.js"),
    )
