"""Light and fog each corner. The later steps interpolate between corners: Gouraud shading."""

import numpy as np

from ...base.arrays import Array, clip_in_place
from ...base.colour import rgb
from ..camera import Camera
from ..lighting import Lighting, normalised
from ..mesh import COLOUR, EMISSIVE, NORMAL, OPACITY, POSITION, SHINE
from ..texture import Texture
from .faces import DISTANT_LIGHT, MAPPING, TEXTURE_NUMBER, Faces
from .polygons import Polygons, ShadowPlanes

# Blended polygons count as this much nearer, so that a shadow wins against its own floor.
BLEND_BIAS = 1.0001


def add_distant_light(faces: Faces, camera: Camera, lighting: Lighting) -> Faces:
    """Add the light that depends only on normals. Subdividing a polygon does not change it."""
    normals = normalised(faces.attributes[NORMAL])
    light = lighting.distant_light(faces.attributes[POSITION], normals)
    rows = np.concatenate([faces.attributes, light])
    if faces.has_textures:
        rows[OPACITY, rows[TEXTURE_NUMBER] > 0] = 1
    if rows[SHINE].any():
        highlights = lighting.highlights(normals, to_eye=-camera.axes[2])
        rows[EMISSIVE] += highlights * (rows[SHINE] * rows[OPACITY])
    return faces._replace(attributes=rows)


def reflected_light(attributes: Array, lighting: Lighting) -> Array:
    """Return the (3, corners) light that each corner reflects, times its opacity. It can pass 1."""
    light = attributes[DISTANT_LIGHT]
    if lighting.point_lights:
        positions, normals = attributes[POSITION], normalised(attributes[NORMAL])
        for lamp in lighting.point_lights:
            light = light + lamp.falling_on(positions, normals)
    reflected: Array = light * attributes[COLOUR] * attributes[OPACITY]
    return reflected


def unfogged_colours(attributes: Array, reflected: Array) -> Array:
    """Return (4, corners) red, green, blue and opacity from 0 to 1, premultiplied."""
    colours = attributes[EMISSIVE.start : OPACITY + 1].copy()
    colours[:3] += reflected
    return clip_in_place(colours, 0, 1)


def to_polygons(
    faces: Faces,
    solid: int,
    camera: Camera,
    lighting: Lighting,
    flash: float = 0.0,
    textures: tuple[Texture, ...] = (),
    shadow_planes: ShadowPlanes | None = None,
) -> Polygons:
    """Put lit faces on the screen, with their final colours. The first `solid` are solid."""
    points, attributes = np.array(camera.to_screen(faces.points)), faces.attributes
    reflected = reflected_light(attributes, lighting)
    mapping, is_plain = None, None
    if textures:
        # A textured polygon's reflected light multiplies its texels. What is left in its colour,
        # such as fog and highlights, is a see-through layer over them.
        u, v, number = attributes[MAPPING]
        q = np.ones_like(points[2]) if camera.orthographic else points[2]
        mapping = np.array([u * q, v * q, q, number, *reflected])
        is_plain = attributes[TEXTURE_NUMBER] == 0
        reflected = reflected * is_plain
    colours = unfogged_colours(attributes, reflected)
    opacity = colours[3].copy()
    if is_plain is not None:
        colours[3] *= is_plain

    if fog := lighting.fog:
        _fade(colours, opacity, rgb(fog.colour), fog.thickness(faces.points[2]).astype(np.float32))
    if flash > 0:
        _fade(colours, opacity, rgb("white"), min(flash, 1))

    if solid < len(faces.sizes):
        points[2, faces.sizes[:solid].sum() :] *= BLEND_BIAS
    return Polygons(
        points, colours, faces.sizes, faces.source, solid, mapping, textures, shadow_planes
    )


def _fade(colours: Array, opacity: Array, toward: Array, amount: Array | float) -> None:
    """Mix `colours` in place with one (3, 1) colour, where a polygon has this opacity."""
    target = np.ones((4, 1), np.float32)
    target[:3] = toward
    colours += (target * opacity - colours) * amount
