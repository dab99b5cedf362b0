"""What a game hands the renderer each frame."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..base.colour import Colour
from .camera import Camera
from .drum import Drum
from .glow import Glow
from .lighting import Lighting
from .mesh import Mesh

Gradient = tuple[Colour, ...]  # evenly spaced from the top of the screen to the bottom


@dataclass(frozen=True, eq=False)
class Scenery:
    """What never moves. Make it once: it is drawn once, and slides with the camera's centre.

    Its detail therefore costs nothing a frame. Only `occluders`, a few polygons in the rough
    shape of the parts that things pass behind, take part in each frame's visibility.

    Each of `pools` brightens the surfaces under it, by as much as the scene's `flicker` says.
    They are drawn as rectangular patches, so they must not overlap.
    """

    mesh: Mesh
    lighting: Lighting
    surround: Colour
    occluders: Mesh
    glows: Sequence[Glow] = ()
    pools: Sequence[Glow] = ()
    drum: Drum | None = None


@dataclass(frozen=True)
class Scene:
    camera: Camera
    lighting: Lighting
    background: Gradient | Scenery
    meshes: Sequence[Mesh]
    glows: Sequence[Glow] = ()
    flash: float = 0.0  # how far meshes and a gradient are washed toward white, from 0 to 1
    flicker: Sequence[float] = ()  # from 0 to 1, for each of the scenery's pools
    shadows: Sequence[Glow] = ()  # each takes its light from the scenery, beneath the meshes
    occluders: Mesh | None = None  # in place of the scenery's, when fewer will do for this frame
    turn: float = 0.0  # of the scenery's drum, about Y
