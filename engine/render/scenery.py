"""What never moves, and the hook for things that animate over it."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

import pygame

from ..base.colour import Colour
from .camera import Camera
from .glow import Glow
from .lighting import DEFAULT_LIGHTING, Lighting
from .mesh import Mesh

Result = TypeVar("Result")

Steps = Generator[None, None, Result]
"""Long work as a generator. It yields wherever it may pause for a frame, and returns its result."""

Painter = Callable[[pygame.Surface, tuple[int, int], Any], pygame.Rect]
"""`paint(surface, origin, state)` draws one frame of an animation, and returns what it touched.

`origin` is where the top left of the baked picture now lies on the surface.
"""


class Animation(Protocol):
    """Something that moves over baked scenery, beneath each frame's shadows, meshes and glows.

    `Drum` and `LightPool` are examples. Each frame, `Scene.states` gives each its state: an angle,
    a brightness, or any other value that compares equal while the picture stays the same.
    """

    def bake(self, picture: pygame.Surface, camera: Camera) -> Steps[Painter]:
        """Prepare to draw over this picture of the scenery, which `camera` took, in pixels.

        Yield every millisecond or so of work, and return the function that paints a frame.
        """


@dataclass(frozen=True, eq=False)
class Scenery:
    """What never moves. Make it once: it is baked to a picture that slides with `Camera.centre`.

    Its detail therefore costs nothing a frame. Any other change of camera bakes it again.
    """

    mesh: Mesh
    lighting: Lighting = DEFAULT_LIGHTING  # soft daylight by default
    surround: Colour = "#000000"  # what shows round it
    occluders: Mesh | None = None  # rough `Mesh.as_occluder` stand-ins for what meshes pass behind
    glows: Sequence[Glow] = ()  # baked into the picture
    animations: Sequence[Animation] = ()  # painted in this order
