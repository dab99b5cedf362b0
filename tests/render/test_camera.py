import math

import numpy as np
import pytest
from pygame import Vector3

from engine.render import Camera, Ray, join, shapes

SIZE = (300, 200)


@pytest.mark.parametrize("size", [(300, 200), (200, 300)])
@pytest.mark.parametrize("orthographic", [False, True])
def test_the_field_of_view_spans_the_shorter_side(size, orthographic):
    camera = Camera((0, 0, 4), fov=70, orthographic=orthographic).fitted(size)
    edge = 4 * math.tan(math.radians(35))
    x, y, _ = camera.locate((edge, edge, 0))
    assert (x, y) == pytest.approx((size[0] / 2 + 100, size[1] / 2 - 100))


def test_fitting_keeps_what_was_given():
    assert Camera((0, 0, 4), scale=7).fitted(SIZE) == Camera((0, 0, 4), (0, 0, 0), 7, (150, 100))
    assert Camera((0, 0, 4), centre=(1, 2)).fitted(SIZE).centre == (1, 2)


@pytest.mark.parametrize("eye", [Vector3(0, 0, 5), np.array([0.0, 0, 5]), [0, 0, 5]])
def test_a_camera_follows_an_eye_changed_in_place_and_a_snapshot_does_not(eye):
    camera = Camera(eye, (0, 0, 0), 100, (0, 0))
    snapshot = camera.magnified(1)
    eye[2] = 2
    assert camera.locate((1, 0, 0))[0] == 50
    assert snapshot.locate((1, 0, 0))[0] == 20
    assert len({snapshot, camera.magnified(1)}) == 2


@pytest.mark.parametrize("seed", range(10))
def test_the_ray_through_where_a_point_appears_comes_back_to_it(seed):
    random = np.random.default_rng(seed)
    eye, (x, z) = random.uniform(5, 9, 3), random.uniform(-2, 2, 2)
    camera = Camera(eye, roll=random.uniform(-1, 1), orthographic=seed % 2 == 0)
    ray = camera.ray(camera.fitted(SIZE).locate((x, 0.5, z))[:2], SIZE)
    assert tuple(ray.on_ground(0.5)) == pytest.approx((x, 0.5, z))
    hit = ray.pick([shapes.plane(50, 50), shapes.box(5, 1, 5), shapes.sphere(1).moved(y=-9)])
    assert hit.index == 1
    assert tuple(hit.point) == pytest.approx((x, 0.5, z), abs=1e-4)


def test_a_ray_misses_the_sky_what_is_behind_it_and_what_is_beside_it():
    ray, cube = Ray((0, 1, 5), (0, 0, -1)), shapes.box(1, 1, 1)
    assert ray.on_ground() is None
    assert Ray((0, 1, 0), (0, 1, 1)).on_ground() is None
    assert ray.pick([cube.moved(0, 1, 9), cube.moved(0.6, 1, 0), join([])]) is None
    assert ray.pick([]) is None
    assert ray.pick([cube.moved(0.4, 1, 0)]).distance == pytest.approx(4.5)


@pytest.mark.parametrize(
    ("attempt", "advice"),
    [
        (lambda: Camera((0, 1)), "eye must be 3 numbers"),
        (lambda: Camera((0, 0, 0)), "eye and target must differ"),
        (lambda: Camera((0, 0, 1), fov=math.pi / 3), "fov is in degrees"),
        (lambda: Camera((0, 0, 1)).locate((0, 0, 0)), r"write camera.fitted\(view.size\)"),
    ],
)
def test_a_mistake_gets_a_sentence(attempt, advice):
    with pytest.raises(ValueError, match=advice):
        attempt()
