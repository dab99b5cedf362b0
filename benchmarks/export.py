"""A game's scenes as plain triangles, for other renderers to draw.

Corners arrive already lit, what is out of view is already culled, and every frame is uploaded
before the clock starts. Cast shadows are blended triangles that may overlap. Scenery that we bake
is triangles too, and whatever animates over it is a ready-made picture: see `cutouts.py`.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from PIL import Image

from benchmarks.cutouts import TILE, Cutout, cutouts
from benchmarks.displays import Display
from engine import Camera, CastShadows, Glow, Lighting, Mesh, Scene, Texture, join, rgb, shapes
from engine.base.arrays import Array, offsets, ranges
from engine.base.colour import Colour
from engine.base.events import Size
from engine.render.camera import NEAR, ORTHOGRAPHIC_FAR
from engine.render.glow import place
from engine.render.mesh import SHINE, TEXTURE, UV
from engine.render.scene import Snapshot

STRIDE = 9  # numbers to a corner: x, y, z; red, green and blue times opacity; opacity; u, v
WARM_UP_FRAMES = 10  # drawn first and not timed, while a peer compiles its shaders
GLOW_RINGS = (1, 0.85, 0.65, 0.45, 0.25, 0)  # shares of a glow's radius at which it is sampled

Layer = dict[str, Any]


@dataclass(frozen=True)
class Export:
    """`corners.bin` holds float32 corners, three to a triangle. `frames.json` says what to draw.

    Each frame is a list of layers. A layer has a range of corners, a matrix to clip space (by
    columns), a texture's file or none, whether the peer must add fog, and a mode: "solid" tests
    and writes depth, "blended" only tests it, and "flat" and "overlaid" ignore it.
    """

    folder: Path
    size: Size

    @property
    def corners(self) -> Array:
        return np.fromfile(self.folder / "corners.bin", np.float32).reshape(-1, STRIDE)

    @property
    def description(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / "frames.json").read_text()))


def export(scenes: Sequence[Scene], display: Display, folder: Path) -> Export:
    """Write the scenes of one game, which share their background and their fog, to a folder."""
    snapshots = [Snapshot.of(scene, display.pixels, display.density) for scene in scenes]
    exporter = _Exporter(snapshots[0], display.pixels)
    frames = [*map(exporter.frame, snapshots, cutouts(scenes, display))]
    fog = exporter.pixel_fog
    description = {
        "size": display.pixels,
        "stride": STRIDE,
        "clear": rgb(exporter.sky[0]).ravel().tolist(),
        "fog": fog
        and {"colour": rgb(fog.colour).ravel().tolist(), "start": fog.start, "end": fog.end},
        "textures": [*exporter.picture_files.values()],
        "frames": frames,
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "frames.json").write_text(json.dumps(description))
    np.concatenate(exporter.chunks).astype(np.float32).tofile(folder / "corners.bin")
    for picture, name in exporter.picture_files.items():
        pixels = picture.texels if isinstance(picture, Texture) else picture.pixels
        Image.fromarray(pixels).convert("RGBA").save(folder / name, compress_level=1)
    return Export(folder, display.pixels)


class _Exporter:
    """Collects the corners and the textures of every frame."""

    def __init__(self, first: Snapshot, size: Size) -> None:
        self.chunks: list[Array] = []
        self.picture_files: dict[Texture | Cutout, str] = {}
        self._size = size
        scenery = first.scenery
        self.sky: Sequence[Colour] = [scenery.surround] if scenery else first.gradient
        # Textures allow polygons so large that fog at their corners would be far from right.
        has_textures = any(mesh.textures for mesh in first.meshes)
        self.pixel_fog = first.lighting.fog if has_textures else None
        # Baked scenery is stored once, and drawn in every frame.
        self._scenery: list[Layer] = []
        if scenery:
            self._scenery += self._layers(scenery.mesh, first._replace(lighting=scenery.lighting))

    def frame(self, scene: Snapshot, cutout: Cutout | None) -> list[Layer]:
        """Return the layers of one frame, from back to front."""
        to_clip, from_pixels = _world_to_clip(scene.camera, self._size), _pixels_to_clip(self._size)
        shadows = [_flattened(shadow, scene) for shadow in scene.cast_shadows]
        mesh = _in_view(join([*scene.meshes, *shadows]), to_clip)
        baked_glows = scene.scenery.glows if scene.scenery else ()
        over_scenery = [self._store(_glows(baked_glows, scene.camera), "overlaid")]
        if cutout:
            over_scenery.append(self._store(_tiles(cutout), "overlaid", cutout))
        passes = [
            ([self._store(_sky(self.sky, self._size, scene.flash), "flat")], from_pixels),
            (self._scenery, to_clip),
            (over_scenery, from_pixels),
            ([*self._layers(mesh, scene)], to_clip),
            ([self._store(_glows(scene.glows, scene.camera), "overlaid")], from_pixels),
        ]
        return [
            {**layer, "matrix": matrix.T.ravel().tolist()}
            for layers, matrix in passes
            for layer in layers
            if layer["count"]
        ]

    def _layers(self, mesh: Mesh, scene: Snapshot) -> Iterator[Layer]:
        lighting = replace(scene.lighting, fog=None) if self.pixel_fog else scene.lighting
        colours = _lit(mesh, lighting, scene.camera, scene.flash)
        mapping = np.zeros((3, colours.shape[1])) if mesh.mapping is None else mesh.mapping
        triangles = _fans(mesh.sizes, mesh.positions, colours, mapping[UV])
        firsts, counts = offsets(mesh.sizes), mesh.sizes - 2
        is_solid = (np.minimum.reduceat(mesh.opacities, firsts) >= 1).repeat(counts)
        numbers = mapping[TEXTURE, firsts].repeat(counts)
        fogged = {"fogged": bool(self.pixel_fog)}
        for number, texture in enumerate([None, *mesh.textures]):
            yield self._store(triangles[is_solid & (numbers == number)], "solid", texture) | fogged
        yield self._store(triangles[~is_solid], "blended") | fogged

    def _store(self, triangles: Array, mode: str, texture: Texture | Cutout | None = None) -> Layer:
        first = sum(map(len, self.chunks))
        self.chunks.append(triangles.reshape(-1, STRIDE))
        name = texture and self.picture_files.setdefault(texture, f"{len(self.picture_files)}.png")
        count = 3 * len(triangles)
        return {"mode": mode, "first": first, "count": count, "texture": name, "fogged": False}


def _lit(mesh: Mesh, lighting: Lighting, camera: Camera, flash: float) -> Array:
    """Return (4, corners) red, green and blue times opacity, and opacity."""
    normals = mesh.normals / (np.linalg.norm(mesh.normals, axis=0) + 1e-20)
    light = sum(each.falling_on(mesh.positions, normals) for each in lighting.lights)
    highlights = lighting.highlights(normals, -camera.axes[2]) * mesh.corners[SHINE]
    opacity = mesh.opacities
    colours = ((light * mesh.colours + highlights) * opacity + mesh.emissive).clip(0, 1)
    if fog := lighting.fog:
        thickness = fog.thickness(camera.to_view(mesh.positions)[2])
        colours += (rgb(fog.colour) * opacity - colours) * thickness
    return np.vstack([colours + (opacity - colours) * min(flash, 1), opacity])


def _flattened(shadow: CastShadows, scene: Snapshot) -> Mesh:
    """Return the casters' lit sides, slid along the light until they lie on the ground."""
    casters = join(scene.meshes if shadow.casters is None else shadow.casters)
    plane, to_light = shadow.plane(), shadow.toward_light(scene.lighting)
    heights = plane[:3] @ casters.positions + plane[3]
    flat = casters.reshaped(
        casters.positions - np.outer(to_light, heights) / (plane[:3] @ to_light)
    )
    flat = flat.without((heights <= shadow.tolerance) | (to_light @ casters.normals < 0))
    opacity = min(shadow.opacity_under(scene.lighting), 0.99)
    tint = rgb(shadow.colour) * opacity
    return Mesh(flat.corners, flat.sizes).painted("black", emissive=tint, opacity=opacity, shine=0)


