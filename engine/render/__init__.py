"""The software renderer. `raster.py` is the whole pipeline on one page."""

from . import shapes
from .camera import Camera
from .drum import Drum
from .glow import Glow
from .lighting import Ambient, Directional, Fog, Hemisphere, Lighting, PointLight
from .limits import RenderLimitError
from .mesh import Mesh, join, rotations
from .renderer import Renderer
from .scene import Gradient, Scene, Scenery
from .texture import Texture

__all__ = [
    "Ambient",
    "Camera",
    "Directional",
    "Drum",
    "Fog",
    "Glow",
    "Gradient",
    "Hemisphere",
    "Lighting",
    "Mesh",
    "PointLight",
    "RenderLimitError",
    "Renderer",
    "Scene",
    "Scenery",
    "Texture",
    "join",
    "rotations",
    "shapes",
]
