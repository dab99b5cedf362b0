"""The plainest renderer there is: a ray for each pixel, and all the lighting at each hit.

It shares no arithmetic with the rasterizer but the camera's axes. Colours here run from 0 to 1.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pygame

from engine.render import Ambient, Directional, Lighting, Mesh, Renderer, Scene, Texture
from engine.render.camera import NEAR

UNLIT = Lighting([Ambient()])
BACKGROUND = (10, 20, 30)
MIPMAP_CHOICES = (-0.5, 0, 0.5, 1)  # levels either side of a pixel's own that will do


@dataclass
class Polygon:
    points: np.ndarray  # (corners, 3)
    colours: np.ndarray  # (3,), or (corners, 3) that are linear across it
    opacity: float = 1
    texture: Texture | None = None  # square, with a side that is a power of two
    uv: np.ndarray | None = None  # (corners, 2), linear across it

    def __post_init__(self):
        self.points = np.asarray(self.points, np.float32).astype(float)
        self.colours = np.broadcast_to(self.colours, self.points.shape)
        normal = np.cross(self.points, np.roll(self.points, -1, axis=0)).sum(axis=0)
        self.normal = normal / np.linalg.norm(normal)

    def mesh(self):
        mesh = Mesh.of(self.points[None]).painted(self.colours.T, opacity=self.opacity)
        return mesh.textured(self.texture, self.uv) if self.texture else mesh

    def hit(self, origin, ray):
        """The distance along each ray to the plane, the point, and whether it is inside."""
        distance = (self.points[0] - origin) @ self.normal / (ray @ self.normal)
        point = origin + ray * distance[..., None]
        inside = np.ones(distance.shape, bool)
        for start, end in zip(self.points, np.roll(self.points, -1, axis=0), strict=True):
            inward = np.cross(self.normal, end - start)
            inside &= point @ inward >= start @ inward
        return distance, point, inside

    def at(self, values, point):
        """Interpolate values from the corners to points in the plane."""
        first = self.points[1] - self.points[0]
        axes = np.array([first, np.cross(self.normal, first)]).T
        corners = np.c_[(self.points - self.points[0]) @ axes, np.ones(len(values))]
        fit = np.linalg.lstsq(corners, values, rcond=None)[0]
        return (point - self.points[0]) @ axes @ fit[:2] + fit[2]


def rasterized(polygons, size, camera, lighting=UNLIT, *, smooth=False, **scene):
    """(width, height, 3) levels."""
    surface = pygame.Surface(size, 0, 32)
    meshes = [polygon.mesh() for polygon in polygons]
    Renderer(surface, smooth=smooth).draw(Scene(camera, lighting, BACKGROUND, meshes, **scene))
    return pygame.surfarray.array3d(surface).astype(float)


def traced(polygons, size, camera, lighting=UNLIT, ground=None, mipmap_bias=0):
    """(width, height, 3) levels, and a number for each pixel that changes at every edge.

    If there is a `ground`, the first Directional light casts shadows on that polygon.
    """
    x, y = np.indices(size) + 0.5
    right, down, forward = camera.axes
    aside = np.multiply.outer(x - camera.centre[0], right)
    aside = (aside + np.multiply.outer(y - camera.centre[1], down)) / camera.scale
    eye = np.array(camera.eye)
    origin, ray = (eye + aside, forward) if camera.orthographic else (eye, forward + aside)
    ray = np.broadcast_to(ray, aside.shape)

    picture = np.full((*size, 3), BACKGROUND) / 255
    nearest, regions = np.full(size, np.inf), np.zeros(size, int)
    for number, polygon in enumerate(sorted(polygons, key=lambda each: each.opacity < 1), start=1):
        depth, point, inside = polygon.hit(origin, ray)
        shown = inside & (ray @ polygon.normal < 0) & (depth >= NEAR) & (depth < nearest)
        in_shadow = np.zeros(shown.sum(), bool)
        if polygon is ground:
            in_shadow = _in_shadow(point[shown], polygons, ground, lighting)
        light = _light(lighting, point[shown], polygon, in_shadow)
        colour = polygon.at(polygon.colours, point[shown]) * light
        if polygon.texture:
            colour *= _texels(polygon, point, shown, mipmap_bias)
        colour = colour.clip(0, 1)
        if fog := lighting.fog:
            thickness = ((depth[shown] - fog.start) / (fog.end - fog.start)).clip(0, 1)
            colour += (_fractions(fog.colour) - colour) * thickness[:, None]

        picture[shown] += (colour - picture[shown]) * polygon.opacity
        if polygon.opacity == 1:
            nearest[shown], regions[shown] = depth[shown], 0
        regions[shown] += 2 * number + in_shadow
    return picture * 255, regions


def away_from_edges(regions):
    """Whether each pixel is in the same region as its eight neighbours."""
    around = np.lib.stride_tricks.sliding_window_view(np.pad(regions, 1, "edge"), (3, 3))
    return (around == regions[..., None, None]).all(axis=(2, 3))


def _fractions(colour):
    return np.array(pygame.Color(colour).normalized[:3])


def _unit(vector):
    return np.array(vector) / np.linalg.norm(vector, axis=-1, keepdims=True)


def _light(lighting, point, polygon, in_shadow):
    total = np.zeros(point.shape)
    for light in lighting.lights:
        if isinstance(light, Ambient):
            share = np.ones(in_shadow.shape)
        elif isinstance(light, Directional):
            share = max(_unit(light.source) @ polygon.normal, 0) * ~in_shadow
        else:
            to_light = light.position - point
            fade = np.maximum(1 - np.linalg.norm(to_light, axis=-1) / light.reach, 0) ** 2
            share = np.maximum(_unit(to_light) @ polygon.normal, 0) * fade
        total += share[..., None] * _fractions(light.colour) * light.strength
    return total


def _in_shadow(point, polygons, ground, lighting):
    sun = _unit(next(light for light in lighting.lights if isinstance(light, Directional)).source)
    blocked = np.zeros(len(point), bool)
    for caster in (each for each in polygons if each is not ground):
        distance, _, inside = caster.hit(point, sun)
        blocked |= inside & (distance > 0) & (caster.normal @ sun > 0)
    return blocked


def _texels(polygon, point, shown, mipmap_bias):
    """The nearest texel, in the first level whose texels are no smaller than the pixel."""
    side, uv = polygon.texture.size[0], polygon.at(polygon.uv, point)
    footprint = np.abs([step[shown] for step in np.gradient(uv, axis=(0, 1))]).max(axis=(0, 2))
    level = np.ceil(np.log2(footprint * side + 1e-9) + mipmap_bias).clip(0, np.log2(side))
    colours = np.zeros((len(level), 3))
    for number in np.unique(level):
        cells = side >> int(number)
        column, row = (uv[shown][level == number] % 1 * cells).astype(int).T % cells
        colours[level == number] = _averaged(polygon.texture, cells)[row, column]
    return colours


@cache
def _averaged(texture, cells):
    block = texture.size[0] // cells
    return texture.texels.reshape(cells, block, cells, block, 3).mean(axis=(1, 3)) / 255
