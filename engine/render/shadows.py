"""Shadows that meshes cast on a flat ground. `raster/shadow_planes.py` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..base.arrays import Array
from ..base.colour import Colour
from .camera import Position
from .lighting import Directional, Lighting, normalised
from .mesh import Mesh


@dataclass(frozen=True)
class CastShadows:
    """Sharp shadows on a plane, from a directional light: `Scene(..., shadows=[CastShadows()])`.

    They fall on the solid polygons that lie in the plane, and on baked scenery. Where they overlap
    they are no darker. They cost as much as drawing the casters again, so give simple stand-ins for
    detailed meshes. A caster need not be among the scene's meshes.
    """

    casters: Sequence[Mesh] | None = None  # by default, all of the scene's meshes
    ground: float | Position = 0.0  # the plane's height, or any point in it
    up: Position = (0, 1, 0)  # the plane's normal
    source: Position | None = None  # where the light comes from; by default the first Directional's
    colour: Colour = "#000000"
    opacity: float | None = None  # by default, the first Directional's share of the ground's light
    tolerance: float = 0.05  # units off the plane at which a polygon still lies in it

    def __post_init__(self) -> None:
        if isinstance(self.casters, Mesh):
            object.__setattr__(self, "casters", (self.casters,))

    def plane(self) -> Array:
        """For the engine: (4,) numbers whose dot product with (x, y, z, 1) is its height."""
        normal = normalised(np.array(self.up, float))
        ground = np.array(self.ground, float)
        return np.append(normal, -(normal @ ground if ground.ndim else normal[1] * ground))

    def toward_light(self, lighting: Lighting) -> Array:
        """For the engine: the (3,) unit vector toward the light that casts the shadows."""
        return (_sun(lighting) if self.source is None else Directional(self.source)).direction

    def opacity_under(self, lighting: Lighting) -> float:
        """For the engine: how dark the shadows are, from 0 to 1."""
        if self.opacity is not None:
            return self.opacity
        up = self.plane()[:3, None]
        sunlight = _sun(lighting).falling_on(0 * up, up).sum()
        return float(sunlight / (lighting.distant_light(0 * up, up).sum() + 1e-9))


def _sun(lighting: Lighting) -> Directional:
    for light in lighting.lights:
        if isinstance(light, Directional):
            return light
    raise ValueError("CastShadows needs a Directional light, or its own source and opacity")
