"""The site's two kinds of page, each with the files that lie beside it."""

import html
from collections.abc import Sequence

from ..game import GameInfo
from .archive import Packed
from .bundled.runtime import Runtime
from .files import Files, add_fingerprinted, zipped
from .identity import arcade_identity, game_identity, head
from .pictures import cover_jpeg
from .templates import Markup, fill, replace_section, script_value

SERVICE_WORKER = "service_worker.js"


def front_page(games: Sequence[GameInfo], *, offline: bool) -> Files:
    identity = arcade_identity(games[0])
    page_head = head(identity, folder="", root="")
    files = dict(page_head.files)
    cards = [
        fill(
            "card.html",
            picture=add_fingerprinted(files, f"{game.name}/cover.jpg", _cover(game)),
            name=game.name,
            title=game.title,
            language=game.language,
            tagline=game.tagline,
            controls=game.controls,
            accent=game.accent,
            background=game.background,
        )
        for game in games
    ]
    script = Markup(f"<script>\n{_keep_offline('')}\nkeepOffline();\n</script>" if offline else "")
    page = fill(
        "front.html",
        identity=page_head.tags,
        icon=page_head.icon,
        title=identity.title,
        description=identity.description,
        cards=Markup("\n".join(cards)),
        script=script,
    )
    return files | {"index.html": page.encode()}


def game_page(game: GameInfo, packed: Packed, runtime: Runtime | None, root: str) -> Files:
    """A game's folder. `root` leads from it to the files that the whole site shares."""
    page_head = head(game_identity(game), folder=f"{game.name}/", root=root)
    files = playable(packed, runtime, root)
    page = replace_section(files["index.html"].decode(), "identity", page_head.tags)
    page = page.replace('<html lang="en">', f'<html lang="{html.escape(game.language)}">', 1)
    return page_head.files | files | {"index.html": page.encode()}


def playable(packed: Packed, runtime: Runtime | None, root: str) -> Files:
    """pygbag's page and archive, made to boot on the given runtime, or else on pygbag's."""
    files: Files = {}
    if runtime is None:
        archive = add_fingerprinted(files, packed.archive_name, zipped(packed.contents))
        page = packed.page.replace(f'"{packed.archive_name}"', f'"{archive}"')
    else:
        game = add_fingerprinted(files, "game.zlib", runtime.game_bundle(packed.contents))
        site = {role: root + name for role, name in runtime.parts.items()} | {
            "game": game,
            "bytes": runtime.download_size + len(files[game]),
            "lock": runtime.lock,
        }
        boot = fill("boot_bundled.html", site=script_value(site), keep_offline=_keep_offline(root))
        page = replace_section(packed.page, "boot", boot)
    return files | {"index.html": page.encode()}


def _cover(game: GameInfo) -> bytes:
    return cover_jpeg(game_identity(game).cover)


def _keep_offline(root: str) -> Markup:
    return fill("keep_offline.js", worker=script_value(root + SERVICE_WORKER))
