"""A skin's picture for the shop: the real knife, on its own colour."""

import math
from dataclasses import dataclass

import pygame

from engine import Camera, Renderer, Scene, mix
from engine.ui.picture import round_corners
from faca_hit.rules.skins import SKINS
from faca_hit.scene.pieces import BURIED_TIP, BUTT, knife
from faca_hit.scene.scenery import LIGHTING, NIGHT

CORNER = 9  # pixels
FILL = 0.84  # the knife's length, as a share of the picture's diagonal


@dataclass(frozen=True)
class Swatch:
    """Art for the HUD, with its size in logical pixels."""

    skin: str
    width: float
    height: float

    def render(self, density: float) -> pygame.Surface:
        """Draw the knife along the picture's diagonal."""
        slant = math.atan2(self.height, self.width)
        mesh = knife(self.skin, whole=True).moved(z=-(BURIED_TIP + BUTT) / 2)
        mesh = mesh.turned(x=math.pi / 2, z=slant - math.pi / 2)
        scale = FILL * math.hypot(self.width, self.height) / (BUTT - BURIED_TIP)
        centre = self.width / 2, self.height / 2
        camera = Camera((0, 0, 5), (0, 0, 0), scale, centre, orthographic=True)
        colour = SKINS[self.skin].colour
        backdrop = mix(colour, NIGHT, 0.85), mix(colour, "#78828c", 0.5)
        size = max(round(self.width * density), 1), max(round(self.height * density), 1)
        picture = pygame.Surface(size, 0, 32)
        Renderer(picture, density).draw(Scene(camera, LIGHTING, backdrop, [mesh]))
        return round_corners(picture, CORNER * density)
