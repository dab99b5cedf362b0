"""Fog, gradients, point lights, textures and shadows on huge and slanted polygons.

Each seeded scene is compared with the reference, which works all of them out at every pixel.
"""

import numpy as np
import pytest

from engine.render import (
    Ambient,
    Camera,
    CastShadows,
    Directional,
    Fog,
    Lighting,
    PointLight,
    Texture,
    shapes,
)
from tests.render.reference import MIPMAP_CHOICES, Polygon, away_from_edges, rasterized, traced

SIZE = (200, 150)
LEVELS = 6
SHARE = 0.995  # of the pixels away from edges, that must be within those levels
SEEDS = range(8)

_WAVE = np.sin(np.arange(256) * 2 * np.pi / 256)
WAVES = Texture(np.dstack(np.broadcast_arrays(_WAVE, _WAVE[:, None], -_WAVE)) * 0.3 + 0.5)


def colour(rng):
    return tuple(int(level) for level in rng.integers(0, 256, 3))


def polygon(rng, centre, axes, features):
    """A convex polygon round a centre, whose colours and texture vary linearly across it."""
    corners = rng.integers(3, 7)
    angles = (np.arange(corners) + rng.uniform(0, 0.4, corners)) * 2 * np.pi / corners
    flat = np.c_[np.cos(angles), np.sin(angles)]
    colours = rng.uniform(0.2, 1, 3)
    if "gradients" in features:
        colours = 0.5 + flat @ rng.uniform(-0.35, 0.35, (2, 3))
    if "textures" not in features:
        return Polygon(centre + flat @ axes, colours)
    uv = flat @ rng.normal(size=(2, 2)) * np.linalg.norm(axes) / 20
    return Polygon(centre + flat @ axes, colours, texture=WAVES, uv=uv)


def world(seed, features):
    """A huge ground that passes under the eye, and large slanted polygons standing in it."""
    rng = np.random.default_rng(seed)
    ground = polygon(rng, 0, np.array([[0, 0, 1], [1, 0, 0]]) * rng.uniform(40, 300), features)
    polygons = [ground]
    for _ in range(6):
        centre = rng.uniform((-14, 0, -30), (14, 4, 0))
        polygons.append(polygon(rng, centre, rng.normal(size=(2, 3)) * (5, 2, 9), features))

    lights = [Ambient(strength=0.4), Directional(rng.uniform((-1, 0.5, -1), 1), strength=0.5)]
    if "point lights" in features:
        for _ in range(2):
            position = rng.uniform((-5, 0.7, -8), (5, 3, 6))
            lights.append(PointLight(position, colour(rng), rng.uniform(0.5, 1.5), 14))
    start = rng.uniform(2, 15)
    fog = Fog(colour(rng), start, start + rng.uniform(8, 60)) if "fog" in features else None
    eye = rng.uniform((-3, 1.5, 8), (3, 7, 12))
    roll = rng.choice([0, rng.uniform(-1, 1)])
    camera = Camera(eye, (0, 0, -4), roll=roll, orthographic=seed == 0, fov=60).fitted(SIZE)
    return polygons, camera, Lighting(lights, fog)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "features",
    [
        "fog",
        "gradients",
        "point lights",
        "textures",
        "shadows",
        "fog, gradients, point lights",
        "fog, gradients, point lights, textures",
        "fog, gradients, textures, shadows",
    ],
)
def test_a_seeded_world_matches_the_reference(features, seed):
    polygons, camera, lighting = world(seed, features)
    ground = polygons[0] if "shadows" in features else None
    shadows = [CastShadows()] if ground else []
    shown = rasterized(polygons, SIZE, camera, lighting, smooth=True, shadows=shadows)

    errors = []
    for bias in MIPMAP_CHOICES if "textures" in features else [0]:
        truth, regions = traced(polygons, SIZE, camera, lighting, ground, bias)
        errors.append(np.abs(shown - truth).max(axis=2))
    error = np.min(errors, axis=0)[away_from_edges(regions) & (regions > 0)]
    assert len(error) > 5000
    assert (error <= LEVELS).mean() >= SHARE


@pytest.mark.parametrize("roll", [0, 0.4])
def test_a_checkerboard_keeps_its_squares_in_perspective(roll):
    side = 8
    squares = np.random.default_rng(0).integers(0, 256, (side, side, 3))
    points = np.array([(-4, 0, 9), (4, 0, 9), (4, 0, -9), (-4, 0, -9)])
    uv = points[:, ::2] / 8 + 0.5  # it repeats, and into negative numbers
    floor = Polygon(points, 1, texture=Texture(squares), uv=uv)
    size = (400, 300)
    camera = Camera((1, 3, 7), roll=roll).fitted(size)

    x, y = np.indices(size) + 0.5
    origin, ray = (np.moveaxis(each, 0, -1) for each in camera.rays(x, y))
    _, point, inside = floor.hit(origin, ray)
    column, row = np.moveaxis((floor.at(uv, point) % 1 * side).astype(int), -1, 0)
    checked = inside & away_from_edges((1 + row * side + column) * inside)
    error = np.abs(rasterized([floor], size, camera) - squares[row, column]).max(axis=2)
    assert (error[checked] <= 1).mean() >= SHARE


def test_a_texture_of_any_size_shows_every_texel_in_its_place():
    squares = np.random.default_rng(0).integers(0, 256, (3, 5, 3))
    points = np.array([(-5, 3, 0), (-5, -3, 0), (5, -3, 0), (5, 3, 0)])
    wall = Polygon(points, 1, texture=Texture(squares), uv=[(0, 0), (0, 1), (1, 1), (1, 0)])
    picture = rasterized([wall], (200, 120), Camera((0, 0, 1), scale=20, centre=(100, 60)))
    for inset in 1, 38:
        assert (picture[inset::40, inset::40] == squares.swapaxes(0, 1)).all()


def test_a_fine_texture_does_not_shimmer_in_the_distance():
    checks = Texture(np.indices((64, 64, 3))[:2].sum(axis=0) % 2 * 255)
    points = np.array([(-99, 0, 9), (99, 0, 9), (99, 0, -99), (-99, 0, -99)])
    floor = Polygon(points, 1, texture=checks, uv=points[:, ::2])
    for z in 5, 5.013:
        picture = rasterized([floor], SIZE, Camera((0, 2, z), (0, 2, 0)).fitted(SIZE))
        assert np.abs(picture[:, 82:] - 127.5).max() <= 2


def test_a_plain_ground_is_clear_of_fog_near_the_eye():
    (points,) = shapes.plane(120, 60).positions.T[None]
    camera = Camera((0, 2, 5), (0, 0, 0)).fitted(SIZE)
    lighting = Lighting([Ambient()], Fog("white", 10, 60))
    picture = rasterized([Polygon(points, (0, 0.4, 0))], SIZE, camera, lighting)
    assert picture[100, 75].tolist() == [0, 102, 0]
