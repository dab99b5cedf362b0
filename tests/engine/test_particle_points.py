import numpy as np
import pytest

from engine import BurstStyle, Particles, shapes

STYLE = BurstStyle(shapes.box(2, 2, 2), ("red",), count=5, speed=(3, 3, 3), seconds=1)


@pytest.mark.parametrize("time", [0, 0.3, 0.9])
def test_points_are_the_middles_and_sizes_of_the_meshes(time):
    particles = Particles()
    particles.burst(STYLE, (1, 2, 3), 0, (1, 1, 1))
    [(positions, scales)], [mesh] = particles.points(time), particles.meshes(time)
    corners = mesh.positions.T.reshape(STYLE.count, -1, 3)
    assert corners.mean(axis=1) == pytest.approx(positions, abs=1e-4)
    radii = np.linalg.norm(corners[:, 0] - positions, axis=1)
    assert radii == pytest.approx(np.sqrt(3) * scales, abs=1e-4)
    assert particles.points(STYLE.seconds) == []