def _in_view(mesh: Mesh, to_clip: Array) -> Mesh:
    """Drop the polygons that lie wholly beyond any one side of the view."""
    for axis, side in (0, -1), (0, 1), (1, -1), (1, 1):
        plane = to_clip[3] + side * to_clip[axis]
        mesh = mesh.without(plane[:3] @ mesh.positions + plane[3] < 0)
    return mesh


def _fans(sizes: Array, *rows: Array) -> Array:
    """Cut polygons into (triangles, 3, STRIDE), given their corners as rows. The rest is zeros."""
    corners = np.vstack(rows).T
    corners = np.pad(corners, [(0, 0), (0, STRIDE - corners.shape[1])])
    second = ranges(offsets(sizes) + 1, sizes - 2)
    triangles: Array = corners[np.stack([offsets(sizes).repeat(sizes - 2), second, second + 1], 1)]
    return triangles


def _sky(stops: Sequence[Colour], size: Size, flash: float) -> Array:
    """Return a band of two triangles between each pair of stops. One stop is the clear colour."""
    bands = len(stops) - 1
    stop = (np.arange(bands)[:, None] + (0, 1, 1, 0)).ravel()
    points = np.array([[0, 0, size[0], size[0]] * bands, stop * size[1] / max(bands, 1), 0 * stop])
    colours = np.hstack([rgb(colour) for colour in stops])[:, stop]
    return _fans(np.full(bands, 4), points, colours + (1 - colours) * flash, np.ones_like(stop))


