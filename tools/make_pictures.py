"""Draw each game's cover and icon, and the README's picture, with the real renderer.

python -m tools.make_pictures
"""

from dataclasses import replace

import pygame

from engine.base.events import Size
from engine.base.paths import ASSETS, ROOT
from engine.host.replay import picture
from engine.render import Renderer
from engine.render.mesh import Vector
from engine.ui.panel import Panel, PanelStyle
from tools.poses import posed

PHONE, COVER, ICON = (390, 844), (1200, 630), (512, 512)
README_DENSITY, README_GAP, README_RADIUS = 1.25, 24, 28

# The point to put in the middle, and how many units show from top to bottom in a cover and an icon.
FRAMING: dict[str, tuple[Vector, float, float]] = {
    "faca_hit": ((0, -0.3, 0.6), 6.2, 6.4),
    "tarnvugge": ((0, 3.6, 0), 10.0, 9.0),
    "runehold": ((0.3, 0.6, -1.9), 8.0, 4.6),
}


def portrait(game: str, size: Size, middle: Vector, units: float) -> pygame.Surface:
    """The scene alone."""
    scene = posed(game, PHONE).game.scene()
    camera = scene.camera.magnified(size[1] / units / scene.camera.locate(middle)[2])
    camera = replace(camera, centre=(size[0] / 2, size[1] / 2)).following(middle)
    surface = pygame.Surface(size)
    Renderer(surface).draw(replace(scene, camera=camera))
    return surface


def three_phones() -> pygame.Surface:
    outline = Panel(*PHONE, PanelStyle("#ffffff", README_RADIUS)).render(README_DENSITY)
    stride = outline.width + README_GAP
    sheet = pygame.Surface((len(FRAMING) * stride - README_GAP, outline.height), pygame.SRCALPHA)
    for index, game in enumerate(FRAMING):
        sheet.blit(picture(posed(game, PHONE), README_DENSITY), (index * stride, 0))
        sheet.blit(outline, (index * stride, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return sheet


if __name__ == "__main__":
    for name, (middle, cover_units, icon_units) in FRAMING.items():
        cover, icon = (ASSETS / "covers" / f"{name}{kind}.png" for kind in ("", "-icon"))
        pygame.image.save(portrait(name, COVER, middle, cover_units), cover)
        pygame.image.save(portrait(name, ICON, middle, icon_units), icon)
    pygame.image.save(three_phones(), ROOT / "docs" / "games.png")
