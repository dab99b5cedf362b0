"""What surrounds the tower: the sky, the light, the pedestal and the drop guide.

Shadows and the guide only look see-through. Each lies on one plain colour, so it is solid, with
that colour mixed in, and most frames need no blending at all.
"""

import math

import numpy as np

from engine.base.colour import Colour, rgb
from engine.render import Camera, Directional, Fog, Hemisphere, Lighting, Mesh, join, shapes
from engine.render.mesh import COLOUR, OPACITY

SKY = ("#fbd3df", "#ffe6df", "#fff4e0", "#e6f5df", "#c5efdc")
SHADE, PINK, GREEN = "#8a5f86", "#f0c3d1", "#9fdfc4"
FLOOR, LIFT = -0.5, 0.002
LIGHTING = Lighting(
    (Hemisphere("#fffaf6", "#f0dcee", 0.89), Directional((-0.35, 0.8, 0.55), "#fff6e6", 0.24)),
    Fog("#f3f4e2", 23, 50),
)


def laid_on(shadow: Mesh, surface: Colour) -> Mesh:
    colour = rgb(surface) + (shadow.corners[COLOUR] - rgb(surface)) * shadow.corners[OPACITY]
    return shadow.painted(colour, opacity=1).moved(y=LIFT)


def _plinth(radius: float, depth: float, bevel: float, sides: int, colour: Colour) -> Mesh:
    wall = [(radius + bevel, -depth), (radius + bevel, -0.8 * bevel), (radius, 0)]
    return join([shapes.disc(radius, sides), shapes.lathe(wall, sides)]).painted(colour)


_BASE_SHADOW = shapes.soft_shadow(4.0, 0.34, SHADE).moved(x=0.35)
_TOWER_SHADOW = shapes.soft_shadow(1, 0.5, "#3f7d73", 12).scaled(2.18, 1, 1.45)
PEDESTAL = join([_plinth(4.9, 1, 0.2, 56, PINK), laid_on(_BASE_SHADOW, PINK)]).moved(y=FLOOR)
_BASE_DEPTH = 2
_BASE = join([_plinth(2.2, _BASE_DEPTH, 0.12, 40, GREEN), laid_on(_TOWER_SHADOW, GREEN)])
_BASE_FOOT = (_BASE.positions[1] == -_BASE_DEPTH).nonzero()[0]

_STRIP = np.array([[-0.5, 0, 0], [-0.5, -0.25, 0], [0.5, -0.25, 0], [0.5, 0, 0]])
_BEAM = Mesh.of(_STRIP - np.arange(4)[:, None, None] * (0, 0.25, 0)).painted("#000000")
_WHITENESS = 0.55 + 0.45 * _BEAM.positions[1]
_SKY_CHANNELS, _SKY_STOPS = np.hstack([rgb(stop) for stop in SKY]), np.linspace(0, 1, len(SKY))


def base(tilt: float) -> Mesh:
    """It rocks with the tower, by this many radians. Its wall always ends just inside the floor."""
    corners = _BASE.corners.copy()
    floor = (FLOOR - 0.02 - corners[0, _BASE_FOOT] * math.sin(tilt)) / math.cos(tilt)
    corners[1, _BASE_FOOT] = np.minimum(floor, -0.1)
    return Mesh(corners, _BASE.sizes)


def guide(x: float, y: float, size: tuple[float, float], camera: Camera, height: int) -> Mesh:
    """A pale beam down from (x, y), behind the tower, on a screen of this height."""
    beam = _BEAM.scaled(*size, 1).moved(*((x, y, 0) + 0.6 * camera.axes[2]))
    down = camera.to_screen(camera.to_view(beam.positions))[1] / height
    sky = np.array([np.interp(down, _SKY_STOPS, channel) for channel in _SKY_CHANNELS])
    return beam.painted(emissive=sky + (1 - sky) * _WHITENESS)
