"""A skin's picture for the shop: the real knife, on its own colour."""

import math
from dataclasses import dataclass

import pygame

from engine.base.colour import mix
from engine.render import Camera, Renderer, Scene
from engine.ui.picture import round_corners
from faca_hit.scene.backdrop import LIGHTING, NIGHT
from faca_hit.scene.pieces import BURIED_TIP, REACH, knife
from faca_hit.skins import SKINS

CORNER = 9


@dataclass(frozen=True)
class Swatch:
    skin: str
    width: float
    height: float

    def render(self, density: float) -> pygame.Surface:
        size = max(round(self.width * density), 1), max(round(self.height * density), 1)
        slant, diagonal = math.atan2(self.height, self.width), math.hypot(self.width, self.height)
        mesh = knife(self.skin, whole=True).moved(z=-(BURIED_TIP + REACH) / 2)
        mesh = mesh.turned(x=math.pi / 2, z=slant - math.pi / 2)
        scale, centre = 0.84 * diagonal / (REACH - BURIED_TIP), (self.width / 2, self.height / 2)
        camera = Camera((0, 0, 5), (0, 0, 0), scale, centre, orthographic=True)
        colour = SKINS[self.skin].colour
        backdrop = mix(colour, NIGHT, 0.85), mix(colour, "#78828c", 0.5)
        picture = pygame.Surface(size, 0, 32)
        Renderer(picture, density).draw(Scene(camera, LIGHTING, backdrop, [mesh]))
        return round_corners(picture, CORNER * density)
