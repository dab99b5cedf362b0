import math
from random import Random

import numpy as np
import pygame
import pytest

from engine import Ambient, Camera, Drum, Lighting, Renderer, Scene, Scenery, Stripe, shapes

UNLIT = Lighting((Ambient("#ffffff"),))
CAMERA = Camera((0, 0, 10), (0, 0, 0), 30, (80, 60), orthographic=True)
WALL = shapes.cylinder(2, 3, 48).painted((200, 200, 200))
HALF_DARK = Drum(2, -1.5, 1.5, lambda angles, heights: 0.5 + 0 * angles)
SCENERY = Scenery(WALL, UNLIT, "#000000", animations=[HALF_DARK])
RED_FIRST, RED_LAST = (0xFF, 0xFF00, 0xFF0000, 0), (0xFF0000, 0xFF00, 0xFF, 0)


def drawn(*states, masks=RED_LAST):
    """The last of these states, from a renderer that has drawn them all."""
    renderer = Renderer(pygame.Surface((160, 120), 0, 32, masks))
    for state in states:
        renderer.draw(Scene(CAMERA, UNLIT, SCENERY, [], states=[state]))
    return pygame.surfarray.array3d(renderer.surface).astype(int)


@pytest.mark.parametrize("masks", [RED_FIRST, RED_LAST])
@pytest.mark.parametrize("turn", [0, 0.4])
def test_a_stripe_across_the_seam_turns_with_the_pattern_and_stops_at_white(turn, masks):
    picture = drawn((turn, (Stripe(0, 0.5, (9, 1, 0.5)),)), masks=masks)
    for aside in -0.32, -0.18, 0, 0.18, 0.32:
        expected = (200, 100, 50) if abs(aside) < 0.25 else (100, 100, 100)
        x = int(80 + 60 * math.sin(turn + aside))
        assert picture[x, 60] == pytest.approx(expected, abs=2)


def test_changing_the_stripes_leaves_no_trace_of_the_earlier_ones():
    random = Random(0)
    pool = [
        Stripe(random.uniform(-7, 7), random.random(), (random.random(), 1.5, 1)) for _ in range(9)
    ]
    states = [(0.3, tuple(random.sample(pool, random.randint(0, 9)))) for _ in range(12)]
    assert np.array_equal(drawn(*states), drawn(states[-1]))
    assert np.array_equal(drawn(*states, 0.3), drawn(0.3))
