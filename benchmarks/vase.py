"""The benchmarks' textured model: a vase of 6,000 triangles that fills the screen.

Its glaze is patterned all over, so that no part of it could be drawn as a flat colour.
"""

import math

import numpy as np

from engine import (
    Camera,
    Context,
    Directional,
    Game,
    GameInfo,
    Hemisphere,
    Lighting,
    Mesh,
    Scene,
    Texture,
    Ui,
    shapes,
)
from engine.render.mesh import UV
from engine.render.models.quads import join_into_quads

SIDES = 60
BANDS = 50  # each is two triangles to a side
HEIGHT = 4.4  # units; it is about 2 wide
TEXTURE_SIDE = 512  # texels
DISTANCE = 5  # units from the eye
ORBIT_SPEED = 0.6  # radians a second
LIGHTING = Lighting((Hemisphere("#ffffff", "#80788c", 0.6), Directional((1, 1, 1), "#fff0dc", 0.5)))
BACKGROUND = ("#39415c", "#12141f")


def glaze() -> Texture:
    u, v = np.meshgrid(*[np.linspace(0, math.tau, TEXTURE_SIDE, endpoint=False)] * 2)
    vines = np.sin(8 * u + 2 * np.sin(12 * v)) * np.sin(10 * v + 2 * np.sin(8 * u))
    ink = np.clip(3 * vines + 0.5, 0, 1)[..., None]
    wash = 0.5 + 0.5 * np.sin(np.stack([v, 2 * v + 2, v + u + 4], axis=2))
    return Texture(ink * (0.1, 0.2, 0.55) + (1 - ink) * (0.75 + 0.25 * wash))


def vase(sides: int = SIDES, bands: int = BANDS) -> Mesh:
    climb = np.linspace(0, 1, bands + 1)
    radii = np.sin(math.pi * climb) ** 0.3 * (0.95 + 0.14 * np.sin(9 * climb))
    profile = list(zip(radii, (climb - 0.5) * HEIGHT, strict=True))
    quads = shapes.lathe(profile, sides)
    assert quads.mapping is not None
    halves = (4 * np.arange(bands * sides)[:, None] + (0, 1, 2, 0, 2, 3)).reshape(-1, 3)
    corners = quads.positions.T[halves], quads.normals.T[halves], quads.mapping[UV].T[halves]
    return Mesh.of(*corners).textured(glaze())


class Vase(Game):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._mesh = join_into_quads(vase())  # as `load_model` does

    def scene(self) -> Scene:
        view, angle = self._context.view, ORBIT_SPEED * self._context.time
        eye = DISTANCE * math.sin(angle), math.sin(2 * angle), DISTANCE * math.cos(angle)
        width, height = view.size
        scale = 0.95 * max(width, height) * DISTANCE / HEIGHT
        roll = math.pi / 2 if width > height else 0  # it lies along the longer side
        return Scene(Camera(eye, scale=scale, roll=roll), LIGHTING, BACKGROUND, [self._mesh])

    def hud(self, ui: Ui) -> None:
        ui.text(f"{2 * SIDES * BANDS} triangles")


INFO = GameInfo("vase", "Vase", Vase)
