"""Each game's cover and icon: a picture among the assets, or else one drawn from the game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from ..audio import Speaker
from ..base.events import Size
from ..base.paths import asset_folders
from ..base.project import current_project
from ..base.view import View
from ..game import GameInfo
from ..render import Renderer
from ..saves import MemoryStorage
from ..ui import load_picture
from .session import SECOND, Session, Setup

if TYPE_CHECKING:
    from .session import Session

COVER_SIZE = (1200, 630)  # pixels; the shape that link previews use
ICON_SIZE = (512, 512)  # pixels


def cover(game: GameInfo) -> pygame.Surface:
    """Return the wide picture for the launcher, the front page and link previews."""
    return _portrait(game, game.cover, f"covers/{game.name}.png", COVER_SIZE)


def icon(game: GameInfo) -> pygame.Surface:
    """Return the square picture for a window, a browser's tab and a home screen."""
    return _portrait(game, game.icon, f"covers/{game.name}-icon.png", ICON_SIZE)


def project_icon(games: Sequence[GameInfo]) -> pygame.Surface:
    """Return the project's own icon, or else its first game's."""
    name = current_project().icon
    return cropped(load_picture(name), ICON_SIZE) if name else icon(games[0])


def window_icon(session: "Session") -> pygame.Surface:
    """Return the icon of what is running, or else its scene as it is now.

    Playing a second copy of the game for a picture would disturb any state that it keeps globally.
    """
    game = session.info
    name = game.icon or _if_present(f"covers/{game.name}-icon.png") or current_project().icon
    picture = load_picture(name) if name else _scene_of(session, session.view.size)
    return cropped(picture, ICON_SIZE)


def cropped(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """Return the picture scaled to fill this size, cropped about its centre if need be."""
    crop = pygame.Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(crop), size)


def _portrait(game: GameInfo, given: str, usual: str, size: Size) -> pygame.Surface:
    name = given or _if_present(usual)
    return cropped(load_picture(name), size) if name else _drawn(game, size)


def _if_present(name: str) -> str:
    return name if any((folder / name).is_file() for folder in asset_folders()) else ""


def _drawn(game: GameInfo, size: Size) -> pygame.Surface:
    """Return the scene of a new game after its first second, without the HUD."""
    session = Session([game], Setup(game.name, 0, View(size), 0), MemoryStorage(), Speaker())
    session.advance(SECOND)
    return _scene_of(session, size)


def _scene_of(session: "Session", size: Size) -> pygame.Surface:
    picture = pygame.Surface(size)
    Renderer(picture).draw(session.game.scene())
    return picture
