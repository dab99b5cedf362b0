"""Draw each game's cover and icon, and the README's picture, with the real renderer.

python -m tools.make_pictures
"""

from dataclasses import replace
from typing import NamedTuple

import pygame

from engine import Renderer
from engine.app.portraits import COVER_SIZE, ICON_SIZE
from engine.base.events import Size
from engine.base.paths import ASSETS, ROOT
from engine.host.replay import picture
from engine.ui.picture import round_corners
from tools.poses import posed

PHONE = (390, 844)  # logical pixels
README_DENSITY = 1.25
README_GAP = 24  # pixels between two phones
README_RADIUS = 35  # pixels, of a phone's corners


class Framing(NamedTuple):
    """What of a posed game's scene its cover and icon show."""

    middle: tuple[float, float, float]
    cover_height: float  # units, at the middle
    icon_height: float  # units, at the middle


# A game that is not listed has its pictures drawn from its first second, whenever they are needed.
FRAMING = {
    "faca_hit": Framing((0, -0.3, 0.6), cover_height=6.2, icon_height=6.4),
    "tarnvugge": Framing((0, 3.6, 0), cover_height=10.0, icon_height=9.0),
    "runehold": Framing((0.3, 0.6, -1.9), cover_height=8.0, icon_height=4.6),
}


def portrait(game: str, size: Size, units_high: float) -> pygame.Surface:
    """Return the posed game's scene, without its HUD."""
    scene = posed(game, PHONE).game.scene()
    middle, camera = FRAMING[game].middle, scene.camera.fitted(PHONE)
    _, _, pixels_a_unit = camera.locate(middle)
    camera = camera.magnified(size[1] / units_high / pixels_a_unit)
    camera = camera.centred(size[0] / 2, size[1] / 2).following(middle)
    surface = pygame.Surface(size)
    Renderer(surface).draw(replace(scene, camera=camera))
    return surface


def phones() -> pygame.Surface:
    """Return the posed games side by side, as phones show them."""
    screens = [picture(posed(game, PHONE), README_DENSITY) for game in FRAMING]
    width, height = screens[0].size
    stride = width + README_GAP
    sheet = pygame.Surface((len(screens) * stride - README_GAP, height), pygame.SRCALPHA)
    for index, screen in enumerate(screens):
        sheet.blit(round_corners(screen, README_RADIUS), (index * stride, 0))
    return sheet


def main() -> None:
    covers = ASSETS / "covers"
    for game, framing in FRAMING.items():
        cover = portrait(game, COVER_SIZE, framing.cover_height)
        icon = portrait(game, ICON_SIZE, framing.icon_height)
        pygame.image.save(cover, covers / f"{game}.png")
        pygame.image.save(icon, covers / f"{game}-icon.png")
    pygame.image.save(phones(), ROOT / "docs" / "games.png")


if __name__ == "__main__":
    main()
