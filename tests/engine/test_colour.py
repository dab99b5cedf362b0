import numpy as np
import pygame
import pytest

from engine.base.colour import faded, is_colour, levels, mix, rgb

REDS = [
    "red",
    "#f00",
    "#FF0000",
    (255, 0, 0),
    [255, 0, 0, 255],
    (1.0, 0, 0),
    (255.0, 0.2, 0),
    pygame.Color("red"),
    pygame.Vector3(1, 0, 0),
    np.array([255, 0, 0], np.uint8),
    np.array([1, 0, 0], np.float32),
]


@pytest.mark.parametrize("red", REDS, ids=str)
def test_every_form_means_the_same_everywhere(red):
    assert is_colour(red)
    assert not is_colour([red, red, red])
    assert levels(red) == (255, 0, 0, 255)
    assert rgb(red).tolist() == [[1], [0], [0]]
    assert mix(red, "black", 0.8) == mix("black", red, 0.2) == (51, 0, 0, 255)
    assert faded(red, 0.2) == (255, 0, 0, 51)


def test_whole_numbers_are_levels_even_when_equal_floats_came_first():
    assert rgb((1.0, 0.0, 0.0))[0] == 1
    with pytest.warns(UserWarning, match="almost black"):
        assert rgb((1, 0, 0))[0] == pytest.approx(1 / 255)


@pytest.mark.parametrize("bad", ["", "#12", None, 7, (1, 2), (300, 0, 0, 0), (np.nan, 0, 0)])
def test_what_is_no_colour_is_refused(bad):
    with pytest.raises(ValueError, match="colour"):
        levels(bad)
