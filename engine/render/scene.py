"""What a game hands the renderer each frame."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..base.colour import Colour
from .camera import Camera
from .glow import Glow
from .lighting import Lighting
from .mesh import Mesh
from .scenery import Scenery

Gradient = tuple[Colour, ...]  # evenly spaced from the top of the screen to the bottom


@dataclass(frozen=True)
class Scene:
    camera: Camera
    lighting: Lighting
    background: Gradient | Scenery
    meshes: Sequence[Mesh]
    glows: Sequence[Glow] = ()
    flash: float = 0.0  # how far meshes and a gradient are washed toward white, from 0 to 1
    states: Sequence[object] = ()  # one for each of the scenery's animations
    shadows: Sequence[Glow] = ()  # each takes its light from the scenery, beneath the meshes
    occluders: Mesh | None = None  # in place of the scenery's, when fewer will do for this frame
    turn: float = 0.0  # of the scenery's drum, about Y
    flicker: Sequence[float] = ()
