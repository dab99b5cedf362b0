import numpy as np
import pygame
import pytest

from engine import shapes
from engine.commands.viewer import BACKGROUND, viewer
from tests.models.files import Gltf
from tests.player import Player


def box_file(folder, size=1.0, offset=0.0):
    points = shapes.box(3 * size, size, size).moved(offset).positions.T.reshape(-1, 4, 3)
    triangles = points[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3).tolist()
    return Gltf().shown(triangles, COLOR_0=[(1, 0, 0)] * 36).save(folder / "box.glb")


def red_pixels(player):
    pixels = pygame.surfarray.array3d(player.picture()).astype(int)
    assert tuple(pixels[0, 0]) == pygame.Color(BACKGROUND)[:3]
    return pixels[..., 0] > pixels[..., 1] + 60


@pytest.mark.parametrize("screen", [(320, 454), (568, 260)])
@pytest.mark.parametrize(("size", "offset"), [(0.001, 0), (1, 0), (500, 9000)])
def test_the_whole_model_is_framed_however_it_is_dragged(tmp_path, screen, size, offset):
    player = Player(viewer(box_file(tmp_path, size, offset)), screen)
    assert player.texts == ["box.glb", "12 triangles"]
    assert not player.layout_faults()
    seen = []
    player.touch("down", (100, 100))
    for position in (100, 100), (190, 120), (300, 250):
        player.touch("move", position)
        red = red_pixels(player)
        assert not red[[0, -1]].any() and not red[:, [0, -1]].any()
        assert red.sum() > min(screen) ** 2 / 50
        assert not any(np.array_equal(red, earlier) for earlier in seen)
        seen.append(red)
