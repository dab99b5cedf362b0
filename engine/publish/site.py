"""Builds the static site: all of it in memory first, so that a failure changes nothing."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..base.errors import UserError
from ..base.paths import ROOT
from ..game import GameInfo
from .archive import Packed, pack
from .bundled.runtime import Runtime, assemble
from .files import Files, under, zipped
from .notices import notices
from .output import install
from .pages import SERVICE_WORKER, front_page, game_page
from .sources import Origin, Sources, gather
from .templates import WEB


def build_site(
    games: Sequence[GameInfo],
    origin: Origin,
    out: Path,
    *,
    runtime: str,
    make_zips: bool,
    pygame_wheel: Path | None,
) -> None:
    """Write the site of these games into `out`, for the runtime `pygbag` or `bundled`."""
    if pygame_wheel and runtime != "bundled":
        raise UserError("--pygame-wheel needs --runtime bundled")
    if any(game.name == "runtime" for game in games):
        raise UserError("a game cannot be called 'runtime', as one of the site's folders is")
    try:
        sources = {game: gather(game.name, origin, runtime) for game in games}
        _check_clear_of_sources(out, origin, sources.values())
        packed = {game: pack(game.name, origin, sources[game]) for game in games}
        bundled = (
            assemble(_contents(packed.values()), pygame_wheel) if runtime == "bundled" else None
        )
        site = _site(packed, bundled)
        if make_zips:
            site |= {f"{game.name}.zip": _upload(game, packed[game], bundled) for game in packed}
        install(site, out)
    except OSError as error:
        raise UserError(f"cannot build the site in {out}: {error}") from error
    print(f"Built {', '.join(game.title for game in packed)} in {out}")


def _site(packed: dict[GameInfo, Packed], runtime: Runtime | None) -> Files:
    site = front_page(list(packed), offline=runtime is not None)
    for game, packed_game in packed.items():
        site |= under(game.name, game_page(game, packed_game, runtime, root="../"))
    return site | shared_files(_contents(packed.values()), runtime)


def _upload(game: GameInfo, packed: Packed, runtime: Runtime | None) -> bytes:
    """One game with its page at the top, as itch.io wants it."""
    page = game_page(game, packed, runtime, root="")
    return zipped(page | shared_files(packed.contents, runtime))


def shared_files(game_files: Files, runtime: Runtime | None) -> Files:
    """What lies at the top of a site, for all its games."""
    files = {"licences.txt": notices(game_files, runtime)}
    if runtime:
        files |= runtime.files | {SERVICE_WORKER: (WEB / SERVICE_WORKER).read_bytes()}
    return files


def _contents(packed_games: Iterable[Packed]) -> Files:
    return {path: data for packed in packed_games for path, data in packed.contents.items()}


def _check_clear_of_sources(out: Path, origin: Origin, sources: Iterable[Sources]) -> None:
    """Refuse a folder from which a later build would pack this site into the next one."""
    used = {path.relative_to(origin.folder).parts[0] for each in sources for path in each.paths}
    folders = [ROOT / "engine", *(origin.folder / name for name in {"assets", *used})]
    place = out.resolve()
    if place == origin.folder or any(place.is_relative_to(folder) for folder in folders):
        raise UserError(f"{out} would mix the site with the sources: choose another --out")
