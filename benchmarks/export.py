"""A game's scenes as plain coloured triangles, for other renderers to draw.

The peers get the easier job: corners arrive already lit and fogged, and every frame's geometry is
uploaded before the clock starts. They are spared our soft shadows on scenery, its flicker and its
drum's pattern.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from engine.base.arrays import Array, offsets, ranges
from engine.base.colour import levels
from engine.base.events import Size
from engine.render import Camera, Glow, Lighting, Mesh, Scene, Scenery, join, shapes
from engine.render.camera import NEAR, ORTHOGRAPHIC_FAR
from engine.render.glow import place
from engine.render.mesh import OPACITY
from engine.render.raster.faces import Faces
from engine.render.raster.polygons import backdrop
from engine.render.raster.vertex_lighting import add_distant_light, to_polygons
from engine.render.scene import Snapshot

NUMBERS_A_CORNER = 7  # x, y, z; red, green and blue times opacity; opacity


@dataclass(frozen=True)
class Export:
    """`corners.bin` holds float32 corners, three to a triangle. `frames.json` says what to draw.

    Each frame is a list of layers: a range of corners, a matrix to clip space (by columns), and a
    mode. "solid" tests and writes depth, "blended" only tests it, "flat" and "added" ignore it.
    """

    folder: Path
    size: Size

    @property
    def corners(self) -> Array:
        return np.fromfile(self.folder / "corners.bin", np.float32).reshape(-1, NUMBERS_A_CORNER)

    @property
    def frames(self) -> list[list[dict[str, Any]]]:
        return list(json.loads((self.folder / "frames.json").read_text())["frames"])


def export(scenes: Sequence[Scene], size: Size, density: float, folder: Path) -> Export:
    chunks: list[Array] = []

    def store(corners: Array) -> dict[str, int]:
        chunks.append(corners)
        return {"first": sum(map(len, chunks[:-1])), "count": len(corners)}

    scenery = scenes[0].background
    still = {}
    if isinstance(scenery, Scenery):
        layers = _lit(scenery.mesh, scenery.lighting, scenes[0].camera, flash=0)
        still = {mode: store(corners) for mode, corners in layers.items()}
    gradient = Snapshot.of(scenes[0], size, density).gradient
    if isinstance(scenery, Scenery):
        gradient = (levels(scenery.surround),)
    baked_glows = scenery.glows if isinstance(scenery, Scenery) else ()

    frames = []
    for scene in scenes:
        camera = scene.camera.magnified(density)
        world, screen = _to_clip(camera, size), _pixels_to_clip(size)
        moving = _lit(join(scene.meshes), scene.lighting, camera, scene.flash)
        sky = backdrop(gradient, size, scene.flash)
        sky_corners = _triangles(sky.points, sky.colours, sky.sizes)
        glows = _glows([*baked_glows, *scene.glows], camera)
        parts = [("flat", screen, store(sky_corners))] if len(gradient) > 1 else []
        for mode, corners in moving.items():
            parts += [(mode, world, still[mode])] if still else []
            parts += [(mode, world, store(corners))]
        parts += [("added", screen, store(glows))]
        frames.append([{"mode": m, "matrix": x, **span} for m, x, span in parts if span["count"]])

    folder.mkdir(parents=True, exist_ok=True)
    np.concatenate(chunks).astype(np.float32).tofile(folder / "corners.bin")
    clear = backdrop(gradient, size).colours[:, 0].tolist()
    (folder / "frames.json").write_text(
        json.dumps({"size": size, "clear": clear, "frames": frames})
    )
    return Export(folder, size)


def _lit(mesh: Mesh, lighting: Lighting, camera: Camera, flash: float) -> dict[str, Array]:
    faces = add_distant_light(Faces.of(mesh, camera), camera, lighting)
    channels = to_polygons(faces, len(mesh.sizes), camera, lighting, flash).colours
    triangles = _triangles(mesh.positions, channels, mesh.sizes).reshape(-1, 3, NUMBERS_A_CORNER)
    is_solid = np.minimum.reduceat(mesh.corners[OPACITY], offsets(mesh.sizes)) >= 1
    solid = is_solid.repeat(mesh.sizes - 2)
    layers = {"solid": triangles[solid], "blended": triangles[~solid]}
    return {mode: layer.reshape(-1, NUMBERS_A_CORNER) for mode, layer in layers.items()}


def _triangles(points: Array, channels: Array, sizes: Array) -> Array:
    """Each polygon as a fan."""
    second = ranges(offsets(sizes) + 1, sizes - 2)
    fans = np.stack([offsets(sizes).repeat(sizes - 2), second, second + 1], axis=1)
    corners: Array = np.concatenate([points, channels]).T[fans.ravel()]
    return corners


def _glows(glows: Sequence[Glow], camera: Camera) -> Array:
    """Discs in screen space, shaded like ours."""
    disc = shapes.lathe([(radius, 0) for radius in (1, 0.85, 0.65, 0.45, 0.25, 0)], 16)
    x, _, y = disc.positions
    fans = [np.zeros((0, NUMBERS_A_CORNER))]
    for picture, rect, *_ in place(glows, camera):
        across, down = (x + 1) * (rect.width - 1) / 2, (y + 1) * (rect.height - 1) / 2
        light = pygame.surfarray.array3d(picture)[across.astype(int), down.astype(int)].T / 255
        points = np.array([rect.left + across, rect.top + down, 0 * x])
        fans.append(_triangles(points, np.vstack([light, 0 * x]), disc.sizes))
    return np.concatenate(fans)


def _pixels_to_clip(size: Size) -> list[float]:
    return [2 / size[0], 0, 0, 0, 0, -2 / size[1], 0, 0, 0, 0, 0, 0, -1, 1, 0, 1]


def _to_clip(camera: Camera, size: Size) -> list[float]:
    right, down, depth = np.hstack([camera.axes, -camera.axes @ np.array(camera.eye)[:, None]])
    one, far = np.array([0, 0, 0, 1]), ORTHOGRAPHIC_FAR
    w = one if camera.orthographic else depth
    z = 2 * depth / far - one if camera.orthographic else depth - 2 * NEAR * one
    x = 2 * (camera.scale * right + camera.centre[0] * w) / size[0] - w
    y = w - 2 * (camera.scale * down + camera.centre[1] * w) / size[1]
    return [float(number) for number in np.array([x, y, z, w]).T.ravel()]