def _tiles(cutout: Cutout) -> Array:
    """Return two triangles in screen space for each tile of a cutout that has something on it."""
    corners = (cutout.tiles[:, None] + TILE * np.array([(0, 0), (0, 1), (1, 1), (1, 0)])).reshape(
        -1, 2
    )
    uv = corners / cutout.pixels.shape[1::-1]
    depth_and_white = np.tile((0, 1, 1, 1, 1), (len(corners), 1))
    return _fans(
        np.full(len(cutout.tiles), 4), (corners + cutout.origin).T, depth_and_white.T, uv.T
    )


def _glows(glows: Sequence[Glow], camera: Camera) -> Array:
    """Return discs in screen space, shaded like our glows."""
    disc = shapes.lathe([(radius, 0) for radius in GLOW_RINGS], 16)
    x, _, y = disc.positions
    discs = [np.zeros((0, 3, STRIDE))]
    for picture, rect, *_ in place(glows, camera):
        across, down = (x + 1) * (rect.width - 1) / 2, (y + 1) * (rect.height - 1) / 2
        light = pygame.surfarray.array3d(picture)[across.astype(int), down.astype(int)].T / 255
        discs.append(_fans(disc.sizes, rect.left + across, rect.top + down, 0 * x, light))
    return np.concatenate(discs)


def _pixels_to_clip(size: Size) -> Array:
    return np.array([[2 / size[0], 0, 0, -1], [0, -2 / size[1], 0, 1], [0, 0, 0, 0], [0, 0, 0, 1]])


def _world_to_clip(camera: Camera, size: Size) -> Array:
    right, down, depth = np.hstack([camera.axes, -camera.axes @ np.array(camera.eye)[:, None]])
    one = np.array([0, 0, 0, 1])
    w = one if camera.orthographic else depth
    z = 2 * depth / ORTHOGRAPHIC_FAR - one if camera.orthographic else depth - 2 * NEAR * one
    x = 2 * (camera.scale * right + camera.centre[0] * w) / size[0] - w
    y = w - 2 * (camera.scale * down + camera.centre[1] * w) / size[1]
    return np.array([x, y, z, w])
