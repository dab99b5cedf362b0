"""Which polygon shows at each pixel, against a ray and a depth test for each."""

import numpy as np
import pytest

from engine.render import Camera
from tests.render.reference import Polygon, rasterized, traced

SEEDS = range(12)


def camera_for(size, orthographic=False):
    scale = max(size) / (8 if orthographic else 1)
    return Camera((0, 0, 8), (0, 0, 0), scale, (size[0] / 2, size[1] / 2), 0.2, orthographic)


def random_polygons(rng, count, *, spread=2.0, radius=2.0, thinness=1.0, opacity=1):
    """Convex polygons of 3 to 7 corners, lying every which way."""
    polygons = []
    for _ in range(count):
        angles = np.sort(rng.uniform(0, 2 * np.pi, rng.integers(3, 8)))
        u, v = rng.normal(size=(2, 3)) * radius
        outline = np.outer(np.cos(angles), u) + np.outer(np.sin(angles), v * thinness)
        colour = rng.integers(0, 256, 3) / 255
        polygons.append(Polygon(outline + rng.normal(size=3) * spread, colour, opacity))
    return polygons


def wrong_pixels(polygons, size, camera):
    error = np.abs(rasterized(polygons, size, camera) - traced(polygons, size, camera)[0])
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
        pytest.param((160, 40), 400, id="deep enough for occlusion culling"),
        pytest.param((400, 2), 3000, id="and its occluders too"),
        pytest.param((6, 500), 900, id="tall enough to be drawn in bands"),
    ],
)
def test_a_crowd_matches(size, count):
    polygons = random_polygons(np.random.default_rng(1), count, spread=1)
    assert wrong_pixels(polygons, size, camera_for(size)) <= 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_blended_polygon_is_cut_by_the_solid_ones_it_passes_through(seed):
    rng, size = np.random.default_rng(seed), (61, 47)
    veil = Polygon(
        np.array([[-3.0, -3, 1], [3, -3, -1], [3, 3, -1], [-3, 3, 1]]), (1, 0, 0.35), 0.5
    )
    assert wrong_pixels([*random_polygons(rng, 12), veil], size, camera_for(size)) <= 3


def test_blended_polygons_stack_from_far_to_near_in_whatever_order_they_come():
    size, square = (40, 40), np.array([[-2.0, -2, 0], [2, -2, 0], [2, 2, 0], [-2, 2, 0]])
    colours = np.eye(3)
    layers = [Polygon(square + np.array([z / 2, 0, z]), colours[z], 0.6) for z in range(3)]
    camera = camera_for(size)
    error = rasterized(layers[::-1], size, camera) - traced(layers, size, camera)[0]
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
    polygons = [Polygon(square @ [[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]], 1)]
    camera = Camera((0, 0, 8), (0, 0, 0), 150, (60.3, 60.2))
    truth, _ = traced(polygons, (size[0] * fine, size[1] * fine), camera.magnified(fine))
    truth = truth.reshape(size[0], fine, size[1], fine, 3).mean(axis=(1, 3))
    jagged = np.abs(rasterized(polygons, size, camera) - truth).mean()
    smoothed = np.abs(rasterized(polygons, size, camera, smooth=True) - truth).mean()
    assert smoothed < jagged / 3
