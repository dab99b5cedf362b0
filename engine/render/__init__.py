"""The software renderer. `renderer.py` draws a scene, and `raster/pipeline.py` its meshes."""

from . import shapes
from .camera import Camera
from .drum import Drum, Stripe
from .glow import Glow
from .impostors import Impostor, draw_impostors
from .light_pool import LightPool
from .lighting import Ambient, Directional, Fog, Hemisphere, Lighting, PointLight
from .limits import RenderLimitError
from .mesh import Mesh, join, rotations
from .models import Model, load_model
from .picking import Hit, Ray
from .renderer import Renderer
from .scene import Gradient, Scene
from .scenery import Animation, Painter, Scenery, Steps
from .shadows import CastShadows
from .texture import Texture

__all__ = [
    "Ambient",
    "Animation",
    "Camera",
    "CastShadows",
    "Directional",
    "Drum",
    "Fog",
    "Glow",
    "Gradient",
    "Hemisphere",
    "Hit",
    "Impostor",
    "LightPool",
    "Lighting",
    "Mesh",
    "Model",
    "Painter",
    "PointLight",
    "Ray",
    "RenderLimitError",
    "Renderer",
    "Scene",
    "Scenery",
    "Steps",
    "Stripe",
    "Texture",
    "draw_impostors",
    "join",
    "load_model",
    "rotations",
    "shapes",
]
