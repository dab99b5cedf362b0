"""Every feature at once, at awkward sizes: nothing may raise, warn, or paint outside its range."""

import numpy as np
import pygame
import pytest

from engine.render import (
    Ambient,
    Camera,
    CastShadows,
    Directional,
    Fog,
    Glow,
    Lighting,
    Mesh,
    PointLight,
    Renderer,
    Scene,
    Texture,
    shapes,
)


def rough_scene(rng):
    """A scene with no blue in it anywhere, so that any overflow from another channel shows."""

    def extreme(*shape):
        return rng.normal(size=shape) * 10.0 ** rng.integers(-3, 4)

    meshes = [shapes.plane(*np.abs(extreme(2)) + 1).painted("yellow")]
    for _ in range(rng.integers(0, 6)):
        mesh = Mesh.of(extreme(4, 3, 3) + rng.normal(size=3), uv=extreme(4, 3, 2))
        mesh = mesh.painted(rng.random((3, 12)) * [[1], [1], [0]], opacity=rng.choice([1, 1, 0.5]))
        if rng.random() < 0.6:
            mesh = mesh.textured(Texture(rng.random((*rng.integers(1, 40, 2), 3))))
        meshes.append(mesh)
    lights = [Ambient(strength=rng.uniform(0, 3)), Directional(rng.normal(size=3))]
    lights += [PointLight(rng.normal(size=3), strength=3)] * rng.integers(2)
    start = extreme()
    fog = Fog("red", start, start + abs(extreme()) + 1e-3) if rng.random() < 0.6 else None
    camera = Camera(rng.normal(size=3) * 4, roll=rng.normal(), orthographic=rng.random() < 0.3)
    return Scene(
        camera,
        Lighting(lights, fog),
        rng.choice([None, "green"]),
        meshes[rng.integers(2) :],
        [Glow(rng.normal(size=3), abs(extreme()) / 9, "red")],
        shadows=[CastShadows(), CastShadows(ground=-1, up=(0, 1, 0.2))][: rng.integers(3)],
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(6))
def test_a_rough_scene_draws_cleanly(seed):
    rng = np.random.default_rng(seed)
    for _ in range(12):
        surface = pygame.Surface(rng.choice([1, 2, 37, 90], 2).tolist(), 0, 32)
        Renderer(surface).draw(rough_scene(rng))
        assert not pygame.surfarray.array3d(surface)[..., 2].any()
