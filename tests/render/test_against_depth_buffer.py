"""The rasterizer against the plainest renderer there is: a ray and a depth test for each pixel."""

import numpy as np
import pygame
import pytest

from engine.render import Ambient, Camera, Lighting, Mesh, Renderer, Scene
from engine.render.camera import NEAR

UNLIT = Lighting((Ambient("#ffffff"),))
BACKGROUND = (10, 20, 30)
SEEDS = range(12)


def camera_for(size, orthographic=False):
    scale = max(size) / (8 if orthographic else 1)
    return Camera((0, 0, 8), (0, 0, 0), scale, (size[0] / 2, size[1] / 2), 0.2, orthographic)


def rasterized(polygons, size, camera, smooth=False):
    meshes = [Mesh.of(points[None]).painted(c, opacity=o) for points, c, o in polygons]
    surface = pygame.Surface(size, 0, 32)
    Renderer(surface, smooth=smooth).draw(Scene(camera, UNLIT, (BACKGROUND,), meshes))
    return pygame.surfarray.array3d(surface).astype(float)


def traced(polygons, size, camera):
    x, y = np.indices(size) + 0.5
    across = np.stack([x - camera.centre[0], y - camera.centre[1], 0 * x], axis=2) / camera.scale
    forward = np.array([0, 0, 1.0])
    origin, ray = (across, forward) if camera.orthographic else (0 * across, across + forward)
    picture, buffer = np.full((*size, 3), BACKGROUND, float), np.full(size, np.inf)
    for points, colour, opacity in sorted(polygons, key=lambda polygon: polygon[2] < 1):
        corners = camera.to_view(points.astype(np.float32).T).T
        normal = np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0)
        depth = (corners[0] - origin) @ normal / (ray @ normal)
        hit = origin + ray * depth[..., None]
        shown = (ray @ normal < 0) & (depth >= NEAR) & (depth < buffer)
        for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
            shown &= np.cross(end - start, hit - start) @ normal >= 0
        picture[shown] += (colour - picture[shown]) * opacity
        if opacity == 1:
            buffer[shown] = depth[shown]
    return picture


def random_polygons(rng, count, *, spread=2.0, radius=2.0, thinness=1.0, opacity=1):
    """Convex polygons of 3 to 7 corners, lying every which way."""
    polygons = []
    for _ in range(count):
        angles = np.sort(rng.uniform(0, 2 * np.pi, rng.integers(3, 8)))
        u, v = rng.normal(size=(2, 3)) * radius
        outline = np.outer(np.cos(angles), u) + np.outer(np.sin(angles), v * thinness)
        colour = tuple(int(level) for level in rng.integers(0, 256, 3))
        polygons.append((outline + rng.normal(size=3) * spread, colour, opacity))
    return polygons


def wrong_pixels(polygons, size, camera):
    error = np.abs(rasterized(polygons, size, camera) - traced(polygons, size, camera))
    return int((error.max(axis=2) > 2).sum())


@pytest.mark.parametrize("orthographic", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "kind",
    [
        pytest.param({"count": 20}, id="scattered"),
        pytest.param({"count": 40, "spread": 0.05}, id="all crossing at one point"),
        pytest.param({"count": 40, "thinness": 0.01}, id="slivers"),
        pytest.param({"count": 8, "radius": 3000}, id="huge"),
        pytest.param({"count": 30, "spread": 10, "radius": 6}, id="off screen and behind the eye"),
    ],
)
def test_random_scenes_match(kind, seed, orthographic):
    size = (61, 47)
    polygons = random_polygons(np.random.default_rng(seed), **kind)
    # One pixel's centre may lie within rounding of an edge.
    assert wrong_pixels(polygons, size, camera_for(size, orthographic)) <= 1


@pytest.mark.parametrize(
    ("size", "count"),
    [
        pytest.param((160, 40), 400, id="deep enough to be weeded"),
        pytest.param((400, 2), 3000, id="and its nearest few too"),
        pytest.param((6, 500), 900, id="tall enough to be drawn in bands"),
    ],
)
def test_a_crowd_matches(size, count):
    polygons = random_polygons(np.random.default_rng(1), count, spread=1)
    assert wrong_pixels(polygons, size, camera_for(size)) <= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_blended_polygon_is_cut_by_the_solid_ones_it_passes_through(seed):
    rng, size = np.random.default_rng(seed), (61, 47)
    veil = (np.array([[-3.0, -3, 1], [3, -3, -1], [3, 3, -1], [-3, 3, 1]]), (255, 0, 90), 0.5)
    assert wrong_pixels([*random_polygons(rng, 12), veil], size, camera_for(size)) <= 3


def test_blended_polygons_stack_from_far_to_near_in_whatever_order_they_come():
    size, square = (40, 40), np.array([[-2.0, -2, 0], [2, -2, 0], [2, 2, 0], [-2, 2, 0]])
    colours = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    layers = [(square + np.array([z / 2, 0, z]), colours[z], 0.6) for z in range(3)]
    camera = camera_for(size)
    error = rasterized(layers[::-1], size, camera) - traced(layers, size, camera)
    assert np.abs(error).max() <= 2


@pytest.mark.parametrize("size", [(1, 1), (1, 30), (30, 1), (2, 2)])
@pytest.mark.parametrize("count", [0, 1, 25])
def test_tiny_surfaces_and_empty_scenes_match(size, count):
    polygons = random_polygons(np.random.default_rng(count), count, spread=0.5)
    assert wrong_pixels(polygons, size, camera_for(size)) == 0
    assert rasterized(polygons, size, camera_for(size), smooth=True).shape == (*size, 3)


@pytest.mark.parametrize("degrees", [2, 10, 30, 45, 80, 88])
def test_smoothed_edges_come_close_to_true_coverage_at_every_slant(degrees):
    size, fine = (120, 120), 8
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    square = np.array([[-2.0, -2, 0], [2, -2, 0], [2, 2, 0], [-2, 2, 0]])
    polygons = [(square @ [[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]], (255, 255, 255), 1)]
    camera = Camera((0, 0, 8), (0, 0, 0), 150, (60.3, 60.2))
    truth = traced(polygons, (size[0] * fine, size[1] * fine), camera.magnified(fine))
    truth = truth.reshape(size[0], fine, size[1], fine, 3).mean(axis=(1, 3))
    jagged = np.abs(rasterized(polygons, size, camera) - truth).mean()
    smoothed = np.abs(rasterized(polygons, size, camera, smooth=True) - truth).mean()
    assert smoothed < jagged / 3
