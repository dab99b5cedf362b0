"""How the cost grows with the job, on scenes that no game has."""

import itertools
import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from benchmarks import bots
from benchmarks.desktop import time_ours
from benchmarks.displays import PHONE, Display
from benchmarks.results import median, table
from engine.app.session import SECOND
from engine.render import Ambient, Camera, Directional, Lighting, Mesh, Scene, shapes
from tools.poses import new_session

LIGHTING = Lighting((Ambient("#8090b0", 0.6), Directional((1, 2, 2), "#ffffff", 0.7)))
FRAMES = 9


def sphere(polygons: int) -> Mesh:
    rings = round(math.sqrt(polygons / 2))
    latitudes = np.linspace(-math.pi / 2, math.pi / 2, rings + 1)
    return shapes.lathe([(2 * math.cos(a), 2 * math.sin(a)) for a in latitudes], 2 * rings)


def scattered(mesh: Mesh, count: int, spread: float) -> Mesh:
    places, angles, tints = np.random.default_rng(0).random((3, count, 3))
    return mesh.copies((2 * places - 1) * spread, 6 * angles, tints=tints)


def cubes(count: int, size: float, spread: float) -> Mesh:
    return scattered(shapes.box(size, size, size), count, spread)


def time_mesh(mesh: Mesh, display: Display = PHONE) -> float:
    width, height = display.size
    camera = Camera((0, 0, 9), (0, 0, 0), 2 * width, (width / 2, height / 2))
    scene = Scene(camera, LIGHTING, ("#203050", "#101018"), [])
    scenes = [replace(scene, meshes=[mesh.turned(0.4, frame / 9)]) for frame in range(FRAMES)]
    return median(time_ours(scenes, display))


def time_pixels(count: int) -> float:
    width = round(math.sqrt(count * 390 / 844))
    return time_mesh(sphere(2000), Display((width, count // width), 1))


def time_tower(blocks: int) -> float:
    session = new_session("tarnvugge", PHONE.size)
    run = session.game.run  # type: ignore[attr-defined]
    run.blocks[:] = [replace(run.blocks[0], number=number) for number in range(blocks)]
    scenes = []
    for _ in itertools.islice(bots.bots_for("tarnvugge").BUSY(session), 60):
        session.advance(SECOND // 60)
        scenes.append(session.game.scene())
    return median(time_ours(scenes, PHONE))


ROD, BALL = shapes.cylinder(0.03, 3, 6), sphere(200).scaled(0.3, 0.3, 0.3)
GLASS = shapes.box(1, 1, 1).painted(opacity=0.4)
CRATE = shapes.box(0.4, 0.4, 0.4).textured(np.random.default_rng(0).random((32, 32, 3)))
CASES: dict[str, tuple[Callable[[int], float], int, int]] = {
    "Polygons in a sphere": (lambda count: time_mesh(sphere(count)), 5000, 50_000),
    "Small cubes, scattered": (lambda count: time_mesh(cubes(count, 0.15, 2)), 300, 3000),
    "Large cubes, all overlapping": (lambda count: time_mesh(cubes(count, 2, 0.8)), 30, 300),
    "Rods, crossing": (lambda count: time_mesh(scattered(ROD, count, 1.5)), 40, 400),
    "Balls, in a heap": (lambda count: time_mesh(scattered(BALL, count, 1.5)), 20, 200),
    "See-through cubes": (lambda count: time_mesh(scattered(GLASS, count, 1.5)), 6, 60),
    "Textured cubes": (lambda count: time_mesh(scattered(CRATE, count, 2)), 40, 400),
    "Pixels": (time_pixels, 800_000, 8_000_000),
    "Blocks in the tower": (time_tower, 100, 1000),
}


def scaling() -> str:
    rows = []
    for name, (measure, few, many) in CASES.items():
        small, large = measure(few), measure(many)
        rows.append((name, f"{few:,}", small, f"{many:,}", large, f"{large / small:.1f}×"))
    return table(("On the desktop", "Job", "ms", "Ten times the job", "ms", "Growth"), rows)
