"""The software renderer. `raster.py` is the whole pipeline on one page."""

from engine.render import shapes
from engine.render.camera import Camera
from engine.render.drum import Drum
from engine.render.glow import Glow
from engine.render.lighting import Ambient, Directional, Fog, Hemisphere, Lighting, PointLight
from engine.render.limits import RenderLimitError
from engine.render.mesh import Mesh, join, rotations
from engine.render.renderer import Renderer
from engine.render.scene import Gradient, Scene, Scenery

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
    "join",
    "rotations",
    "shapes",
]
