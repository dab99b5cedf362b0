"""Draw each game's cover and icon, and the README's picture, with the real renderer.

python -m tools.make_pictures
"""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

import pygame

from benchmarks.bots import bots_for, run
from engine import Renderer, Size, round_corners
from engine.app.portraits import COVER_SIZE, ICON_SIZE
from engine.app.session import Session
from engine.base.paths import ASSETS, ROOT
from engine.host.replay import picture
from tarnvugge.game import Tarnvugge
from tools.poses import posed

PHONE = (390, 844)  # logical pixels
README_DENSITY = 1.25
README_GAP = 24  # pixels between two phones
README_RADIUS = 35  # pixels, of a phone's corners


class Frame(NamedTuple):
    """The part of a scene that a picture shows."""

    middle: tuple[float, float, float]
    height: float  # units, at the middle


class Shot(NamedTuple):
    """When and how a game is pictured."""

    delay: int  # frames from the end of the play to the picture
    cover: Frame
    icon: Frame


# A game that is not listed has its pictures drawn from its first second, whenever they are needed.
SHOTS = {
    "faca_hit": Shot(9, Frame((0, -0.2, 0.6), 6.1), Frame((0, -0.2, 0.6), 6.0)),
    "tarnvugge": Shot(11, Frame((-0.7, 3.5, 0), 7.2), Frame((-0.8, 3.4, 0), 7.0)),
    "runehold": Shot(6, Frame((0.3, 0.4, -1.9), 8.2), Frame((-0.4, 1.3, -2.2), 4.2)),
}
THROWS_TO_A_COIN = (31, 40, 40)  # frames before each further knife, of which the last hits a coin
LEANING_COMBO = 5  # perfect landings in a row, by which Tårnvugge's tower leans well


def best_moment(game: str) -> Session:
    """Return the game as it is to be pictured."""
    session = posed(game, PHONE)
    if isinstance(tarnvugge := session.game, Tarnvugge):
        stacking = bots_for(game).stack(session)
        run(session, takewhile(lambda _: tarnvugge.run.combo < LEANING_COMBO, stacking))
    elif game == "faca_hit":
        for wait in THROWS_TO_A_COIN:
            run(session, range(wait))
            run(session, bots_for(game).throw_knives(session, 1))
    run(session, range(SHOTS[game].delay))
    return session


def portrait(game: str, size: Size, frame: Frame) -> pygame.Surface:
    """Return the game's scene, without its HUD."""
    scene = best_moment(game).game.scene()
    camera = scene.camera.fitted(PHONE)
    _, _, pixels_a_unit = camera.locate(frame.middle)
    camera = camera.magnified(size[1] / frame.height / pixels_a_unit)
    camera = camera.centred(size[0] / 2, size[1] / 2).following(frame.middle)
    surface = pygame.Surface(size)
    Renderer(surface).draw(replace(scene, camera=camera))
    return surface


def phones() -> pygame.Surface:
    """Return the games side by side, as phones show them."""
    screens = [picture(best_moment(game), README_DENSITY) for game in SHOTS]
    width, height = screens[0].size
    stride = width + README_GAP
    sheet = pygame.Surface((len(screens) * stride - README_GAP, height), pygame.SRCALPHA)
    for index, screen in enumerate(screens):
        sheet.blit(round_corners(screen, README_RADIUS), (index * stride, 0))
    return sheet


def main() -> None:
    covers = ASSETS / "covers"
    for game, shot in SHOTS.items():
        cover = portrait(game, COVER_SIZE, shot.cover)
        icon = portrait(game, ICON_SIZE, shot.icon)
        pygame.image.save(cover, covers / f"{game}.png")
        pygame.image.save(icon, covers / f"{game}-icon.png")
    pygame.image.save(phones(), ROOT / "docs" / "games.png")


if __name__ == "__main__":
    main()
