"""Runs in minipy3dr's own environment: FOLDER MODE FRAMES PICTURE. Prints milliseconds a frame.

minipy3dr is flat-shaded, opaque and perspective-only. So it gets only the solid triangles that are
on screen, in flat colours, placed so that its centred camera sees what ours does.
"""

import json
import math
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from minipy3dr import Material, Mesh, PerspectiveCamera, Renderer, Scene, Vector3

FOCAL = 4  # half-heights of the screen
COLOUR_STEP = 8  # triangles this alike share a mesh, since it pays for each mesh


def build_scene(corners: Any, layers: list[dict[str, Any]], aspect: float) -> Any:
    scene = Scene()
    for layer in layers:
        if layer["mode"] != "solid":
            continue
        part = corners[layer["first"] : layer["first"] + layer["count"]].astype(float)
        matrix = np.reshape(layer["matrix"], (4, 4))
        x, y, z, w = (part[:, :3] @ matrix[:3] + matrix[3]).T
        depth = w if matrix[:3, 3].any() else 20 / (2 - z)  # its inverse must be linear in z
        x, y = (x / w).reshape(-1, 3), (y / w).reshape(-1, 3)
        shown = (x.min(1) < 1) & (x.max(1) > -1) & (y.min(1) < 1) & (y.max(1) > -1)
        rays = np.stack([x * aspect / FOCAL, y / FOCAL, -np.ones_like(x)], axis=2)
        triangles = (rays * depth.reshape(-1, 3, 1))[shown]
        levels = part[:, 3:6].reshape(-1, 3, 3).mean(axis=1)[shown] * 255
        colours = (levels // COLOUR_STEP * COLOUR_STEP).astype(int)
        for colour in np.unique(colours, axis=0):
            points = triangles[(colours == colour).all(axis=1)].reshape(-1, 3)
            points, faces = np.unique(points, axis=0, return_inverse=True)
            mesh = Mesh(
                vertices=[Vector3(*point) for point in points.tolist()],
                faces=[tuple(face) for face in faces.reshape(-1, 3).tolist()],
            )
            scene.add(mesh, Material(tuple(colour.tolist()), ambient=1))
    return scene


def time_frames(folder: Path, mode: str, count: int, picture: str) -> list[float]:
    export = json.loads((folder / "frames.json").read_text())
    corners = np.fromfile(folder / "corners.bin", np.float32).reshape(-1, export["stride"])
    width, height = export["size"]
    background = tuple(round(255 * level) for level in export["clear"][:3])
    renderer, surface = (
        Renderer((width, height), background, mode=mode),
        pygame.Surface((width, height)),
    )
    fov = 2 * math.degrees(math.atan(1 / FOCAL))
    camera = PerspectiveCamera(fov=fov, aspect=width / height, near=1)
    times = []
    for layers in export["frames"][:: -(len(export["frames"]) // count)][::-1]:
        scene = build_scene(corners, layers, width / height)
        renderer.render(scene, camera, surface)  # lets it cache the new meshes, off the clock
        began = time.perf_counter()
        renderer.render(scene, camera, surface)
        times.append(1000 * (time.perf_counter() - began))
    pygame.image.save(surface, picture)
    return times


if __name__ == "__main__":
    folder, mode, count, picture = sys.argv[1:]
    print(json.dumps(time_frames(Path(folder), mode, int(count), picture)))
