"""Builds the static site: all of it in memory first, so that a failure changes nothing."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from ..base.errors import UserError
from ..base.paths import ROOT
from ..game import GameInfo
from .archive import pack
from .bundled.runtime import assemble
from .files import zipped
from .output import install
from .pages import contents_of, lone_game, website
from .sources import Origin, Sources, gather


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
        bundled = assemble(contents_of(packed), pygame_wheel) if runtime == "bundled" else None
        site = website(packed, bundled)
        if make_zips:
            for game in games:
                site[f"{game.name}.zip"] = zipped(lone_game(game, packed[game], bundled))
        install(site, out)
    except OSError as error:
        raise UserError(f"cannot build the site in {out}: {error}") from error
    print(f"Built {', '.join(game.title for game in packed)} in {out}")


def _check_clear_of_sources(out: Path, origin: Origin, sources: Iterable[Sources]) -> None:
    """Refuse a folder from which a later build would pack this site into the next one."""
    used = {path.relative_to(origin.folder).parts[0] for each in sources for path in each.paths}
    folders = [ROOT / "engine", *(origin.folder / name for name in {"assets", *used})]
    place = out.resolve()
    if place == origin.folder or any(place.is_relative_to(folder) for folder in folders):
        raise UserError(f"{out} would mix the site with the sources: choose another --out")
